import { civ } from '../../../machines/civ/index.ts';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { playerAt } from '../../../machines/idlerpg/protocol.ts';
import type { Address } from '../../../machines/kit/protocol.ts';
import { vanishedGatherings } from '../../games/civ/console/endings.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { World } from '../../runtime/world.ts';

export const MAX_MATCHES = 30;

export interface Match {
  world: string;
  address: Address;
  label: string;
  /** What kind of thing it is, in a few words. */
  note: string;
  /** The query is its address, its name or its number, and not just a part of one. */
  isExact: boolean;
}

type Find = Omit<Match, 'world'>;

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

function inRealm(runtime: Runtime, worldId: string, query: string): Promise<Find[]> {
  return runtime.world(idlerpg, worldId).read(({ view, nowMs }) => {
    const named = [view.byName(query), view.deleted(query)].flatMap((entry) => entry ?? []);
    const { rows } = view.ranking({ nowMs, search: query, limit: MAX_MATCHES });
    return [...named, ...rows.filter(({ name }) => name !== query)].map(({ id, name, level, presence }) => ({
      address: playerAt(id),
      label: name,
      note: `character of level ${level}, ${presence}`,
      isExact: name === query,
    }));
  });
}

async function inLeague(runtime: Runtime, worldId: string, query: string): Promise<Find[]> {
  const world = runtime.world(civ, worldId);
  const number = Number(/^[#№]? ?(\d{1,9})$/.exec(query)?.[1]);
  const isNamed = (name: string): boolean => name.toLowerCase().includes(query.toLowerCase());

  const living = await world.read(({ view }): Find[] => {
    const members = view.findMembers(query, MAX_MATCHES);
    // A gathering's card also goes when its game starts.
    const inPlay = members.flatMap(
      ({ id }) => view.games({ playerId: id, status: 'ongoing' }, { offset: 0, limit: 1 }).games,
    );
    const gatherings = view.gatherings().filter(({ seats }) => seats.some(({ name }) => isNamed(name)));
    const started = [...new Set([number, ...inPlay.map((game) => game.number)])].flatMap(
      (each) => view.gameByNumber(each) ?? [],
    );
    return [
      ...[...started, ...gatherings].map(({ id, start, mode, type, status }): Find => ({
        address: `game/${id}`,
        label: `${start ? `№${start.number} ` : ''}${mode} ${type}`,
        note: `game, ${status}`,
        isExact: start?.number === number,
      })),
      ...members.map(({ id, name }): Find => ({
        address: `member/${id}`,
        label: name,
        note: 'league member',
        isExact: false,
      })),
    ];
  });

  const vanished = (await vanishedGatherings(world))
    .filter(({ people }) => people.some(isNamed))
    .map(({ address, label, reason }) => ({
      address,
      label,
      note: `vanished gathering: ${reason}`,
      isExact: false,
    }));
  return [...living, ...vanished];
}

/** By address, character name or game number; a member's name also finds their gatherings. Exact ones first. */
export async function findActors(runtime: Runtime, query: string): Promise<Match[]> {
  if (query === '') return [];
  const searches = (await runtime.worlds()).map(async (world) => {
    const byName = world.definition.name === idlerpg.name ? inRealm : inLeague;
    const finds = await Promise.all([byAddress(world, query), byName(runtime, world.id, query)]);
    return finds.flat().map((find) => ({ world: world.id, ...find }));
  });
  const matches = (await Promise.all(searches)).flat();
  return matches.sort((a, b) => Number(b.isExact) - Number(a.isExact)).slice(0, MAX_MATCHES);
}

/** The one that was surely meant, if there is one. */
export function soleMatch(matches: Match[]): Match | undefined {
  const exact = matches.filter(({ isExact }) => isExact);
  const [first, second] = exact.length > 0 ? exact : matches;
  return second ? undefined : first;
}
