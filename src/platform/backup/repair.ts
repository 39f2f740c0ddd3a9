/** What an operator does about one damaged record. Each is one commit, so the games may be running. */
import { randomUUID } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import { BROADCASTS_KEY, encodeBroadcasts } from '../../runtime/broadcasts.ts';
import { Draft, type Write } from '../../runtime/draft.ts';
import { listsOf } from '../../runtime/history-writer.ts';
import { Problem } from '../../runtime/problem.ts';
import type { World } from '../../runtime/world.ts';
import type { App } from '../app.ts';
import { syncFolder, writeAtomically } from '../disk.ts';
import { linesOf } from './check.ts';
import { DELIVERY_PREFIX, LIST_PREFIX } from './damage.ts';
import { damagedMeta, META_KEY, replaceMeta } from './fresh-meta.ts';
import { copyIn, fitted } from './record-from-backup.ts';
import { dueMsOf } from './restored-world.ts';
import { isEntry, WorldCheck } from './world-check.ts';

const MAX_TRIES = 50;

/** Takes what cannot be read out of the world, and returns the path of the file that now holds it. */
export async function setAside(app: App, worldId: string, key: string): Promise<string> {
  const world = await worldAt(app, worldId);
  if (key === META_KEY) return setMetaAside(app, world);
  if (key.startsWith(DELIVERY_PREFIX)) return setDeliveryAside(app, world, key);
  if (key.startsWith(LIST_PREFIX)) return setEntriesAside(app, world, key);

  const text = await damagedRecord(app, world, key);
  if (text === undefined) throw notDamaged(world, key);
  // Another actor may be made at this address, and must not inherit a history.
  const kind = world.definition.kinds[splitAddress(key as Address).kind];
  const names = kind ? listsOf(kind, key as Address) : [];
  const lists = await Promise.all(names.map(async (name) => [name, await app.store.list(worldId, name)]));
  const path = await keepAside(app, world, key, { text, lists: Object.fromEntries(lists) });
  const blank = key === BROADCASTS_KEY ? await noBroadcasts(app, world) : undefined;
  await replaceRecord(app, world, key, blank, names);
  return path;
}

export function canComeFromBackup(key: string): boolean {
  return (
    key !== BROADCASTS_KEY &&
    key !== META_KEY &&
    !key.startsWith(DELIVERY_PREFIX) &&
    !key.startsWith(LIST_PREFIX)
  );
}

/** Puts a backup's copy, with its files, in place of a record that is damaged or gone. */
export async function takeFromBackup(app: App, worldId: string, key: string, path: string): Promise<void> {
  const world = await worldAt(app, worldId);
  if (!canComeFromBackup(key))
    throw new Problem(`An earlier ${key} would be out of date. Set it aside instead.`);
  const damaged = await damagedRecord(app, world, key);
  const copy = await copyIn(app, path, world, key);
  const files = app.files.get(world.definition.name);
  const check = new WorldCheck(worldId, world.definition, files);
  const fault = check.takeRecord(key, copy.text);
  if (fault) throw new Problem(`${key} is damaged in ${path} too: ${fault}. Try an earlier backup.`);
  const text = await fitted(app, world, copy);

  const { referredFiles } = check;
  if (files && referredFiles.size > 0) {
    for await (const line of linesOf(path, worldId)) {
      const file = line.type === 'save' && Buffer.from(line.base64, 'base64');
      if (file && referredFiles.has(files.idOf(file)))
        await files.folderOf(app.config.dataDir, worldId).keep(file);
    }
  }
  if (damaged !== undefined) await keepAside(app, world, key, { text: damaged });
  await replaceRecord(app, world, key, text);
}

async function worldAt({ runtime }: App, worldId: string): Promise<World> {
  const world = (await runtime.worlds()).find(({ id }) => id === worldId);
  if (!world) throw new Problem(`There is no world ${worldId}. "troupe doctor" names each damaged record.`);
  return world;
}

function notDamaged({ id }: World, key: string): Problem {
  return new Problem(
    `${id} has no damaged ${key}, so nothing was changed. "troupe doctor" names each that is.`,
  );
}

/** Nothing, if there is no such record. Throws if there is a sound one. */
async function damagedRecord({ store, files }: App, world: World, key: string): Promise<string | undefined> {
  const text = await store.record(world.id, key);
  const check = new WorldCheck(world.id, world.definition, files.get(world.definition.name));
  if (text !== undefined && !check.takeRecord(key, text)) throw notDamaged(world, key);
  return text;
}

/** An actor ignores a broadcast whose number it has had, so the count goes on from the highest that any has. */
async function noBroadcasts({ store }: App, { id, definition }: World): Promise<string> {
  let count = 0;
  for await (const records of store.scan(id)) {
    for (const [, text = ''] of records)
      count = Math.max(count, Number(/"heard":(\d+)}$/.exec(text)?.[1] ?? 0));
  }
  return encodeBroadcasts(definition, { count, pending: [] });
}

async function setMetaAside(app: App, world: World): Promise<string> {
  const damaged = await damagedMeta(app, world);
  if (Object.keys(damaged).length === 0) throw notDamaged(world, META_KEY);
  const path = await keepAside(app, world, META_KEY, damaged);
  await replaceMeta(app, world, damaged);
  return path;
}

async function setDeliveryAside(app: App, world: World, key: string): Promise<string> {
  const entry = await app.store.outboxEntry(world.id, key.slice(DELIVERY_PREFIX.length));
  const check = new WorldCheck(world.id, world.definition);
  if (entry) check.take({ type: 'outbox', parcels: [[entry.key, entry.text]] });
  if (!entry || check.damage.length === 0) throw notDamaged(world, key);
  const path = await keepAside(app, world, key, { text: entry.text });
  await app.store.acknowledge(world.id, entry.key, entry.text);
  return path;
}

async function setEntriesAside(app: App, world: World, key: string): Promise<string> {
  const list = key.slice(LIST_PREFIX.length);
  const damaged = (await app.store.list(world.id, list)).filter((entry) => !isEntry(entry));
  if (damaged.length === 0) throw notDamaged(world, key);
  const path = await keepAside(app, world, key, { entries: damaged });
  await commit(app, world, async () => {
    const sound = (await app.store.list(world.id, list)).filter(isEntry).toReversed();
    const appends = sound.map((entry): Write => ({ type: 'append', list, entry, cap: sound.length }));
    return [{ type: 'erase', list }, ...appends];
  });
  return path;
}

async function keepAside(app: App, { id }: World, key: string, content: object): Promise<string> {
  const dir = join(app.config.dataDir, 'set-aside');
  const path = join(dir, `${`${id}-${key}`.replace(/[^\w-]/g, '-').slice(0, 150)}-${app.now()}.json`);
  await mkdir(dir, { recursive: true, mode: 0o700 });
  await writeAtomically(path, JSON.stringify({ world: id, key, ...content }));
  await syncFolder(dir);
  return path;
}

function replaceRecord(
  app: App,
  world: World,
  key: string,
  text: string | undefined,
  lists: string[] = [],
): Promise<void> {
  return commit(app, world, async () => {
    // A running game writes its own sound copy when the actor next changes.
    await damagedRecord(app, world, key);
    return [
      { type: 'record', key, text },
      { type: 'deadline', key, dueMs: dueMsOf(key, text) },
      ...lists.map((list): Write => ({ type: 'erase', list })),
    ];
  });
}

/** Goes round the runtime, which cannot load the world. Running processes learn of it from the commit log. */
async function commit(app: App, { id }: World, prepare: () => Promise<Write[]>): Promise<void> {
  const writer = randomUUID();
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { head: parent } = await app.store.meta(id);
    const draft = new Draft();
    for (const write of await prepare()) draft.add(write);
    const header = { id: randomUUID(), parent, writer, wallMs: app.now() };
    if ((await app.store.commit(id, { ...header, meta: {}, ...draft.writes })).status === 'committed') return;
  }
  throw new Problem(`${id} is too busy to be repaired. Stop Troupe, and try again.`);
}
