import { NATION_IDS, type NationId } from '../rules/nations.ts';
import { score } from '../rules/stats.ts';
import type { LocalCalendar } from '../rules/time-zones.ts';
import type { CountedGame } from './summary.ts';
import type { LeagueStats } from './types.ts';

/** The fold of results into the league's statistics. They are sums, so a game can be taken out again. */
export class Totals {
  readonly #calendar: LocalCalendar;
  readonly #nations = new Map<NationId | null, { picks: number; bans: number; wins: number }>(
    NATION_IDS.map((nation) => [nation, { picks: 0, bans: 0, wins: 0 }]),
  );
  readonly #victories: LeagueStats['victories'] = {
    domination: 0,
    science: 0,
    diplomacy: 0,
    culture: 0,
    concession: 0,
    time: 0,
  };
  readonly #byWeekday = Array.from({ length: 7 }, () => 0);
  readonly #byHour = Array.from({ length: 24 }, () => 0);
  #games = 0;
  #turns = 0;
  #gamesWithTurns = 0;
  #timedGames = 0;
  #durationMs = 0;

  constructor(games: CountedGame[], calendar: LocalCalendar) {
    this.#calendar = calendar;
    for (const game of games) this.add(game);
  }

  add(game: CountedGame): void {
    this.#count(game, 1);
  }

  remove(game: CountedGame): void {
    this.#count(game, -1);
  }

  #count({ seats, result, startedMs, endedMs }: CountedGame, times: 1 | -1): void {
    this.#games += times;
    if (result.victory) this.#victories[result.victory] += times;
    if (result.turns !== null) {
      this.#gamesWithTurns += times;
      this.#turns += times * result.turns;
    }

    const { weekday, hour } = this.#calendar.at(startedMs);
    this.#byWeekday[weekday] = (this.#byWeekday[weekday] ?? 0) + times;
    // A sheet that gives only the day says nothing of the hour or the length.
    if (endedMs > startedMs) {
      this.#byHour[hour] = (this.#byHour[hour] ?? 0) + times;
      this.#timedGames += times;
      this.#durationMs += times * (endedMs - startedMs);
    }

    for (const { id, nation, bans } of seats) {
      const picked = this.#nations.get(nation);
      if (picked) picked.picks += times;
      if (picked && result.winnerIds.includes(id)) picked.wins += times;
      for (const ban of bans) {
        const banned = this.#nations.get(ban);
        if (banned) banned.bans += times;
      }
    }
  }

  stats(): LeagueStats {
    const nations = NATION_IDS.map((nation) => {
      const { picks = 0, bans = 0, wins = 0 } = this.#nations.get(nation) ?? {};
      return { nation, picks, bans, wins, winRate: score(picks, wins).winRate };
    });
    return {
      games: this.#games,
      nations: nations.toSorted((a, b) => b.picks - a.picks || b.bans - a.bans),
      victories: { ...this.#victories },
      byWeekday: [...this.#byWeekday],
      byHour: [...this.#byHour],
      averageDurationMs: this.#timedGames === 0 ? null : this.#durationMs / this.#timedGames,
      averageTurns: this.#gamesWithTurns === 0 ? null : this.#turns / this.#gamesWithTurns,
    };
  }
}
