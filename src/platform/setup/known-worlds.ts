import { mkdir, open, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { describeRedis } from '../../runtime/redis/connection.ts';
import type { KnownWorlds } from '../../runtime/redis/guarded-store.ts';
import type { Config } from '../config/config.ts';
import type { Log } from '../log.ts';
import { OWNER_ONLY } from './data-dir.ts';

const WORLDS_NAMED = 3;

/** An empty file for each world, so that processes which share the data folder need no lock. */
export function knownWorldsOf(config: Config, log: Log): KnownWorlds {
  const dir = join(config.dataDir, 'known-worlds');
  /** This process's own memory serves even if the folder is deleted, or cannot be written. */
  const seen = new Set<string>();
  let hasWarned = false;

  async function write(worldId: string): Promise<void> {
    await mkdir(dir, { recursive: true, mode: OWNER_ONLY });
    await (await open(join(dir, worldId), 'a')).close();
  }

  function warn(error: unknown): void {
    if (hasWarned) return;
    hasWarned = true;
    log.warn(`A Redis that is emptied while Troupe is stopped will go unnoticed: ${messageOf(error)}`);
  }

  return {
    read: async () => new Set([...seen, ...(await namesIn(dir)).filter((name) => !name.startsWith('.'))]),
    async add(worldId) {
      if (seen.has(worldId)) return;
      seen.add(worldId);
      await write(worldId).catch(warn);
    },
    async remove(worldId) {
      seen.delete(worldId);
      await rm(join(dir, worldId), { force: true }).catch(warn);
    },
    explainLoss: (worldIds, extent) => explainLoss(config, dir, worldIds.toSorted(), extent),
  };
}

async function explainLoss(
  config: Config,
  dir: string,
  worldIds: string[],
  extent: 'all' | 'some',
): Promise<Problem> {
  const { redisUrl, dataDir, backups, isTrial } = config;
  const redis = redisUrl ? `The Redis at ${describeRedis(redisUrl)}` : `The private Redis in ${dataDir}`;
  const more = worldIds.length > WORLDS_NAMED ? ` and ${worldIds.length - WORLDS_NAMED} more` : '';
  const newest = (await namesIn(backups.dir))
    .filter((name) => /^troupe-.*\.gz$/.test(name))
    .sort()
    .at(-1);
  const backup = newest ? join(backups.dir, newest) : 'FILE';
  const scope = extent === 'some' ? ` --world ${worldIds[0]} --replace` : '';
  return new Problem(
    [
      `${redis} has lost the data of ${worldIds.slice(0, WORLDS_NAMED).join(', ')}${more}. ` +
        'Troupe will not play on without it, and has left the backups as they were.',
      '  If this is the wrong Redis, correct REDIS_URL.',
      `  To bring a backup back: troupe ${isTrial ? '--trial ' : ''}restore ${backup}${scope}`,
      `  To start afresh on purpose: copy the backups elsewhere, and delete the folder ${dir}`,
    ].join('\n'),
  );
}

function namesIn(dir: string): Promise<string[]> {
  return readdir(dir).catch(() => []);
}
