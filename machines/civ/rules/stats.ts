/** What one player's finished games say about them. */
import type { Person } from './authority.ts';
import type { Mode } from './modes.ts';
import type { NationId } from './nations.ts';
import { RECORDED_VICTORIES, type RecordedVictory, type Result } from './result.ts';

const MIN_GAMES_FOR_BEST_NATION = 3;
const MIN_GAMES_FOR_RELATION = 5;

/** A finished game from one player's side. */
export interface PlayedGame {
  mode: Mode;
  seats: readonly Person[];
  nation: NationId | null;
  won: boolean;
  result: Result;
}

export interface Score {
  games: number;
  wins: number;
  /** From 0 to 1, and 0 without games. */
  winRate: number;
}

export interface NationScore extends Score {
  nation: NationId;
}

/** The games shared with another player: `wins` are ours, and `losses` those that the other one won. */
export interface Relation extends Person, Score {
  losses: number;
}

export interface PlayerRecord extends Score {
  /** Wins in a row, or games without one, up to the latest game. */
  streak: { won: boolean; length: number } | null;
  bestStreak: number;
  favouriteNation: NationScore | null;
  bestNation: NationScore | null;
  /** The most played first. */
  nations: NationScore[];
  /** The commonest first, without the types that they never won by. `share` is of the wins whose type is known. */
  victories: { victory: RecordedVictory; wins: number; share: number }[];
  partner: Relation | null;
  nemesis: Relation | null;
  victim: Relation | null;
}

/** `played` are in order of finishing. */
export function recordOf(playerId: string, played: readonly PlayedGame[]): PlayerRecord {
  const wins = played.filter(({ won }) => won);
  const nations = nationScores(played);
  const proven = nations.filter(({ games }) => games >= MIN_GAMES_FOR_BEST_NATION);
  return {
    ...score(played.length, wins.length),
    ...streaks(played),
    favouriteNation: nations[0] ?? null,
    bestNation: best(proven, ({ winRate }) => winRate),
    nations,
    victories: victoryShares(wins),
    ...closestRelations(relations(playerId, played)),
  };
}

export function score(games: number, wins: number): Score {
  return { games, wins, winRate: games === 0 ? 0 : wins / games };
}

function streaks(played: readonly PlayedGame[]): Pick<PlayerRecord, 'streak' | 'bestStreak'> {
  let won = false;
  let length = 0;
  let bestStreak = 0;
  for (const game of played) {
    length = game.won === won ? length + 1 : 1;
    won = game.won;
    if (won) bestStreak = Math.max(bestStreak, length);
  }
  return { streak: length === 0 ? null : { won, length }, bestStreak };
}

function nationScores(played: readonly PlayedGame[]): NationScore[] {
  const scores = new Map<NationId, Score>();
  for (const { nation, won } of played) {
    if (nation === null) continue;
    const { games = 0, wins = 0 } = scores.get(nation) ?? {};
    scores.set(nation, score(games + 1, wins + Number(won)));
  }
  return [...scores]
    .map(([nation, each]) => ({ nation, ...each }))
    .toSorted((a, b) => b.games - a.games || b.wins - a.wins);
}

function victoryShares(wins: readonly PlayedGame[]): PlayerRecord['victories'] {
  const known = wins.filter(({ result }) => result.victory !== null);
  return RECORDED_VICTORIES.map((victory) => {
    const count = wins.filter(({ result }) => result.victory === victory).length;
    return { victory, wins: count, share: count / known.length };
  })
    .filter((each) => each.wins > 0)
    .toSorted((a, b) => b.wins - a.wins);
}

/** The most games together first, which is also how ties are settled. */
function relations(playerId: string, played: readonly PlayedGame[]): Relation[] {
  const others = new Map<string, Omit<Relation, 'winRate'>>();
  for (const { seats, won, result } of played) {
    for (const { id, name } of seats) {
      if (id === playerId) continue;
      const other = others.get(id) ?? { id, name, games: 0, wins: 0, losses: 0 };
      if (other.games === 0) others.set(id, other);
      other.name = name;
      other.games++;
      if (won) other.wins++;
      else if (result.winnerIds.includes(id)) other.losses++;
    }
  }
  return [...others.values()]
    .filter(({ games }) => games >= MIN_GAMES_FOR_RELATION)
    .map((other) => ({ ...other, ...score(other.games, other.wins) }))
    .toSorted((a, b) => b.games - a.games || (a.id < b.id ? -1 : 1));
}

function closestRelations(all: readonly Relation[]): Pick<PlayerRecord, 'partner' | 'nemesis' | 'victim'> {
  const rivals = all.filter(({ wins, losses }) => wins + losses >= MIN_GAMES_FOR_RELATION);
  const stronger = rivals.filter(({ wins, losses }) => losses > wins);
  const weaker = rivals.filter(({ wins, losses }) => wins > losses);
  return {
    partner: all[0] ?? null,
    nemesis: best(stronger, ({ wins, losses }) => losses / (wins + losses)),
    victim: best(weaker, ({ wins, losses }) => wins / (wins + losses)),
  };
}

/** The first of those that measure highest. */
function best<T>(candidates: readonly T[], measure: (candidate: T) => number): T | null {
  return candidates.toSorted((a, b) => measure(b) - measure(a))[0] ?? null;
}
