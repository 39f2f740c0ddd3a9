/** From a sheet of standings to opening ratings. */
import type { OpeningRating } from '../../../../machines/civ/member/types.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { readInteger } from './cells.ts';
import { BadCell, quote, type Findings } from './findings.ts';
import type { Roster } from './roster.ts';
import { requireColumns, type Row, type Table } from './table.ts';
import { isBlank, type Column } from './words.ts';

const MAX_RATING = 99_999;
const MAX_GAMES = 99_999;

export interface SheetStanding extends Person, Omit<OpeningRating, 'season'> {
  line: number;
}

export function readStandings(table: Table, roster: Roster, findings: Findings): SheetStanding[] {
  requireColumns(table, [['player_id', 'player'], 'rating'], findings);
  roster.requireIds(table);
  const standings = new Map<string, SheetStanding>();
  for (const row of table.rows) {
    findings.attempt(row.line, () => {
      const standing = readStanding(row, roster);
      const earlier = standings.get(standing.id);
      if (earlier) throw new BadCell(`${quote(standing.name)} already has a rating on line ${earlier.line}.`);
      standings.set(standing.id, standing);
    });
  }
  roster.checkIds();
  findings.throwIfAny();
  if (standings.size === 0) findings.fatal(table.headerLine, 'there are no ratings below the header.');
  return [...standings.values()];
}

function readStanding(row: Row, roster: Roster): SheetStanding {
  const count = (column: Column): number => {
    const text = row.cells[column] ?? '';
    return isBlank(text) ? 0 : readInteger(column, text, 0, MAX_GAMES);
  };
  const person = roster.personOf(row);
  const rating = readInteger('rating', row.cells.rating ?? '', 0, MAX_RATING);
  const [games, wins] = [count('games'), count('wins')];
  if (wins > games) throw new BadCell(`${quote(person.name)} has more wins than games.`);
  return { line: row.line, ...person, rating, games, wins };
}
