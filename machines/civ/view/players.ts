/** What a ladder says about its players. */
import { achievementsOf } from '../rules/achievements.ts';
import { rankOf } from '../rules/rating.ts';
import { recordOf, type Outing } from '../rules/stats.ts';
import { titleOf } from '../rules/titles.ts';
import { newClimb, type Ladder } from './ladder.ts';
import type { CountedGame } from './summary.ts';
import type { PlayerStats, RatingChange, RatingPoint, Standing } from './types.ts';

export function standingsOf(ladder: Ladder, nameOf: (playerId: string) => string): Standing[] {
  return [...ladder.climbs]
    .filter(([, climb]) => climb.games > 0 || climb.hasOpening)
    .map(([id, { rating, games, wins }]) => ({
      id,
      name: nameOf(id),
      rating,
      rank: rankOf(rating),
      games,
      wins,
    }))
    .toSorted(
      (a, b) => b.rating - a.rating || b.wins - a.wins || a.games - b.games || (a.id < b.id ? -1 : 1),
    );
}

export function ratingChangesOf(ladder: Ladder, game: CountedGame): RatingChange[] {
  return game.seats.map(({ id, name }) => {
    const { played, ratings, startingRating } = ladder.climbs.get(id) ?? newClimb();
    const index = played.findLastIndex(({ number }) => number === game.number);
    return {
      id,
      name,
      before: ratings[index - 1] ?? startingRating,
      after: ratings[index] ?? startingRating,
    };
  });
}

export function ratingHistoryOf(ladder: Ladder, playerId: string): RatingPoint[] {
  const { played, ratings, rating } = ladder.climbs.get(playerId) ?? newClimb();
  return played.flatMap(({ mode, number, endedMs }, index) =>
    mode === 'FFA' ? { number, atMs: endedMs, rating: ratings[index] ?? rating } : [],
  );
}

/** `enrolledIds` are those who signed up for a game in the ladder's period, whether or not it came to a result. */
export function playerStatsOf(ladder: Ladder, playerId: string, enrolledIds: string[]): PlayerStats {
  const { played, ratings, rating, startingRating } = ladder.climbs.get(playerId) ?? newClimb();
  const outings = played.map((game) => outingOf(game, playerId));
  const record = recordOf(playerId, outings);
  const field = new Set([...enrolledIds, ...ladder.climbs.keys()]);
  const ahead = [...field].filter((id) => ladder.ratingOf(id) > rating);
  const peakRating = ratings.reduce((peak, each) => Math.max(peak, each), startingRating);
  return {
    ...record,
    title: titleOf(record),
    rating,
    rank: rankOf(rating),
    position: field.has(playerId) ? ahead.length + 1 : null,
    achievements: achievementsOf({ record, wins: outings.filter(({ won }) => won), peakRating }),
  };
}

function outingOf({ mode, seats, result }: CountedGame, playerId: string): Outing {
  const nation = seats.find(({ id }) => id === playerId)?.nation ?? null;
  return { mode, seats, nation, result, won: result.winnerIds.includes(playerId) };
}
