/** What a ladder says about its players. */
import { achievementsOf } from '../rules/achievements.ts';
import { rankOf, STARTING_RATING } from '../rules/rating.ts';
import { recordOf, type PlayedGame } from '../rules/stats.ts';
import { titleOf } from '../rules/titles.ts';
import { isRated } from './ladder-game.ts';
import { newCareer, ratingOf, type Ladder } from './ladder.ts';
import { countedSeats, type CountedGame } from './summary.ts';
import type { PlayerStats, RatingChange, RatingPoint, Standing } from './types.ts';

/** Equal ratings go by more wins, then by fewer games. */
export function standingsOf(ladder: Ladder, nameOf: (playerId: string) => string): Standing[] {
  return [...ladder.careers()]
    .filter(([, { games, opening }]) => games > 0 || opening)
    .map(([id, career]) => {
      const rating = ratingOf(career);
      return { id, name: nameOf(id), rating, rank: rankOf(rating), games: career.games, wins: career.wins };
    })
    .toSorted(
      (a, b) => b.rating - a.rating || b.wins - a.wins || a.games - b.games || (a.id < b.id ? -1 : 1),
    );
}

export function ratingChangesOf(ladder: Ladder, game: CountedGame): RatingChange[] {
  const careers = ladder.careers();
  return countedSeats(game).map(({ id, name }) => {
    const { played, ratings } = careers.get(id) ?? newCareer();
    const index = played.lastIndexOf(game);
    const [before = STARTING_RATING, after = before] = ratings.slice(index, index + 2);
    return { id, name, before, after };
  });
}

export function ratingHistoryOf(ladder: Ladder, playerId: string): RatingPoint[] {
  const { played, ratings } = ladder.careers().get(playerId) ?? newCareer();
  return played.flatMap((game, index) =>
    isRated(game)
      ? { number: game.number, atMs: game.endedMs, rating: ratings[index + 1] ?? STARTING_RATING }
      : [],
  );
}

/** `enrolledIds` are those who signed up for a game in the ladder's period, whether or not it came to a result. */
export function playerStatsOf(ladder: Ladder, playerId: string, enrolledIds: string[]): PlayerStats {
  const careers = ladder.careers();
  const career = careers.get(playerId) ?? newCareer();
  const rating = ratingOf(career);
  const played = career.played.map((game) => playedBy(game, playerId));
  const record = recordOf(playerId, played);
  const field = new Set([...enrolledIds, ...careers.keys()]);
  const ahead = [...field].filter((id) => ratingOf(careers.get(id)) > rating);
  const peakRating = career.ratings.reduce((peak, each) => Math.max(peak, each));
  return {
    ...record,
    title: titleOf(record),
    rating,
    rank: rankOf(rating),
    position: field.has(playerId) ? ahead.length + 1 : null,
    achievements: achievementsOf({ record, wins: played.filter(({ won }) => won), peakRating }),
  };
}

function playedBy(game: CountedGame, playerId: string): PlayedGame {
  const { mode, result } = game;
  const seats = countedSeats(game);
  const nation = seats.find(({ id }) => id === playerId)?.nation ?? null;
  return { mode, seats, nation, result, won: result.winnerIds.includes(playerId) };
}
