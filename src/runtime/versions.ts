import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { NewerDataError } from './errors.ts';
import { Problem } from './problem.ts';

/** The version of the keys and records that the runtime itself owns. */
const LAYOUT_VERSION = 1;

/** What a world's data was last written by. It rises with a release's first commit, which shuts out older ones. */
export interface Versions {
  game: string;
  layout: number;
  /** Also `$deliveries`, `$broadcasts` and `$buffer:NAME` once they are past 1. Every release looks here. */
  kinds: Record<string, number>;
}

export function versionAfter(migrations: unknown[] = []): number {
  return 1 + migrations.length;
}

/** The migrations that something stored has yet to go through. What carries no version is at 1. */
export function migrationsFrom<Migration>(what: string, version = 1, all: Migration[] = []): Migration[] {
  if (version > versionAfter(all)) throw new NewerDataError(what, version, versionAfter(all));
  return all.slice(version - 1);
}

export function versionsOf({ name, kinds, migrations = {} }: WorldDefinition): Versions {
  const versions: Versions = { game: name, layout: LAYOUT_VERSION, kinds: {} };
  for (const [key, kind] of Object.entries(kinds)) versions.kinds[key] = versionAfter(kind.migrations);
  const note = (key: string, list?: unknown[]): void => {
    if (list?.length) versions.kinds[key] = versionAfter(list);
  };
  note('$deliveries', migrations.deliveries);
  note('$broadcasts', migrations.broadcasts);
  for (const [buffer, list] of Object.entries(migrations.buffers ?? {})) note(`$buffer:${buffer}`, list);
  return versions;
}

export function assertReadable(worldId: string, stored: Versions | undefined, known: Versions): void {
  if (!stored) return;
  if (stored.game !== known.game) {
    throw new Problem(`${worldId} is a world of ${stored.game}, not of ${known.game}. Choose another id.`);
  }
  if (stored.layout > known.layout) {
    throw new NewerDataError(`The data of ${worldId}`, stored.layout, known.layout);
  }
  for (const [kind, version] of Object.entries(stored.kinds)) {
    const knownVersion = known.kinds[kind] ?? (kind.startsWith('$') ? 1 : 0);
    if (version > knownVersion)
      throw new NewerDataError(`The ${kind} data of ${worldId}`, version, knownVersion);
  }
}

export function isBehind(stored: Versions, known: Versions): boolean {
  const kinds = Object.entries(known.kinds);
  return stored.layout < known.layout || kinds.some(([kind, version]) => (stored.kinds[kind] ?? 0) < version);
}
