import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { NewerDataError } from './errors.ts';
import { Problem } from './problem.ts';
import { versionOf } from './snapshot.ts';

/** The version of the keys and records that the runtime itself owns. */
const LAYOUT_VERSION = 1;

/** What a world's data was last written by. It rises with a release's first commit, which shuts out older ones. */
export interface Versions {
  game: string;
  layout: number;
  kinds: Record<string, number>;
}

export function versionsOf(definition: WorldDefinition): Versions {
  const kinds = Object.entries(definition.kinds).map(([name, kind]) => [name, versionOf(kind)] as const);
  return { game: definition.name, layout: LAYOUT_VERSION, kinds: Object.fromEntries(kinds) };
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
    const knownVersion = known.kinds[kind] ?? 0;
    if (version > knownVersion)
      throw new NewerDataError(`The ${kind} data of ${worldId}`, version, knownVersion);
  }
}

export function isBehind(stored: Versions, known: Versions): boolean {
  const kinds = Object.entries(known.kinds);
  return stored.layout < known.layout || kinds.some(([kind, version]) => (stored.kinds[kind] ?? 0) < version);
}
