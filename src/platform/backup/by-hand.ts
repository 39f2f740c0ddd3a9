import { statSync } from 'node:fs';
import { Problem } from '../../runtime/problem.ts';
import { describeRedis } from '../../runtime/redis/connection.ts';
import type { App } from '../app.ts';
import { backUp } from './back-up.ts';
import { backUpNow } from './folder.ts';
import { describeTally } from './format.ts';

/**
 * Returns what to tell the operator. Run from the wrong folder, `troupe backup` finds no world, and must not put
 * that in place of a good backup.
 */
export async function backUpByHand(app: App, path: string | undefined): Promise<string> {
  const present = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  if (present && !present.isFile())
    throw new Problem(`${path} is not a file. Name one, such as troupe.jsonl.gz.`);

  if ((await app.runtime.worlds()).length === 0) {
    const { redisUrl, dataDir } = app.config;
    const doubt =
      `There is no world in ${redisUrl ? describeRedis(redisUrl) : dataDir}. ` +
      "Check TROUPE_DATA and REDIS_URL, or add --trial for the trial's data.";
    if (path === undefined) throw new Problem(doubt);
    if (present?.size) throw new Problem(`${doubt} ${path} is left as it was.`);
    process.stderr.write(`${doubt}\n`);
  }
  if (path === undefined) return `Wrote ${await backUpNow(app)}.`;
  return `Wrote ${describeTally(await backUp(app, path))} to ${path}.`;
}
