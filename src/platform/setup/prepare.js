/**
 * Makes a fresh clone runnable: installs the packages and builds `dist/`, each only when it is out of date.
 * This is JavaScript, and imports only Node's own modules, because it runs before there is anything else.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE_DIRS = ['machines', 'workers', 'src'];
const STAMP = 'dist/.built-from';

process.chdir(fileURLToPath(new URL('../../..', import.meta.url)));
const manifest = readJson('package.json');

refuseWindows();
requireNode(manifest.engines.node);
refuseLinkedGitInstall();
if (!hasPackages()) installPackages();
const sources = fingerprint();
// Otherwise an earlier build's files stay, as a server that is still running may yet load them.
if (process.argv.includes('--force')) rmSync('dist', { recursive: true, force: true });
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  build();
  writeFileSync(STAMP, sources);
}

function refuseWindows() {
  if (process.platform !== 'win32') return;
  fail(
    'Troupe does not run on Windows itself. Use WSL: run "wsl --install", then clone and start Troupe in there.',
  );
}

/** @param {string} range Such as `^20.19.0 || >=24.0.0`. */
function requireNode(range) {
  const { node } = process.versions;
  const lines = [...range.matchAll(/(\^|>=)((\d+)\.\d+)/g)];
  const isAdmitted = lines.some(
    ([, sign, oldest = '', major]) =>
      node.localeCompare(oldest, 'en', { numeric: true }) >= 0 &&
      (sign === '>=' || node.startsWith(`${major}.`)),
  );
  if (isAdmitted) return;
  const wanted = lines.map(([, , oldest]) => `${oldest}+`).join(', ');
  fail(`Troupe needs Node.js ${wanted}, and this is ${node}. Install a release with long-term support.`);
}

/** npm would link the global package to its temporary clone, and then delete the clone. */
function refuseLinkedGitInstall() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global, npm_config_install_links } = process.env;
  if (!gitUrl || npm_config_global !== 'true' || npm_config_install_links === 'true') return;
  fail('A global install from git needs one more option: npm install --global --install-links URL');
}

function hasPackages() {
  // npm writes this file last, so an install that was cut short has none.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((path) => existsSync(path) && installed[path]?.version === locked[path]?.version);
}

function installPackages() {
  say("Installing Troupe's packages…");
  // Under `npm install --global GIT_URL` or `npm pack --dry-run`, this npm would inherit those options.
  const here = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', '--no-save', '--include=dev', '--ignore-scripts', ...here, ...quiet]);
}

function fingerprint() {
  const files = SOURCE_DIRS.flatMap((dir) =>
    readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name)),
  );
  const hash = createHash('sha256');
  for (const file of ['package.json', 'package-lock.json', 'tsconfig.json', ...files.toSorted()]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function build() {
  say('Building Troupe…');
  rmSync(STAMP, { force: true });
  run(process.execPath, ['--import', 'tsx', 'src/platform/setup/build.ts']);
  chmodSync(manifest.bin.troupe, 0o755);
}

/**
 * @param {string} command
 * @param {string[]} args
 */
function run(command, args) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', process.stderr.fd, 'inherit'] });
  if (status !== 0) fail(`This did not succeed: ${[command, ...args].join(' ')}`);
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** @param {string} message */
function say(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {string} message */
function fail(message) {
  say(message);
  process.exit(1);
}
