import type { GameRecord } from '../../../machines/civ/game/types.ts';
import { DEFAULT_LINKS, type Settings } from '../../../machines/civ/guild/types.ts';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import { NATION_IDS } from '../../../machines/civ/rules/nations.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function person(number: number, name = `Player ${number}`): Caller {
  return { id: `1000000000000${String(number).padStart(4, '0')}1`, name, isAdmin: false, roleIds: [] };
}

export const orion = person(1, 'Orion');
export const vega = person(2, 'Vega');
export const zoria = person(3, 'Зоря');
export const kai = person(4, 'Kai');
export const stranger = { ...person(90, 'Stranger'), roleIds: ['other-role'] };
export const moderator = { ...person(91, 'Moderator'), roleIds: ['moderators'] };
export const admin = { ...person(92, 'Admin'), isAdmin: true };
export const trio = [orion, vega, zoria];

export const SETTINGS: Settings = {
  name: 'League',
  gatheringChannelId: 'gatherings',
  historyChannelId: 'history',
  language: 'uk',
  timeZone: 'Europe/Kyiv',
  moderatorRoleId: 'moderators',
  notifyRoleId: 'players',
  site: false,
  links: DEFAULT_LINKS,
};

/** A game of three hours on day `number` of 2025, which the first of the players won. */
export function record(number: number, players: Caller[], changes: Partial<GameRecord> = {}): GameRecord {
  const startedMs = Date.UTC(2025, 0, number, 18);
  return {
    number,
    season: 1,
    mode: players.length === 2 ? 'Duel' : 'FFA',
    type: 'Patch',
    status: 'finished',
    startedMs,
    endedMs: startedMs + 3 * HOUR_MS,
    seats: players.map(({ id, name }, seat) => ({ id, name, nation: NATION_IDS[seat]!, bans: [] })),
    result: { winnerIds: [players[0]!.id], victory: 'science', turns: 150 },
    ...changes,
  };
}
