import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { requireProgram } from '../../../src/platform/setup/install.ts';
import { scratchDir } from '../../support/scratch.ts';

// The real package managers lie outside the PATH that these tests set, so the machine is left alone.
const WIDGET = { commands: ['troupe-widget'], packages: { 'apt-get': 'widget-server' } };

const APT = `echo "apt-get $*" >> "$PATH/calls"; [ "$1" != install ] || /bin/ln -s /bin/sh "$PATH/troupe-widget"`;
const SUDO = `[ "$1" = -n ] || { printf 'sudo ' >> "$PATH/calls"; exec "$@"; }`;

function machine(uid: number, scripts: Record<string, string>) {
  const dir = scratchDir(
    Object.fromEntries(Object.entries(scripts).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of readdirSync(dir)) chmodSync(join(dir, name), 0o755);
  vi.stubEnv('PATH', dir);
  vi.spyOn(process as { getuid(): number }, 'getuid').mockReturnValue(uid);
  return { dir, calls: () => readFileSync(join(dir, 'calls'), 'utf8').trim().split('\n') };
}

let said: string;
beforeEach(() => {
  said = '';
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((said += String(text))));
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a missing program is installed once, after saying so', async () => {
  const { dir, calls } = machine(0, { 'apt-get': APT });
  expect(await requireProgram(WIDGET)).toBe(join(dir, 'troupe-widget'));
  await requireProgram(WIDGET);

  expect(said).toContain('Troupe needs troupe-widget, and is installing it');
  expect(calls()).toEqual(['apt-get update', 'apt-get install -y --no-install-recommends widget-server']);
});

test('an ordinary user installs through sudo', async () => {
  const { calls } = machine(1000, { 'apt-get': APT, sudo: SUDO });
  await requireProgram(WIDGET);
  expect(calls().at(-1)).toMatch(/^sudo apt-get install/);
});

test.each([
  [
    'sudo wants a password',
    1000,
    { 'apt-get': APT, sudo: 'exit 1' },
    'Install it with: sudo apt-get install',
  ],
  ['the install fails', 0, { 'apt-get': 'exit 100' }, 'Install it with: apt-get install'],
  ['there is no package manager', 0, {}, 'Install it, then try again.'],
])('when %s, one line says what to install', async (_, uid, scripts, advice) => {
  machine(uid, scripts);
  await expect(requireProgram(WIDGET)).rejects.toThrow(`Troupe needs troupe-widget. ${advice}`);
});
