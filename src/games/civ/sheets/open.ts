/** From a file of either kind to the one table in it that is meant. */
import { readCsv } from './csv.ts';
import { quote, type Findings } from './findings.ts';
import { MAX_LINES_ABOVE_HEADER, type Grid } from './grid.ts';
import { columnsOf, missingColumns, readTable, type Needs, type Table } from './table.ts';
import { decode } from './text.ts';
import { isWorkbook, readWorkbook, type Tab } from './workbook.ts';

export interface Opening {
  /** The columns by which a workbook's sheet is known to be the one, the likeliest set first. */
  kinds: readonly Needs[];
  /** Or its name. */
  sheet?: string;
  encoding?: string;
  maxUnpackedMib?: number;
}

export async function openTable(bytes: Buffer, findings: Findings, opening: Opening): Promise<Table> {
  const grid = isWorkbook(bytes)
    ? chooseTab(await readWorkbook(bytes, findings, opening.maxUnpackedMib), findings, opening)
    : readCsv(decode(bytes, findings, opening.encoding), findings);
  if (!grid) return findings.fatal(0, (say) => say('noHeader', { limit: MAX_LINES_ABOVE_HEADER }));
  return readTable(grid, findings);
}

function chooseTab(tabs: Tab[], findings: Findings, { kinds, sheet }: Opening): Grid | undefined {
  const names = (some: Tab[]): string => some.map(({ name }) => quote(name)).join(', ');
  if (sheet !== undefined) {
    const named = tabs.find(({ name }) => name.toLowerCase() === sheet.toLowerCase());
    return (named ?? findings.fatal(0, (say) => say('noSuchTab', { tab: quote(sheet), tabs: names(tabs) })))
      .grid;
  }
  const fitting = kinds
    .map((needs) => tabs.filter(({ grid }) => grid && missingColumns(columnsOf(grid), needs).length === 0))
    .find(({ length }) => length > 0);
  if (!fitting) return tabs.find(({ grid }) => grid)?.grid;
  if (fitting.length > 1) findings.fatal(0, (say) => say('severalTabs', { tabs: names(fitting) }));
  if (tabs.length > 1) findings.assume((say) => say('assumedTab', { tab: names(fitting) }));
  return fitting[0]?.grid;
}
