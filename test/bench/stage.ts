import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../src/platform/setup/ports.ts';
import { REDIS_TUNING } from '../../src/platform/setup/redis-server.ts';
import { openTestApp, textEnv } from '../support/app.ts';
import { startRedis } from '../support/redis.ts';
import { scratchDir } from '../support/scratch.ts';

const BIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** For profiling, as in `BENCH_NODE_FLAGS='--cpu-prof --cpu-prof-dir=/tmp/profiles'`. */
const NODE_FLAGS = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];

export type Stage = Awaited<ReturnType<typeof openStage>>;

/** A Redis set up like the private one, the built product on it, and an App of our own to set scenes with. */
export async function openStage() {
  const redis = await startRedis(REDIS_TUNING);
  const app = await openTestApp({ REDIS_URL: redis.url });
  const cleanUps: (() => unknown)[] = [() => redis.stop(), () => app.close()];

  function run(args: string[], env = {}) {
    const child = spawn(process.execPath, [...NODE_FLAGS, BIN, ...args], {
      cwd: scratchDir(),
      env: textEnv({
        PATH: process.env.PATH,
        REDIS_URL: redis.url,
        LOG_LEVEL: 'error',
        ...env,
      }),
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const exited = once(child, 'close');
    cleanUps.push(() => child.kill() && exited);
    return { pid: child.pid!, exited, kill: (signal: NodeJS.Signals) => child.kill(signal) };
  }

  return {
    redis,
    app,
    run,
    async start(env = {}, args: string[] = []) {
      const port = await freePort();
      return { ...run(['start', ...args], { ...env, PORT: port }), url: `http://127.0.0.1:${port}` };
    },
    defer: (cleanUp: () => unknown) => cleanUps.push(cleanUp),
    async close() {
      for (const cleanUp of cleanUps.toReversed()) await cleanUp();
    },
  };
}
