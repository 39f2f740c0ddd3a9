/** The real command line, as a child process. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort } from '../../src/platform/setup/ports.ts';
import { textEnv } from './app.ts';
import { scratchDir } from './scratch.ts';

export { scratchDir };

interface Options {
  /** Nothing else is inherited but the PATH. */
  env?: Record<string, string | number | undefined>;
  /** A new folder by default. */
  cwd?: string;
  input?: string;
  /** A host of other games, in place of the bin. */
  main?: string;
}

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const fromSource = (path: string) => ['--import', TSX, inProject(path)];

/** `npm test` and `npm run bench` have just built the bin, which starts faster. Vitest run by hand may find a stale one. */
const BIN = ['test', 'bench'].includes(process.env.npm_lifecycle_event ?? '')
  ? [inProject('dist/src/cli/main.js')]
  : fromSource('src/cli/main.ts');

function spawnTroupe(args: string[], { env = {}, cwd = scratchDir(), input = '', main }: Options = {}) {
  const child = spawn(process.execPath, [...(main ? fromSource(main) : BIN), ...args], {
    cwd,
    env: textEnv({ PATH: process.env.PATH, TSX_TSCONFIG_PATH: inProject('tsconfig.json'), ...env }),
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
  child.stdin.on('error', () => undefined).end(input);
  const exited = once(child, 'close').then(() => child.exitCode);
  return { child, cwd, printed, exited };
}

export async function runTroupe(args: string[], options: Options = {}) {
  const { printed, exited } = spawnTroupe(args, options);
  const code = await exited;
  return { code, ...printed };
}

export type RunningTroupe = Awaited<ReturnType<typeof startTroupe>>;

/** `troupe start` on a free port, once every role has started. A bot may still be on its way to its channel. */
export async function startTroupe({ args = [], ...options }: Options & { args?: string[] } = {}) {
  const port = options.env?.PORT ?? (await freePort());
  const { child, cwd, printed, exited } = spawnTroupe(['start', ...args], {
    ...options,
    env: { ...options.env, PORT: port },
  });
  const output = () => printed.stdout + printed.stderr;
  const signal = (name: NodeJS.Signals) => {
    child.kill(name);
    return exited;
  };

  const isUp = () => printed.stdout.includes('Ctrl-C');
  const giveUpMs = Date.now() + 50_000;
  while (!isUp() && child.exitCode === null && Date.now() < giveUpMs) await sleep(20);
  if (!isUp()) {
    await signal('SIGKILL');
    throw new Error(`troupe start did not come up:\n${output()}`);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid!,
    cwd,
    exited,
    output,
    signal,
    stop: () => signal('SIGTERM'),
    kill: () => signal('SIGKILL'),
  };
}
