/** Writes an imported realm's settings, and never over a file that says something else. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import { isTable } from '../../../platform/config/files.ts';
import { messageOf, Problem } from '../../../runtime/problem.ts';
import type { RealmTable } from './conf.ts';

export interface ConfigPlan {
  path: string;
  text: string;
  /** Whether this is the file that Troupe reads, rather than one to copy from. */
  isLive: boolean;
}

/** With the file's spelling of keys, and without what the old bot did not set. */
function snakeKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeKeys);
  if (!isTable(value)) return value;
  const snake = (key: string): string => key.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const entries = Object.entries(value).map(([key, inner]) => [snake(key), snakeKeys(inner)] as const);
  const set = entries.filter(([, inner]) => inner !== undefined);
  return set.length > 0 ? Object.fromEntries(set) : undefined;
}

export function tomlOf(id: string, { servers, ...rest }: RealmTable): string {
  const table = snakeKeys({ ...(servers.length > 0 && { servers }), ...rest });
  return stringify({ realms: { [id]: table } }).trim();
}

/** Settings with no server cannot stand alone, so they too go beside the live file. */
export function planConfig(livePath: string, id: string, realm: RealmTable): ConfigPlan {
  const text = `# Carried over from the old IdleRPG bot.\n\n${tomlOf(id, realm)}\n`;
  const isFree = (path: string): boolean => !existsSync(path) || readFileSync(path, 'utf8') === text;
  if (realm.servers.length > 0 && isFree(livePath)) return { path: livePath, text, isLive: true };
  for (let copy = 1; ; copy++) {
    const path = join(dirname(livePath), `troupe.${id}${copy > 1 ? `.${copy}` : ''}.toml`);
    if (isFree(path)) return { path, text, isLive: false };
  }
}

export function writeConfig({ path, text }: ConfigPlan): void {
  try {
    // It may hold the bot's passwords.
    if (!existsSync(path)) writeFileSync(path, text, { mode: 0o600, flag: 'wx' });
  } catch (error) {
    throw new Problem(`Cannot write ${path}: ${messageOf(error)}. Nothing was imported.`);
  }
}
