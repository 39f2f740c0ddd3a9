/** Numbers for a sheet that has none, such that importing it again finds its games instead of doubling them. */
import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../../../machines/civ/game/types.ts';
import { isAnonymous } from '../../../../machines/civ/rules/authority.ts';
import { gameRecordOf } from '../../../../machines/civ/view/summary.ts';
import type { GameSummary, LeagueView } from '../../../../machines/civ/view/types.ts';
import type { Findings } from './findings.ts';
import { MAX_GAME_NUMBER } from './grouping.ts';
import type { SheetGame } from './history.ts';

type Contents = Omit<GameRecord, 'number' | 'season'>;

/** Sorting a sheet by another column changes the order of the seats, and not the game. */
export function isSameGame(...games: [Contents, Contents]): boolean {
  const [one, other] = games.map(({ mode, type, status, startedMs, endedMs, seats, result }) => [
    [mode, type, status, startedMs, endedMs],
    seats.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    result && { ...result, winnerIds: result.winnerIds.toSorted() },
  ]);
  return isDeepStrictEqual(one, other);
}

/** New games go on from `lastNumber`, by date and then by row. */
export function numberGames(
  sheet: readonly SheetGame[],
  view: LeagueView,
  lastNumber: number,
  findings: Findings,
): Map<SheetGame, number> {
  const games = sheet
    .filter(({ number }) => number === undefined)
    .toSorted((a, b) => a.startedMs - b.startedMs || a.line - b.line);
  if (games.length === 0) return new Map();

  const numbers = matchStored(games, view);
  matchReseated(games, view, numbers);
  const unmatched = games.filter((game) => !numbers.has(game));
  let number = lastNumber;
  for (const game of unmatched) {
    do number++;
    while (view.summary(number));
    numbers.set(game, number);
  }
  if (number > MAX_GAME_NUMBER) findings.fatal(0, (say) => say('noNumbersLeft', { limit: MAX_GAME_NUMBER }));
  const first = unmatched[0] && numbers.get(unmatched[0]);
  if (first) findings.assume((say) => say('assumedNumbers', { count: unmatched.length, first }));
  return numbers;
}

/** A stored game with the same start and players is the same game. Exact matches are paired first. */
function matchStored(games: readonly SheetGame[], view: LeagueView): Map<SheetGame, number> {
  const keyOf = ({ startedMs, seats }: Contents): string =>
    `${startedMs} ${seats
      .map(({ id }) => id)
      .toSorted()
      .join()}`;
  const stored = new Map<string, GameRecord[]>();
  for (const summary of view.games().games.toReversed()) {
    const record = gameRecordOf(summary);
    if (!record) continue;
    const key = keyOf(record);
    const alike = stored.get(key) ?? [];
    alike.push(record);
    stored.set(key, alike);
  }
  const numbers = new Map<SheetGame, number>();
  for (const matches of [isSameGame, (): boolean => true]) {
    for (const game of games.filter((each) => !numbers.has(each))) {
      const candidates = stored.get(keyOf(game)) ?? [];
      const index = candidates.findIndex((candidate) => matches(candidate, game));
      for (const { number } of index < 0 ? [] : candidates.splice(index, 1)) numbers.set(game, number);
    }
  }
  return numbers;
}

/** So is one whose players have since been erased or corrected. The sheet would bring it in a second time. */
function matchReseated(games: readonly SheetGame[], view: LeagueView, numbers: Map<SheetGame, number>): void {
  const taken = new Set(numbers.values());
  const reseated = view
    .games()
    .games.filter(
      ({ number, seats, replacedIds }) => !taken.has(number) && (replacedIds ?? seats.some(isAnonymous)),
    );
  for (const game of games.filter((each) => !numbers.has(each))) {
    const index = reseated.findIndex((stored) => couldHaveBeen(stored, game));
    for (const { number } of index < 0 ? [] : reseated.splice(index, 1)) numbers.set(game, number);
  }
}

function couldHaveBeen({ startedMs, seats, replacedIds = [] }: GameSummary, game: Contents): boolean {
  if (startedMs !== game.startedMs || seats.length !== game.seats.length) return false;
  const known = new Set([...seats.map(({ id }) => id), ...replacedIds]);
  return game.seats.filter(({ id }) => !known.has(id)).length <= seats.filter(isAnonymous).length;
}
