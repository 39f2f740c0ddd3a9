/** An import in two halves: check all of it, then write it a chunk at a time. */
import { GUILD, type GuildEvent } from '../../../../machines/civ/guild/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { IMPORT_CHUNK_SIZE } from '../../../../machines/civ/rules/limits.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';
import { Findings } from './findings.ts';
import { readHistory } from './history.ts';
import type { DateOrder } from './options.ts';
import { planHistory, planStandings, type Plan } from './plan.ts';
import { readNicknames, Roster } from './roster.ts';
import { readStandings } from './standings.ts';
import { readTable, type Table } from './table.ts';
import { decode } from './text.ts';

export interface SheetFile {
  name: string;
  bytes: Buffer;
}

export interface ImportOptions {
  /** Maps nicknames to ids. */
  players?: SheetFile;
  /** The sheet holds standings. One with a rating column and no game column is taken for that anyway. */
  ratings?: boolean;
  overwrite?: boolean;
  encoding?: string;
  timeZone?: string;
  dateOrder?: DateOrder;
}

export interface CheckedImport extends Plan {
  overwrite: boolean;
  warnings: string[];
}

type League = World<CivProtocol>;

/** Throws a Problem that lists everything wrong with the files. It writes nothing. */
export async function checkImport(
  league: League,
  file: SheetFile,
  options: ImportOptions = {},
): Promise<CheckedImport> {
  const { overwrite = false, encoding, dateOrder } = options;
  const map = options.players && openSheet(options.players, encoding);
  const nicknames = map && readNicknames(map.table, map.findings);
  const { table, findings } = openSheet(file, encoding);
  const roster = new Roster(findings, nicknames);

  let plan: Plan;
  if (options.ratings || (table.columns.has('rating') && !table.columns.has('game'))) {
    const standings = readStandings(table, roster, findings);
    plan = await league.read(({ view }) => planStandings(standings, view, overwrite));
    if (!table.columns.has('games'))
      findings.warn(
        0,
        'there is no games column, so players reach the leaderboard with their first game here.',
      );
  } else {
    const server = await league.read(({ view, wallMs }) => ({ timeZone: view.timeZone, nowMs: wallMs }));
    const timeZone = options.timeZone ?? server.timeZone;
    const games = readHistory(table, { findings, roster, dateOrder, timeZone, nowMs: server.nowMs });
    plan = await league.read(({ view }) => planHistory(games, view, overwrite));
    if (!table.columns.has('season'))
      findings.warn(0, `there is no season column, so all games go into the current season, ${plan.season}.`);
  }

  for (const { line, text } of plan.conflicts) findings.error(line, text);
  findings.throwIfAny();
  return { ...plan, overwrite, warnings: [...(map?.findings.warnings ?? []), ...findings.warnings] };
}

function openSheet(
  { name, bytes }: SheetFile,
  encoding: string | undefined,
): { table: Table; findings: Findings } {
  const findings = new Findings(name);
  return { table: readTable(decode(bytes, findings, encoding), findings), findings };
}

/** Each chunk is one turn, so play goes on between them, and an interrupted import leaves only whole games. */
export async function writeImport(
  league: League,
  { games, members, season, lastNumber, overwrite }: CheckedImport,
  onProgress: (written: number) => void = () => {},
): Promise<void> {
  const taken: number[] = [];
  let written = 0;
  const write = async (event: GuildEvent, count = 0): Promise<void> => {
    const { facts } = await league.submit({ to: GUILD, event }, { cause: 'import' });
    taken.push(...facts.flatMap((fact) => (fact.type === 'numbersTaken' ? fact.numbers : [])));
    onProgress((written += count));
  };

  await write({ type: 'beginImport', lastNumber, season });
  for (const chunk of chunksOf(members)) await write({ type: 'importMembers', members: chunk }, chunk.length);
  for (const chunk of chunksOf(games))
    await write({ type: 'importGames', games: chunk, overwrite }, chunk.length);
  await write({ type: 'redrawLeaderboard' });

  if (taken.length > 0) {
    throw new Problem(
      `Imported all but ${taken.length} of the games: number ${taken[0]} was taken while the import ran. Run it again to see which.`,
    );
  }
}

function* chunksOf<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += IMPORT_CHUNK_SIZE)
    yield items.slice(start, start + IMPORT_CHUNK_SIZE);
}

export function describeImport(plan: Plan, isDryRun: boolean): string {
  const noun = plan.subject === 'games' ? 'game' : 'opening rating';
  const lines = [
    `${isDryRun ? 'Would import' : 'Imported'} ${counted(plan.added + plan.replaced, noun)}` +
      (plan.replaced > 0 ? `, overwriting ${plan.replaced}` : '') +
      (plan.unchanged > 0 ? `; ${plan.unchanged} already there.` : '.'),
    `The sheet has ${counted(plan.players, 'player')}. The current season ${isDryRun ? 'would be' : 'is'} ${plan.season}, and the next game №${plan.lastNumber + 1}.`,
  ];
  return `${lines.join('\n')}\n${isDryRun ? 'Nothing was written.\n' : ''}`;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
