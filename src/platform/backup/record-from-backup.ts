/** One record out of a backup, made fit for the world as it now is. */
import { kindAt, type BackedUpAt } from '../../../machines/kit/definition.ts';
import type { Address } from '../../../machines/kit/protocol.ts';
import { historyOf, type HistoryEntry } from '../../runtime/history.ts';
import { Problem } from '../../runtime/problem.ts';
import { faultOf } from '../../runtime/record-check.ts';
import { Replica } from '../../runtime/replica.ts';
import { decodeSnapshot, encodeSnapshot } from '../../runtime/snapshot.ts';
import { isBehind } from '../../runtime/versions.ts';
import type { World } from '../../runtime/world.ts';
import type { App } from '../app.ts';
import { linesOf } from './check.ts';
import { readHeader } from './file.ts';
import { isEntry } from './world-check.ts';

export interface Copy {
  path: string;
  key: string;
  text: string;
  at: BackedUpAt;
}

export async function copyIn({ store }: App, path: string, { id }: World, key: string): Promise<Copy> {
  const { versions } = await store.meta(id);
  let text: string | undefined;
  let readingMs: number | undefined;
  for await (const line of linesOf(path, id)) {
    if (line.type === 'records')
      for (const record of line.records) if (record[0] === key) text = record[1] ?? undefined;
    if (line.type !== 'meta') continue;
    if (versions && isBehind(versions, line.versions))
      throw new Problem(`${path} is from after an upgrade that ${id} has not had. Try an earlier backup.`);
    readingMs = line.clock?.readingMs;
  }
  if (text === undefined) throw new Problem(`${path} has no ${key} in ${id}.`);
  const wallMs = Date.parse((await readHeader(path))?.createdAt ?? '');
  return { path, key, text, at: { wallMs, nowMs: readingMs ?? 0 } };
}

export async function fitted(app: App, world: World, { path, key, text, at }: Copy): Promise<string> {
  const kind = key.startsWith('$') ? undefined : kindAt(world.definition, key as Address);
  if (kind && (await wasMadeAfter(app, world, key as Address, at.wallMs)))
    throw new Problem(
      `${key} was made after ${path}, which has another at that address. Try a later backup.`,
    );
  if (!kind?.fromBackup) return text;
  const old = decodeSnapshot(kind, text);
  const actor = kind.fromBackup(old as never, at, (await soundPartOf(app, world)).view as never);
  if (typeof actor === 'string') throw new Problem(`${key} cannot come from ${path}: ${actor}.`);
  return encodeSnapshot(kind, { ...old, ...actor });
}

/** An address can be used again. This can tell for as long as the history goes back to the actor's first step. */
async function wasMadeAfter(
  { store }: App,
  { id }: World,
  address: Address,
  wallMs: number,
): Promise<boolean> {
  const steps = (await store.list(id, historyOf(address)))
    .filter(isEntry)
    .map((entry) => JSON.parse(entry) as Partial<HistoryEntry>);
  return steps.some((step) => step.event?.type === 'created' && (step.wallMs ?? 0) > wallMs);
}

/** The runtime would refuse to load the world. */
async function soundPartOf({ store }: App, { id, definition }: World): Promise<Replica> {
  const replica = new Replica(definition);
  for await (const records of store.scan(id))
    replica.load([...records].filter(([key, text]) => text && !faultOf(definition, key, text)));
  return replica;
}
