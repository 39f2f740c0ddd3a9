/** An import in two halves: check all of it, then write it a chunk at a time. */
import { createHash } from 'node:crypto';
import { GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import { mergedPlayers } from '../../../../machines/civ/member/merge.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { IMPORT_CHUNK_SIZE } from '../../../../machines/civ/rules/limits.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';
import { sheetWords, type Say } from '../locales/sheets/index.ts';
import { Findings } from './findings.ts';
import type { Calendar } from './game-times.ts';
import { HISTORY_NEEDS, readHistory } from './history.ts';
import { openTable } from './open.ts';
import type { DateOrder } from './options.ts';
import { planImport, type Plan, type Sheet } from './plan.ts';
import { NICKNAME_NEEDS, readNicknames, Roster } from './roster.ts';
import { readSeasonDetails } from './seasons.ts';
import { readStandings, STANDINGS_NEEDS } from './standings.ts';
import { missingColumns, requireColumns, type Row, type Table } from './table.ts';
import { openingNamed, SEASON_STATUS } from './words.ts';

export interface SheetFile {
  name: string;
  bytes: Buffer;
}

export interface ImportOptions {
  /** Maps nicknames to ids. */
  players?: SheetFile;
  /** The sheet holds standings. One with a rating column and nothing of games is taken for that anyway. */
  ratings?: boolean;
  overwrite?: boolean;
  /** Which of a workbook's sheets. */
  sheet?: string;
  encoding?: string;
  timeZone?: string;
  dateOrder?: DateOrder;
  language?: Locale;
  maxUnpackedMib?: number;
}

export interface CheckedImport extends Plan {
  source: string;
  overwrite: boolean;
  assumptions: string[];
  warnings: string[];
  say: Say;
}

export type League = World<CivProtocol>;

/** Throws a Problem that lists everything wrong with the files. It writes nothing. */
export async function checkImport(
  league: League,
  file: SheetFile,
  options: ImportOptions = {},
): Promise<CheckedImport> {
  const { players, overwrite = false, ratings, dateOrder, language = 'en' } = options;
  const say = sheetWords[language];
  const [findings, mapFindings] = [new Findings(file.name, say), new Findings(players?.name ?? '', say)];
  const map =
    players &&
    (await openTable(players.bytes, mapFindings, { ...options, sheet: undefined, kinds: [NICKNAME_NEEDS] }));
  const nicknames = map && readNicknames(map, mapFindings);
  const kinds = ratings ? [STANDINGS_NEEDS] : [HISTORY_NEEDS, STANDINGS_NEEDS];
  const table = await openTable(file.bytes, findings, { ...options, kinds });

  const server = await league.read(({ view, wallMs }) => ({
    timeZone: view.timeZone,
    nowMs: wallMs,
    heirs: new Map(mergedPlayers(view).map(({ former, heir }) => [former.id, heir])),
  }));
  const roster = new Roster(table.rows, findings, { nicknames, heirs: server.heirs });
  const calendar = { nowMs: server.nowMs, timeZone: options.timeZone ?? server.timeZone, dateOrder };
  const holdsGames = !ratings && isHistory(table);
  const contents = holdsGames
    ? readGames(table, roster, calendar, findings)
    : readRatings(table, roster, findings);
  roster.report();
  findings.throwIfAny();
  if (contents.games.length + contents.standings.length === 0)
    findings.fatal(table.headerLine, () => say(holdsGames ? 'noGames' : 'noRatings'));

  const source = createHash('sha256').update(file.bytes).digest('base64url');
  const plan = await league.read(({ view }) =>
    planImport({ ...contents, source }, { view, overwrite, findings }),
  );
  findings.throwIfAny();
  if (contents.games.some(({ season }) => season === undefined))
    findings.warn(0, () => say('noSeasonColumn', { season: plan.season }));
  const warnings = [...mapFindings.warnings, ...findings.warnings];
  return { ...plan, source, overwrite, assumptions: findings.assumptions, warnings, say };
}

function isHistory({ columns }: Table): boolean {
  return !columns.has('rating') || columns.has('game') || missingColumns(columns, HISTORY_NEEDS).length === 0;
}

/** Among the rows of its games, an export has one for each opening rating, and for each empty season of note. */
function readGames(
  table: Table,
  roster: Roster,
  calendar: Calendar,
  findings: Findings,
): Omit<Sheet, 'source'> {
  requireColumns(table, HISTORY_NEEDS, findings);
  const isOpening = ({ cells }: Row): boolean =>
    cells.rating !== undefined && openingNamed(cells.status ?? '') !== undefined;
  return {
    games: readHistory(
      { ...table, rows: table.rows.filter((row) => !isOpening(row) && row.cells.status !== SEASON_STATUS) },
      roster,
      calendar,
      findings,
    ),
    standings: readStandings(table.rows.filter(isOpening), roster, findings, { hasSeasons: true }),
    seasons: readSeasonDetails(table.rows, findings),
  };
}

function readRatings(table: Table, roster: Roster, findings: Findings): Omit<Sheet, 'source'> {
  requireColumns(table, STANDINGS_NEEDS, findings);
  if (!table.columns.has('games')) findings.warn(0, (say) => say('noGamesColumn'));
  const standings = readStandings(table.rows, roster, findings, { hasSeasons: false });
  return { games: [], standings, seasons: { details: [], current: 1 } };
}

export interface Writing {
  /** The moderator, unless it is the operator's doing. */
  by?: Person;
  cause?: string;
  onProgress?: (done: number) => void;
}

/** Each chunk is one turn, so play goes on between them, and an interrupted import leaves only whole games. */
export async function writeImport(
  league: League,
  { games, members, season, seasonDetails, lastNumber, source, overwrite, say }: CheckedImport,
  { by, cause = 'import', onProgress }: Writing = {},
): Promise<void> {
  // An import that changes nothing must not take the place of the last one, which can be taken back.
  if (games.length + members.length + seasonDetails.length === 0) return;
  const taken: number[] = [];
  let written = 0;
  const write = async (event: GuildEvent, count = 0): Promise<void> => {
    const { facts } = await league.submit({ to: GUILD, event }, { cause });
    taken.push(...facts.flatMap((fact) => (fact.type === 'numbersTaken' ? fact.numbers : [])));
    written += count;
    onProgress?.(written);
  };

  await write({ type: 'beginImport', lastNumber, season, seasonDetails, source, by });
  for (const chunk of chunksOf(members)) await write({ type: 'importMembers', members: chunk }, chunk.length);
  for (const chunk of chunksOf(games))
    await write({ type: 'importGames', games: chunk, overwrite }, chunk.length);
  await write({ type: 'ratingsChanged' });

  const [number] = taken;
  if (number) throw new Problem(say('numberTaken', { count: taken.length, number }));
}

export function* chunksOf<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += IMPORT_CHUNK_SIZE)
    yield items.slice(start, start + IMPORT_CHUNK_SIZE);
}

/** The report, line by line. */
export function describeImport(checked: CheckedImport, isDryRun: boolean): string[] {
  const { tallies, players, season, lastNumber, assumptions, say } = checked;
  const counts = (['games', 'ratings'] as const).flatMap((subject) => {
    const { added, replaced, unchanged } = tallies[subject];
    if (added + replaced + unchanged === 0) return [];
    const imported = say('imported', { isDryRun, what: say(subject, { count: added + replaced }) });
    const overwriting = replaced > 0 ? say('overwriting', { count: replaced }) : '';
    return `${imported}${overwriting}${unchanged > 0 ? say('alreadyThere', { count: unchanged }) : ''}.`;
  });
  return [
    ...counts,
    `${say('players', { count: players })} ${say('afterwards', { isDryRun, season, number: lastNumber + 1 })}`,
    ...(assumptions.length > 0 ? [say('assumed'), ...assumptions.map((text) => `- ${text}`)] : []),
    ...(isDryRun ? [say('nothingWritten')] : []),
  ];
}
