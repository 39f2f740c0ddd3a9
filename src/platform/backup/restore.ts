import { restoreMarkOf } from '../../runtime/backend.ts';
import { Problem } from '../../runtime/problem.ts';
import { keysLike } from '../../runtime/redis/erasure.ts';
import type { App } from '../app.ts';
import { isAnyRunning, MARK_LIFE_MS } from '../running.ts';
import { checkBackup, linesOf, someOf, type Contents } from './check.ts';
import { backUpAsItIs } from './folder.ts';
import { RestoredWorld } from './restored-world.ts';

const LEASE_HOLDER = 'restore';

export interface RestoreOptions {
  /** Restore this world alone, and leave the others in Redis as they are. */
  world?: string;
  /** That world may be there already. */
  replace?: boolean;
}

export interface Restored extends Contents {
  /** The backup that holds what was replaced. */
  undoPath?: string;
}

/**
 * Checks the whole file, then writes it where no world is in the way. A damaged record comes back as it was, for the
 * operator to repair. A restore that is cut short can be run again.
 */
export async function restore(app: App, path: string, options: RestoreOptions = {}): Promise<Restored> {
  const { world: worldId, replace } = options;
  if (replace && worldId === undefined) throw new Problem('--replace needs --world: it replaces one world.');
  const contents = await checkBackup(app, path, worldId);
  await clearUnfinished(app, worldId);
  const undoPath = await (worldId === undefined ? assertEmpty(app) : makeWayFor(app, worldId, replace));

  const { mark, scope } = keysOf(app);
  await (worldId === undefined ? app.redis.del(scope) : app.redis.set(scope, worldId));
  await app.redis.set(mark, path);
  if (worldId !== undefined) await clear(app, worldId);
  let world: RestoredWorld | undefined;
  for await (const line of linesOf(path, worldId)) {
    if (line.type === 'world') {
      await app.store.register(line.id, line.game);
      world = new RestoredWorld(app, line.id, line.game);
    } else await world?.take(line);
  }
  await app.redis.del(mark);
  await app.redis.del(scope);
  return { ...contents, undoPath };
}

/** `scope` names the world, while the restore under way is of one alone. */
function keysOf({ namespace }: App): { mark: string; scope: string } {
  const mark = restoreMarkOf(namespace);
  return { mark, scope: `${mark}-world` };
}

/** Nothing else can have opened the data since, so all within that restore's scope came from it. */
async function clearUnfinished(app: App, worldId: string | undefined): Promise<void> {
  const { mark, scope } = keysOf(app);
  const path = await app.redis.get(mark);
  if (path === null) return;
  const unfinished = (await app.redis.get(scope)) ?? undefined;
  if (unfinished !== undefined && unfinished !== worldId)
    throw new Problem(
      `Finish the restore that was cut short first: troupe restore ${path} --world ${unfinished}`,
    );
  await clear(app, unfinished);
}

async function assertEmpty({ store }: App): Promise<undefined> {
  const present = [...(await store.worlds()).keys()];
  if (present.length === 0) return;
  throw new Problem(
    `This Redis already holds ${someOf(present)}, and a restore overwrites nothing. Point TROUPE_DATA at a new ` +
      'folder, or REDIS_URL at an empty database, or restore one world with --world.',
  );
}

/** Returns the path of the backup that it made, if the world is there. */
async function makeWayFor(app: App, worldId: string, mayReplace = false): Promise<string | undefined> {
  if (!(await app.store.worlds()).has(worldId)) return undefined;
  if (!mayReplace)
    throw new Problem(`This Redis already holds ${worldId}. Add --replace to back it up and overwrite it.`);
  if (await isAnyRunning(app))
    throw new Problem(
      `Troupe is running on this Redis, or was killed in the last ${MARK_LIFE_MS / 1000} s. Stop it, and restore again.`,
    );
  if (!(await app.store.acquire(worldId, LEASE_HOLDER)))
    throw new Problem(`${worldId} is being played. Stop Troupe, and restore again.`);
  await app.store.release(worldId, LEASE_HOLDER);
  return backUpAsItIs(app, 'before-restore');
}

/** Deletes one world, or all. */
async function clear({ redis, namespace }: App, worldId: string | undefined): Promise<void> {
  for await (const keys of keysLike(redis, `${namespace}:{${worldId ?? '*'}}:*`)) {
    await Promise.all(keys.map((key) => redis.unlink(key)));
  }
  const registry = `${namespace}:worlds`;
  await (worldId === undefined ? redis.del(registry) : redis.hdel(registry, worldId));
}
