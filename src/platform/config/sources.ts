import { dirname, join, resolve } from 'node:path';
import { closest, distance } from 'fastest-levenshtein';
import { Problem } from '../../runtime/problem.ts';
import { readDotenv, readToml, type Table } from './files.ts';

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

/** The names that mean something. */
export interface Vocabulary {
  variables: string[];
  tables: string[];
}

export interface Gathered {
  settings: Map<string, Written>;
  tables: Table;
  file: string;
  vocabulary: Vocabulary;
}

const MAX_TYPO_DISTANCE = 2;

/** The environment wins over `.env`, and `.env` over the config file. An empty value counts as unset. */
export function gather(
  vocabulary: Vocabulary,
  { env = process.env, cwd = process.cwd(), file }: Sources,
): Gathered {
  const { variables } = vocabulary;
  const isOurs = (key: string): boolean => key === 'TROUPE_CONFIG' || isMeantForUs(key, variables);
  const { TROUPE_CONFIG: namedInDotenv, ...dotenv } = readDotenv(join(cwd, '.env'), isOurs);
  const named = file || env.TROUPE_CONFIG || namedInDotenv?.trim();
  const path = resolve(cwd, named || 'troupe.toml');
  const toml = readToml(path);
  if (named && !toml) throw new Problem(`There is no config file at ${path}.`);
  const [top, tables]: [Table, Table] = [{}, {}];
  for (const [key, value] of Object.entries(toml ?? {})) {
    (vocabulary.tables.includes(key) ? tables : top)[key] = value;
  }

  const settings = new Map<string, Written>();
  function take(values: Table, where: string, dir: string): void {
    for (const [key, raw] of Object.entries(values)) {
      const name = nameOf(key, variables);
      if (!name) throw new Problem(`${key} in ${where} is not a setting.${suggestion(key, variables)}`);
      const value = typeof raw === 'string' ? raw.trim() : raw;
      if (value !== '' && value !== undefined)
        settings.set(name, { value, place: `${key} in ${where}`, dir });
    }
  }
  take(top, path, dirname(path));
  take(dotenv, '.env', cwd);
  take(Object.fromEntries(variables.map((name) => [name, env[name]])), 'the environment', cwd);
  return { settings, tables, file: path, vocabulary };
}

const squash = (key: string): string => key.replaceAll(/[_-]/g, '').toUpperCase();

/** The variable that a key stands for, in any case and with or without its underscores. */
export function nameOf(key: string, variables: string[]): string | undefined {
  return variables.find((name) => squash(name) === squash(key));
}

function nearest(key: string, variables: string[]): string | undefined {
  const name = closest(key.toUpperCase(), variables);
  return distance(key.toUpperCase(), name) <= MAX_TYPO_DISTANCE ? name : undefined;
}

/**
 * A slip such as `IRC_ULR` would otherwise start the trial without a word. It must have the first word right,
 * since `HOSTS` or `LOG_FILE` may well be another program's.
 */
function isMeantForUs(key: string, variables: string[]): boolean {
  const [family, rest] = nearest(key, variables)?.split('_') ?? [];
  const isSlip = rest !== undefined && family !== 'LOG' && key.toUpperCase().startsWith(String(family));
  return isSlip || nameOf(key, variables) !== undefined;
}

function suggestion(key: string, variables: string[]): string {
  const name = nearest(key, variables);
  if (!name) return ' docs/configuration.md lists them all.';
  return ` Did you mean ${key === key.toLowerCase() ? name.toLowerCase() : name}?`;
}
