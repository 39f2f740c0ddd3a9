/** Which rows make one game. */
import { readInteger } from './cells.ts';
import { quote, type Findings } from './findings.ts';
import { GameRows } from './game-rows.ts';
import type { Row } from './table.ts';
import { answerNamed, modeNamed, placeNamed, totalNamed, type Column } from './words.ts';

export const MAX_GAME_NUMBER = 999_999;

const TIME_COLUMNS: readonly Column[] = ['date', 'clock', 'started', 'finished'];
const GAME_COLUMNS: readonly Column[] = ['season', 'mode', 'type', 'victory', 'turns', 'winner_name'];

export function groupByGame(all: readonly Row[], findings: Findings): GameRows[] {
  const isNumbered = all.some(({ cells }) => cells.game !== undefined && !totalNamed(cells.game));
  const keyOf = (row: Row | undefined): string => (isNumbered ? (row?.cells.game ?? '') : timeOf(row));
  // Where cells are merged, a row without a number or a date goes on with the game above it.
  const isMerged = !all.some((row, index) => keyOf(row) !== '' && keyOf(row) === keyOf(all[index - 1]));

  const rows = all.filter((row) => {
    const isKept = !isRemark(row, isMerged || keyOf(row) !== '');
    const text = quote(Object.values(row.cells).join(' '));
    if (!isKept) findings.warn(row.line, (say) => say('skippedRow', { text }));
    return isKept;
  });
  if (isNumbered) return byNumber(rows, findings);
  const groups = rows[0]?.seats ? rows.map((row) => [row]) : byDate(rows, findings);
  return groups.map((group) => {
    const game = new GameRows(undefined, group[0]?.line ?? 0, findings);
    for (const row of group) game.add(row);
    return game;
  });
}

/** A subheading, a total or a note: it has neither a game's number nor anything of a seat. */
function isRemark({ cells, seats }: Row, mayBeSeat: boolean): boolean {
  if (cells.player_id !== undefined) return false;
  const isNumbered = /^\d+$/.test(cells.game ?? '');
  const [first = ''] = [...Object.values(cells), ...(seats ?? []).map(({ player }) => player)];
  const isTotal = totalNamed(first) && !TIME_COLUMNS.some((column) => /\d/.test(cells[column] ?? ''));
  // A row of totals may add up the games' numbers too. Only a seat has both a number and a player.
  if (isTotal && !(isNumbered && cells.player !== undefined)) return true;
  if (isNumbered) return false;
  if (seats) return seats.length === 0 || (seats.length === 1 && Object.keys(cells).length === 0);
  if (cells.player === undefined) return cells.nation === undefined;
  return !mayBeSeat && Object.keys(cells).length === 1;
}

function byNumber(rows: readonly Row[], findings: Findings): GameRows[] {
  const games = new Map<number, GameRows>();
  let game: GameRows | undefined;
  for (const row of rows) {
    const {
      line,
      cells: { game: text },
      seats,
    } = row;
    if (seats) game = undefined;
    if (text !== undefined) {
      const number = findings.attempt(line, () => readInteger('game', text, 1, MAX_GAME_NUMBER));
      game = number === undefined ? undefined : (games.get(number) ?? new GameRows(number, line, findings));
      if (game && number) games.set(number, game);
    } else if (!game) {
      findings.error(line, (say) => say('noNumber'));
    }
    const earlier = seats && game?.rows.length ? game : undefined;
    if (earlier)
      findings.error(line, (say) => say('numberTwice', { game: earlier.name(say), line: earlier.line }));
    else game?.add(row);
  }
  return [...games.values()];
}

/** The rows of one date are one game if they can be. If not, the sheet has to show where each begins. */
function byDate(rows: readonly Row[], findings: Findings): Row[][] {
  const days = new Map<string, Row[][]>();
  let run: Row[] | undefined;
  for (const row of rows) {
    const time = timeOf(row);
    if (time !== '' && !(run && continues(run, row))) {
      const runs = days.get(time) ?? [];
      days.set(time, runs);
      runs.push((run = []));
    }
    if (run) run.push(row);
    else findings.error(row.line, (say) => say('noDate'));
  }
  return [...days.values()]
    .flatMap((runs) => (isOneGame(runs.flat()) ? [runs.flat()] : runs))
    .filter((game) => {
      const isClear = isOneGame(game);
      if (!isClear) findings.error(game[0]?.line ?? 0, (say) => say('runTogether'));
      return isClear;
    })
    .toSorted(([a], [b]) => (a?.line ?? 0) - (b?.line ?? 0));
}

function continues(run: Row[], row: Row): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || row.followsGap || timeOf(last) !== timeOf(row)) return false;
  const placesBeginAgain = placeOf(first) === 1 && placeOf(row) === 1 && (placeOf(last) ?? 0) > 1;
  return (isTeams(first) || !placesBeginAgain) && agrees([first, last, row]);
}

function isOneGame(rows: Row[]): boolean {
  const players = new Set(rows.map(({ cells }) => cells.player_id ?? cells.player?.toLowerCase()));
  const winners = rows.filter((row) => placeOf(row) === 1 || answerNamed(row.cells.winner ?? '') === 'yes');
  return players.size === rows.length && agrees(rows) && (winners.length <= 1 || rows.some(isTeams));
}

function agrees(rows: Row[]): boolean {
  const areAlike = (texts: (string | undefined)[]): boolean =>
    new Set(texts.flatMap((text) => text?.toLowerCase() ?? [])).size <= 1;
  const winnerNames = rows.map(({ cells: { winner } }) => (answerNamed(winner ?? '') ? undefined : winner));
  return (
    GAME_COLUMNS.every((column) => areAlike(rows.map(({ cells }) => cells[column]))) &&
    (areAlike(winnerNames) || rows.some(isTeams))
  );
}

function timeOf(row: Row | undefined): string {
  return TIME_COLUMNS.flatMap((column) => row?.cells[column] ?? []).join(' ');
}

function placeOf({ cells }: Row): number | undefined {
  return placeNamed(cells.place ?? '');
}

function isTeams({ cells }: Row): boolean {
  return modeNamed(cells.mode ?? '') === 'Teams';
}
