import { dirname, join, resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { Problem } from '../../runtime/problem.ts';
import { isTable, readDotenv, readToml, type Table } from './files.ts';
import { SETTING_NAMES, type SettingName } from './settings.ts';

export interface Sources {
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The config file, in place of `TROUPE_CONFIG` or `troupe.toml`. */
  file?: string;
}

/** A value as someone wrote it, with what a message needs to point them back to it. */
export interface Written {
  value: unknown;
  /** Such as "PORT in .env". */
  place: string;
  /** What a relative path is relative to. */
  dir: string;
}

export interface Gathered {
  settings: Map<SettingName, Written>;
  realms: Table;
  file: string;
}

const MAX_TYPO_DISTANCE = 2;
const OUR_PREFIXES = /^(TROUPE|IRC|IDLERPG|DISCORD|STEAM|OPS|BACKUP|REDIS|PUBLIC)/;

/** The environment wins over `.env`, and `.env` over the config file. An empty value counts as unset. */
export function gather({ env = process.env, cwd = process.cwd(), file }: Sources): Gathered {
  const dotenv = readDotenv(join(cwd, '.env'), (name) => name === 'TROUPE_CONFIG' || isMeantForUs(name));
  const named = file || env.TROUPE_CONFIG || dotenv.TROUPE_CONFIG?.trim();
  const path = resolve(cwd, named || 'troupe.toml');
  const toml = readToml(path);
  if (named && !toml) throw new Problem(`There is no config file at ${path}.`);
  const { realms = {}, ...top } = toml ?? {};
  if (!isTable(realms)) throw new Problem(`realms in ${path} must be tables such as [realms.main].`);

  const settings = new Map<SettingName, Written>();
  function take(values: Table, where: string, dir: string): void {
    for (const [key, raw] of Object.entries(values)) {
      const name = nameOf(key);
      if (!name) throw new Problem(`${key} in ${where} is not a setting.${suggestion(key)}`);
      const value = typeof raw === 'string' ? raw.trim() : raw;
      if (value !== '' && value !== undefined)
        settings.set(name, { value, place: `${key} in ${where}`, dir });
    }
  }
  const { TROUPE_CONFIG: _, ...fromDotenv } = dotenv;
  take(top, path, dirname(path));
  take(fromDotenv, '.env', cwd);
  take(Object.fromEntries(SETTING_NAMES.map((name) => [name, env[name]])), 'the environment', cwd);
  return { settings, realms, file: path };
}

const squash = (key: string): string => key.replaceAll(/[_-]/g, '').toUpperCase();

function nameOf(key: string): SettingName | undefined {
  return SETTING_NAMES.find((name) => squash(name) === squash(key));
}

function nearest(key: string): string | undefined {
  const name = closest(key.toUpperCase(), SETTING_NAMES);
  return distance(key.toUpperCase(), name) <= MAX_TYPO_DISTANCE ? name : undefined;
}

/** A slip such as `IRC_ULR` would otherwise start the trial without a word. */
function isMeantForUs(key: string): boolean {
  return nameOf(key) !== undefined || (OUR_PREFIXES.test(key.toUpperCase()) && nearest(key) !== undefined);
}

function suggestion(key: string): string {
  const name = nearest(key);
  if (!name) return ' docs/configuration.md lists them all.';
  return ` Did you mean ${key === key.toLowerCase() ? name.toLowerCase() : name}?`;
}
