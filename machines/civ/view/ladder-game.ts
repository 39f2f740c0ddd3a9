import { countedSeats, type CountedGame } from './summary.ts';

/** What the fold of ratings needs of a game. It is small, since reaching into 20,000 games is what takes the time. */
export interface LadderGame extends Pick<CountedGame, 'number' | 'season' | 'endedMs'> {
  game: CountedGame;
  playerIds: string[];
  /** The winner's seat, or nothing in a game that is not rated. */
  winner: number | undefined;
}

export function ladderGameOf(game: CountedGame, shareId: (playerId: string) => string): LadderGame {
  const { number, season, endedMs, result } = game;
  const playerIds = countedSeats(game).map(({ id }) => shareId(id));
  const winner = isRated(game) ? playerIds.findIndex((id) => id === result.winnerIds[0]) : undefined;
  return { number, season, endedMs, game, playerIds, winner };
}

export function isRated({ mode }: CountedGame): boolean {
  return mode === 'FFA';
}

/** In order of finishing. Sheets often give only the day, so the number settles ties. */
export function byFinish(a: LadderGame, b: LadderGame): number {
  return a.endedMs - b.endedMs || a.number - b.number;
}
