import type { Address } from '../../../machines/kit/protocol.ts';
import { MAX_MATCHES, type Find } from '../../platform/console/answers.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { World } from '../../runtime/world.ts';
import { nameOf } from './captions.ts';

export interface Match extends Find {
  world: string;
  worldName: string;
}

/** `kind/id` or `world/kind/id`. A kind alone means the one actor that a world has of it. */
async function byAddress(world: World, query: string): Promise<Find[]> {
  const [, worldId = world.id, kind = query, id = 'main'] =
    /^(?:([\w-]+)\/)?(\w+)\/([^/\s]+)$/.exec(query) ?? [];
  if (worldId !== world.id || !Object.hasOwn(world.definition.kinds, kind)) return [];
  const address: Address = `${kind}/${id}`;
  const [actor, history] = await Promise.all([world.inspect(address), world.history(address, 1)]);
  return actor || history.length > 0
    ? [{ address, label: actor?.label ?? address, note: kind, isExact: kind !== query }]
    : [];
}

/** By address, or by whatever each game knows its actors by. Exact ones first. A whole name is never crowded out. */
export async function findActors(runtime: Runtime, games: Game[], query: string): Promise<Match[]> {
  if (query === '') return [];
  const searches = (await runtime.worlds()).map(async (world) => {
    const finds = await Promise.all([
      byAddress(world, query),
      gameOf(games, world)?.search?.(world, query) ?? [],
    ]);
    if (finds.flat().length === 0) return [];
    const worldName = await nameOf(games, world);
    return finds.flat().map((find) => ({ world: world.id, worldName, ...find }));
  });
  const matches = (await Promise.all(searches)).flat();
  const fit = (match: Match): number => (match.isExact ? 2 : Number(isCalled(match, query)));
  const best = new Set(matches.toSorted((a, b) => fit(b) - fit(a)).slice(0, MAX_MATCHES));
  return matches.filter((match) => best.has(match)).sort((a, b) => Number(b.isExact) - Number(a.isExact));
}

function isCalled({ label }: Match, name: string): boolean {
  return label.toLowerCase() === name.toLowerCase();
}

/** Those of other worlds whom the query names as well, such as a league's member beside a character. */
export function namesakesOf(match: Match, matches: Match[], query: string): Match[] {
  return matches.filter((other) => other.world !== match.world && isCalled(other, query));
}

/** The one that was surely meant, if there is one. */
export function soleMatch(matches: Match[]): Match | undefined {
  const exact = matches.filter(({ isExact }) => isExact);
  const [first, second] = exact.length > 0 ? exact : matches;
  return second ? undefined : first;
}
