import type { GameRecord } from '../../../machines/civ/game/types.ts';
import type { Person } from '../../../machines/civ/rules/authority.ts';
import { MODE_LIMITS, PLAYABLE_TYPES } from '../../../machines/civ/rules/modes.ts';
import { NATION_IDS } from '../../../machines/civ/rules/nations.ts';
import { VICTORIES } from '../../../machines/civ/rules/result.ts';
import { Dice } from '../../../machines/kit/dice.ts';

const PAST_GAMES = 24;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A few made-up weeks of play, so that ratings, statistics and the site have something to show. */
export function pastGames(people: Person[], nowMs: number): GameRecord[] {
  const dice = new Dice(5);
  const midnightMs = nowMs - (nowMs % DAY_MS);
  return Array.from({ length: PAST_GAMES }, (_, index) => {
    const mode = dice.oneIn(6) ? 'Duel' : 'FFA';
    const { minPlayers, maxPlayers } = MODE_LIMITS[mode];
    const players = dice.shuffle(people).slice(0, dice.between(minPlayers, maxPlayers));
    const nations = dice.shuffle(NATION_IDS);
    const startedMs = midnightMs - (PAST_GAMES + 1 - index) * DAY_MS + dice.between(14, 20) * HOUR_MS;
    const turns = dice.between(90, 260);
    return {
      number: index + 1,
      season: 1,
      mode,
      type: dice.pick(PLAYABLE_TYPES),
      status: 'finished',
      startedMs,
      endedMs: startedMs + turns * 80_000,
      seats: players.map((player) => ({
        ...player,
        nation: nations.pop() ?? null,
        bans: nations.splice(0, 1),
      })),
      result: { winnerIds: [dice.pick(players).id], victory: dice.pick(VICTORIES), turns },
    };
  });
}
