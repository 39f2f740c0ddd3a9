import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { MAX_MATCHES, type Find } from '../../../platform/console/answers.ts';
import type { World } from '../../../runtime/world.ts';
import { spaced } from '../locales/names.ts';
import { vanishedGatherings } from './endings.ts';

/** By a game's number or a member's name, which also finds their gatherings. */
export async function findInLeague(world: World<CivProtocol>, query: string): Promise<Find[]> {
  const number = Number(/^[#№]? ?(\d{1,9})$/.exec(query)?.[1]);
  const isNamed = (name: string): boolean => name.toLowerCase().includes(query.toLowerCase());

  const living = await world.read(({ view }): Find[] => {
    // The shortest names fit best, and a whole name must not be crowded out.
    const members = view
      .findMembers(query, Infinity)
      .toSorted((a, b) => a.name.length - b.name.length)
      .slice(0, MAX_MATCHES);
    // A gathering's card also goes when its game starts.
    const inPlay = members.flatMap(
      ({ id }) => view.games({ playerId: id, status: 'ongoing' }, { limit: 1 }).games,
    );
    const gatherings = view.gatherings().filter(({ seats }) => seats.some(({ name }) => isNamed(name)));
    const started = [...new Set([number, ...inPlay.map((game) => game.number)])].flatMap(
      (each) => view.gameByNumber(each) ?? [],
    );
    return [
      ...[...started, ...gatherings].map(({ id, start, mode, type, status }): Find => ({
        address: `game/${id}`,
        label: spaced(start && `№${start.number}`, mode, type),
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
