import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import { noticesFor } from '../../src/platform/web/notices.ts';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const admitted = readJson('package.json').engines.node;

/** What the first step of `npm start` says on another machine. A linked git install is refused next, which ends it. */
function prepareOn(platform, node) {
  const pretend = `Object.defineProperty(process, 'platform', { value: '${platform}' });
    Object.defineProperty(process.versions, 'node', { value: '${node}' });`;
  const args = ['--import', `data:text/javascript,${pretend}`, 'src/platform/setup/prepare.js'];
  const env = { _PACOTE_NO_PREPARE_: 'git', npm_config_global: 'true' };
  return spawnSync(process.execPath, args, { env, encoding: 'utf8' }).stderr;
}

/** So package.json holds strip-json-comments, which pino-pretty and knip bring, at the last release for Node.js 20. */
test('every locked package runs on each Node.js that Troupe admits', () => {
  const refusing = Object.entries<any>(readJson('package-lock.json').packages).filter(
    ([, { engines }]) => engines?.node && !subset(admitted, engines.node),
  );
  expect(refusing.map(([path]) => path)).toEqual([]);
});

test.each(['20.9.0', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '26.1.0'])(
  'npm start judges Node.js %s as npm does',
  (node) => {
    expect(prepareOn('linux', node)).toContain(
      satisfies(node, admitted) ? '--install-links' : `this is ${node}`,
    );
  },
);

test('on Windows, npm start says to use WSL', () => {
  expect(prepareOn('win32', '24.0.0')).toContain('Use WSL');
});

test('the notices hold the licence of each bundled package once', async () => {
  const font = 'node_modules/@fontsource-variable/alegreya';
  const notices = await noticesFor([
    'src/a.ts',
    `${font}/a.woff2`,
    `${font}/b.woff2`,
    'node_modules/preact/a.js',
  ]);
  expect(notices.match(/^\S+(?= \d+\.\d+\.\d+$)/gm)).toEqual(['@fontsource-variable/alegreya', 'preact']);
  expect(notices).toContain(readFileSync(`${font}/LICENSE`, 'utf8'));
});

test('the build has the notices of the packages in the program', () => {
  expect(readFileSync('dist/notices.txt', 'utf8')).toContain(
    readFileSync('node_modules/bullmq/LICENSE', 'utf8'),
  );
});

test('a thread runs from beside the built code that starts it', async () => {
  const workerData = { password: 'a', setting: '$1$abc' };
  const thread = new Worker('./dist/src/cli/crypt-thread.js', { workerData, execArgv: [] });
  expect(await once(thread, 'message')).toEqual(['$1$abc$uAXS.Zj1ZDNcW9iX1TVH2/']);
});
