/** What the libraries manage on this machine with no Troupe on top, each in a new process. */
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { percentile, report, timeMs } from './measure.ts';
import type { Stage } from './stage.ts';

const SCRIPT = fileURLToPath(new URL('floor-process.js', import.meta.url));
const SNAPSHOT = 'x'.repeat(500);
const WRITE = "for at = 1, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end";

async function measure(...args: string[]) {
  return JSON.parse((await promisify(execFile)(process.execPath, [SCRIPT, ...args])).stdout);
}

export async function transitionsPerSecond(): Promise<number> {
  return (await measure('transitions')).perSecond;
}

/** Node with xstate, ioredis, bullmq and irc-framework imported: the median of three. */
export async function fourImports() {
  const runs = [await measure('imports'), await measure('imports'), await measure('imports')];
  const median = (field: string) =>
    percentile(
      runs.map((run) => run[field]),
      0.5,
    );
  return { seconds: median('seconds'), memoryMiB: median('memoryMiB') };
}

export async function secondsToReadRealm({ redis }: Stage, players: number): Promise<number> {
  const { seconds, count } = await measure('snapshots', redis.url, 'troupe:{main}:records');
  if (count < players) throw new Error(`Only ${count} snapshots were read`);
  return seconds;
}

export async function floor({ redis }: Stage) {
  report('XState transitions that restart a timer', await transitionsPerSecond(), '/s');
  const imports = await fourImports();
  report('Importing xstate, ioredis, bullmq and irc-framework', imports.seconds, 's');
  report('  memory', imports.memoryMiB, 'MiB');

  const client = new Redis(redis.url);
  for (const [commits, size] of [
    [2000, 1],
    [800, 128],
  ] as const) {
    const pairs = Array.from({ length: size }, (_, index) => [index, SNAPSHOT]).flat();
    const commitsMs = await timeMs(async () => {
      for (let commit = 0; commit < commits; commit++) await client.eval(WRITE, 1, 'floor', ...pairs);
    });
    report(`Snapshots synced by Redis, ${size} to a commit`, ((commits * size) / commitsMs) * 1000, '/s');
  }
  client.disconnect();
}
