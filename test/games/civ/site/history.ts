/** A made-up league's past, the same for the same seed. */
import { DEFAULT_LINKS, GUILD } from '../../../../machines/civ/guild/types.ts';
import { HOUR_MS, IMPORT_CHUNK_SIZE } from '../../../../machines/civ/rules/limits.ts';
import { NATION_IDS } from '../../../../machines/civ/rules/nations.ts';
import { VICTORIES } from '../../../../machines/civ/rules/result.ts';
import { Dice } from '../../../../machines/kit/dice.ts';

const DAY_MS = 24 * HOUR_MS;

export const callerOf = ({ id, name }, isAdmin = false) => ({ id, name, isAdmin, roleIds: [] });

/** Fails on a refusal, so that a test cannot go on from a scene that was never set. */
export async function tell(world, to, event) {
  const { status, facts } = await world.submit({ to, event }, { cause: 'test' });
  const refusal = facts.find(({ type }) => type === 'refused');
  if (status !== 'applied' || refusal) throw new Error(`${event.type}: ${refusal?.reason ?? status}`);
  return facts;
}

export function setUp(world, changes = {}) {
  const settings = {
    name: 'Dnipro League',
    gatheringChannelId: '1',
    historyChannelId: '2',
    language: 'en',
    timeZone: 'UTC',
    moderatorRoleId: null,
    notifyRoleId: null,
    site: true,
    links: DEFAULT_LINKS,
    ...changes,
  };
  return tell(world, GUILD, { type: 'setup', by: callerOf({ id: '1', name: 'Admin' }, true), settings });
}

/** Finished games over a year and two seasons. Those earlier in `players` win more often. */
export function madeUpGames(players, count, untilMs) {
  const dice = new Dice(8930);
  return Array.from({ length: count }, (_, index) => {
    const mode = dice.oneIn(6) ? 'Duel' : 'FFA';
    const size = mode === 'Duel' ? 2 : Math.min(players.length, dice.pick([4, 5, 6, 6, 6]));
    const ranks = new Set();
    while (ranks.size < size) ranks.add(Math.floor(dice.fraction() ** 2 * players.length));
    const nations = dice.shuffle(NATION_IDS);
    const seats = [...ranks].map((rank) => {
      const { id, name } = players[rank];
      return { id, name, nation: nations.pop(), bans: nations.splice(0, dice.between(0, 2)) };
    });
    const winner = players[Math.min(dice.pick([...ranks]), dice.pick([...ranks]))];
    const day = Math.floor(untilMs / DAY_MS - 2 - (365 * (count - index)) / count);
    const startedMs = day * DAY_MS + (dice.between(8, 15) + dice.between(0, 7)) * HOUR_MS;
    return {
      number: index + 1,
      season: index < count / 2 ? 1 : 2,
      mode,
      type: dice.pick(['Vanilla', 'Patch', 'Patch', 'KEK']),
      status: 'finished',
      startedMs,
      endedMs: startedMs + dice.between(120, 420) * 60_000,
      seats,
      result: { winnerIds: [winner.id], victory: dice.pick(VICTORIES), turns: dice.between(80, 240) },
    };
  });
}

export async function importGames(world, players, games) {
  await tell(world, GUILD, { type: 'beginImport', lastNumber: games.length, season: 2 });
  const members = players.map(({ id, name }) => ({ id, name, seasons: [1, 2] }));
  for (let at = 0; at < members.length; at += IMPORT_CHUNK_SIZE) {
    await tell(world, GUILD, { type: 'importMembers', members: members.slice(at, at + IMPORT_CHUNK_SIZE) });
  }
  for (let at = 0; at < games.length; at += IMPORT_CHUNK_SIZE) {
    await tell(world, GUILD, {
      type: 'importGames',
      games: games.slice(at, at + IMPORT_CHUNK_SIZE),
      overwrite: false,
    });
  }
}
