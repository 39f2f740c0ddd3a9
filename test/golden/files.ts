/** What each release really wrote, and what Discord held when 1.0.0 did. None of it is ever made again. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const textOf = (path) => gunzipSync(readFileSync(path)).toString().trim();

export function backupOf(release) {
  const path = pathOf(`${release}.jsonl.gz`);
  const lines = textOf(path)
    .split('\n')
    .map((line) => JSON.parse(line));
  return { path, lines, recordedMs: Date.parse(lines[0].createdAt) };
}

export const FIRST = backupOf('1.0.0');
export const { path: BACKUP, recordedMs: RECORDED_MS } = FIRST;
export const ON_DISCORD = JSON.parse(textOf(pathOf('1.0.0-discord.json.gz')));
export const surfaceOf = (release) => JSON.parse(textOf(pathOf(`${release}-surface.json.gz`)));

export function leavesOf(state, parent) {
  if (typeof state === 'string') return [`${parent}.${state}`];
  return Object.entries(state).flatMap(([name, child]) => leavesOf(child, `${parent}.${name}`));
}

export const distinct = (names) => [...new Set<string>(names)].sort();

/** Read without the product's code, which has moved on from this format. */
export function inventory({ lines } = FIRST) {
  const records = lines.flatMap((line) => line.records ?? []);
  const actors = records
    .filter(([key]) => !key.startsWith('$'))
    .map(([key, text]) => ({ kind: key.split('/')[0], ...JSON.parse(text) }));
  const parcels = lines.flatMap((line) => line.parcels ?? []);
  const broadcasts = records.flatMap(([key, text]) =>
    key === '$broadcasts' ? JSON.parse(text).pending : [],
  );
  return {
    states: distinct(actors.flatMap(({ kind, state }) => leavesOf(state, kind))),
    timers: distinct(actors.flatMap(({ timers }) => Object.keys(timers))),
    deliveries: distinct(parcels.map(([, text]) => JSON.parse(text).delivery.type)),
    broadcasts: distinct(broadcasts.map(({ event }) => event.type)),
    buffers: distinct(records.flatMap(([key]) => /^\$buffer:(.+)/.exec(key)?.[1] ?? [])),
  };
}

/** As `world/kind/id`. The hundreds of NPCs with higher ids are all alike. */
export function actorAddresses() {
  let world;
  return FIRST.lines.flatMap(({ type, id, records = [] }) => {
    if (type === 'world') world = id;
    return records.flatMap(([key]) => (/^\$|^player\/([2-9]\d|\d{3})/.test(key) ? [] : `${world}/${key}`));
  });
}

/** One actor for each kind, state and set of fields, with its world. */
export function unlikeActors({ lines }) {
  let world;
  const actors = new Map();
  for (const { type, id, records = [] } of lines) {
    if (type === 'world') world = id;
    for (const [address, text] of records.filter(([key]) => !key.startsWith('$'))) {
      const { state, context } = JSON.parse(text);
      const likeness = JSON.stringify([address.split('/')[0], state, Object.keys(context).sort()]);
      if (!actors.has(likeness)) actors.set(likeness, { world, address, context });
    }
  }
  return [...actors.values()];
}
