/** From the top down: a player has the first title whose games and wins they have reached. */
const TITLE_LADDER = [
  { title: 'deity', games: 100, wins: 50 },
  { title: 'immortal', games: 60, wins: 25 },
  { title: 'emperor', games: 40, wins: 15 },
  { title: 'king', games: 20, wins: 7 },
  { title: 'prince', games: 10, wins: 3 },
  { title: 'warlord', games: 5, wins: 1 },
  { title: 'chieftain', games: 1, wins: 0 },
  { title: 'settler', games: 0, wins: 0 },
] as const;

export type Title = (typeof TITLE_LADDER)[number]['title'];

export function titleOf({ games, wins }: { games: number; wins: number }): Title {
  return TITLE_LADDER.find((step) => games >= step.games && wins >= step.wins)?.title ?? 'settler';
}
