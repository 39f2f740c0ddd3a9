/** What a ladder says about its players. */
import { achievementsOf } from '../rules/achievements.ts';
import { rankOf, STARTING_RATING } from '../rules/rating.ts';
import { recordOf, type Outing } from '../rules/stats.ts';
import { titleOf } from '../rules/titles.ts';
import { isRated } from './ladder-game.ts';
import { newClimb, ratingOf, type Ladder } from './ladder.ts';
import type { CountedGame } from './summary.ts';
import type { PlayerStats, RatingChange, RatingPoint, Standing } from './types.ts';

/** Equal ratings go by more wins, then by fewer games. */
export function standingsOf(ladder: Ladder, nameOf: (playerId: string) => string): Standing[] {
  return [...ladder.climbs()]
    .filter(([, { games, opening }]) => games > 0 || opening)
    .map(([id, climb]) => {
      const rating = ratingOf(climb);
      return { id, name: nameOf(id), rating, rank: rankOf(rating), games: climb.games, wins: climb.wins };
    })
    .toSorted(
      (a, b) => b.rating - a.rating || b.wins - a.wins || a.games - b.games || (a.id < b.id ? -1 : 1),
    );
}

export function ratingChangesOf(ladder: Ladder, game: CountedGame): RatingChange[] {
  const climbs = ladder.climbs();
  return game.seats.map(({ id, name }) => {
    const { played, ratings } = climbs.get(id) ?? newClimb();
    const index = played.lastIndexOf(game);
    const [before = STARTING_RATING, after = before] = ratings.slice(index, index + 2);
    return { id, name, before, after };
  });
}

export function ratingHistoryOf(ladder: Ladder, playerId: string): RatingPoint[] {
  const { played, ratings } = ladder.climbs().get(playerId) ?? newClimb();
  return played.flatMap((game, index) =>
    isRated(game)
      ? { number: game.number, atMs: game.endedMs, rating: ratings[index + 1] ?? STARTING_RATING }
      : [],
  );
}

/** `enrolledIds` are those who signed up for a game in the ladder's period, whether or not it came to a result. */
export function playerStatsOf(ladder: Ladder, playerId: string, enrolledIds: string[]): PlayerStats {
  const climbs = ladder.climbs();
  const climb = climbs.get(playerId) ?? newClimb();
  const rating = ratingOf(climb);
  const outings = climb.played.map((game) => outingOf(game, playerId));
  const record = recordOf(playerId, outings);
  const field = new Set([...enrolledIds, ...climbs.keys()]);
  const ahead = [...field].filter((id) => ratingOf(climbs.get(id)) > rating);
  const peakRating = climb.ratings.reduce((peak, each) => Math.max(peak, each));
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
