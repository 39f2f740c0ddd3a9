import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export type PackageManager = 'apt-get' | 'dnf' | 'pacman' | 'zypper' | 'apk' | 'brew';

/** A program that npm cannot supply. */
export interface Program {
  /** What it is called on the PATH, best first. */
  commands: string[];
  /** Absolute paths where it lies when it is on no PATH. */
  places?: string[];
  isServer?: boolean;
  /** Its package under each manager that has one. */
  packages: Partial<Record<PackageManager, string>>;
}

const everywhere = (name: string): Program['packages'] => ({
  'apt-get': name,
  dnf: name,
  pacman: name,
  zypper: name,
  apk: name,
  brew: name,
});

export const REDIS: Program = {
  commands: ['redis-server', 'valkey-server'],
  isServer: true,
  packages: { ...everywhere('redis'), 'apt-get': 'redis-server', pacman: 'valkey' },
};

export const FLOCK: Program = {
  commands: ['flock'],
  places: ['/usr/bin/flock', '/bin/flock'],
  packages: { ...everywhere('util-linux'), apk: 'flock', brew: undefined },
};

export const NGIRCD: Program = { commands: ['ngircd'], isServer: true, packages: everywhere('ngircd') };

export const INSPIRCD: Program = { commands: ['inspircd'], isServer: true, packages: everywhere('inspircd') };

export const CHROMIUM: Program = {
  commands: ['chromium', 'chromium-browser', 'google-chrome'],
  places: [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  packages: { ...everywhere('chromium'), brew: 'google-chrome' },
};

/** Servers are installed where an ordinary user's PATH does not reach. */
const SERVER_DIRS = ['/usr/local/sbin', '/usr/sbin', '/opt/homebrew/sbin'];

export function findProgram({ commands, places = [] }: Omit<Program, 'packages'>): string | undefined {
  const dirs = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...SERVER_DIRS];
  return [...commands.flatMap((command) => dirs.map((dir) => join(dir, command))), ...places].find(
    isRunnable,
  );
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
