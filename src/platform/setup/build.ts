/** Writes `dist/`. `prepare.js` runs this from the project's root. */
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { bundleAssets } from '../web/bundle.ts';
import { noticesFor } from '../web/notices.ts';

/** These look for files of their own, or only some commands and games load them. */
const UNBUNDLED = [
  '@bull-board/*',
  'apache-md5',
  'discord-api-types',
  'discord.js',
  'elkjs',
  'msgpackr-extract',
  'node-sqlite3-wasm',
  'pino-pretty',
  'read-excel-file',
  'unix-crypt-td-js',
  'unixcrypt',
  'write-excel-file',
];
/** Only a run from source needs the first, and only BullMQ's other backends the rest. */
const UNUSED = ['esbuild', 'pg', '@valkey/valkey-glide'];

/** BullMQ does not say that its modules have no side effects, and a third of it is for PostgreSQL. */
const withoutPostgres: Plugin = {
  name: 'without-postgres',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/postgres$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'postgres/index.js'),
      sideEffects: false,
    })),
};

/** Troupe has no repeating jobs, and names irc-framework's transport itself. These are a quarter of a small server's code. */
const withoutSpareParts: Plugin = {
  name: 'without-spare-parts',
  setup(bundler) {
    const filter = /node_modules\/(cron-parser\/|irc-framework\/src\/transports\/default\.js$)/;
    bundler.onLoad({ filter }, () => ({ contents: 'module.exports = {};' }));
  },
};

async function writeAssets(): Promise<void> {
  await mkdir('dist/assets', { recursive: true });
  for (const [name, bytes] of await bundleAssets('src')) await writeFile(join('dist/assets', name), bytes);
}

/** Each `import()` gets a file of its own, so a process reads only the code of what is configured. */
async function writeProgram(): Promise<void> {
  const threads = (await readdir('src', { recursive: true })).filter((path) => path.endsWith('-thread.js'));
  const { metafile } = await build({
    entryPoints: ['src/cli/main.ts', ...threads.map((path) => join('src', path))],
    // All in one folder, where a thread is found beside the code that starts it.
    outdir: 'dist/src/cli',
    entryNames: '[name]',
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    mainFields: ['module', 'main'],
    external: [...UNBUNDLED, ...UNUSED],
    // For the CommonJS packages in the bundle.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    plugins: [withoutPostgres, withoutSpareParts],
    bundle: true,
    splitting: true,
    // V8 keeps all source text in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  await writeFile('dist/notices.txt', await noticesFor(Object.keys(metafile.inputs)));
}

await Promise.all([writeAssets(), writeProgram()]);
