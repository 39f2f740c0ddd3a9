/** From a sheet of standings to opening ratings. */
import type { OpeningRating } from '../../../../machines/civ/member/types.ts';
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { MAX_SEASONS } from '../../../../machines/civ/rules/limits.ts';
import { readInteger } from './cells.ts';
import { BadCell, quote, type Findings } from './findings.ts';
import type { Roster } from './roster.ts';
import type { Needs, Row } from './table.ts';
import { isBlank, type Column } from './words.ts';

const MAX_RATING = 99_999;
const MAX_GAMES = 99_999;

export const STANDINGS_NEEDS: Needs = [['player_id', 'player'], 'rating'];

export interface SheetStanding extends Person, Omit<OpeningRating, 'season'> {
  line: number;
  /** Left out, it is the current one. */
  season?: number;
}

export function readStandings(
  rows: readonly Row[],
  roster: Roster,
  findings: Findings,
  { hasSeasons }: { hasSeasons: boolean },
): SheetStanding[] {
  const standings = new Map<string, SheetStanding>();
  for (const row of rows) {
    findings.attempt(row.line, () => {
      const standing = readStanding(row, roster);
      const earlier = standings.get(standing.id);
      if (earlier)
        throw new BadCell((say) => say('ratedTwice', { name: quote(standing.name), line: earlier.line }));
      if (hasSeasons) standing.season = readInteger('season', row.cells.season ?? '', 1, MAX_SEASONS);
      standings.set(standing.id, standing);
    });
  }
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
  if (wins > games) throw new BadCell((say) => say('tooManyWins', { name: quote(person.name) }));
  return { line: row.line, ...person, rating, games, wins };
}
