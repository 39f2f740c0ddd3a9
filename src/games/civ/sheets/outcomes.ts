/** Who won, by a mark, a name or a place. */
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { BadCell, quote, type Findings } from './findings.ts';
import { undefuse } from './formulas.ts';
import { nameKey } from './roster.ts';
import type { Cells, Row } from './table.ts';
import { answerNamed, isBlank, placeNamed, unplacedNamed } from './words.ts';

const MAX_PLACE = 99;

export interface Outcome {
  winnerIds: string[];
  places: Map<string, number>;
}

export interface SeatRow {
  row: Row;
  person: Person;
}

/** A result column holds places if any is below the first, and otherwise says who won. Changes the rows. */
export function sortOutResults(rows: readonly Row[]): void {
  const all = rows
    .flatMap(({ cells, seats }) => seats ?? [cells])
    .filter(({ result }) => result !== undefined);
  const arePlaces = all.some(({ result = '' }) => (placeNamed(result) ?? 0) > 1);
  for (const cells of all) {
    cells[arePlaces && placeNamed(cells.result ?? '') ? 'place' : 'winner'] ??= cells.result;
    delete cells.result;
  }
}

/** False where every cell that looks like a mark is also somebody's name, as it is when a player is called X. */
export function hasMarks(rows: readonly Row[]): boolean {
  const all = rows.flatMap(({ cells, seats }): Cells[] => seats ?? [cells]);
  const names = new Set(all.map(({ player = '' }) => nameKey(player)));
  return all.some(({ winner }) => winner && answerNamed(winner) && !names.has(nameKey(winner)));
}

export function readOutcome(seats: SeatRow[], areMarks: boolean, findings: Findings): Outcome {
  const winnerIds = new Set<string>();
  const names = new Set<string>();
  const places = new Map<string, number>();
  for (const { row, person } of seats) {
    const { winner = '', winner_name: name = '', place = '' } = row.cells;
    findings.attempt(row.line, () => {
      const answer = isBlank(winner) ? 'no' : areMarks && answerNamed(winner);
      if (answer === 'yes') winnerIds.add(person.id);
      const text = answer ? name : winner;
      if (isBlank(text) || names.has(text)) return;
      names.add(text);
      for (const id of playersNamed(text, seats, answer ? 'winnerNotSeated' : 'badWinner')) winnerIds.add(id);
    });
    const number = findings.attempt(row.line, () => readPlace(place));
    if (number) places.set(person.id, number);
  }

  if (winnerIds.size === 0) for (const [id, place] of places) if (place === 1) winnerIds.add(id);
  const hasTeam = winnerIds.size > 1;
  for (const { row, person } of seats) {
    const place = places.get(person.id);
    const won = winnerIds.has(person.id);
    if (place && (won ? place > 1 && !hasTeam : place === 1))
      findings.error(row.line, (say) => say('placeAgainstWinner', { name: quote(person.name), place }));
    else if (!place && won && places.size > 0) places.set(person.id, 1);
  }
  return { winnerIds: seats.map(({ person }) => person.id).filter((id) => winnerIds.has(id)), places };
}

function readPlace(text: string): number | undefined {
  if (isBlank(text) || unplacedNamed(text)) return undefined;
  const place = placeNamed(text);
  if (place) return place;
  throw new BadCell((say) =>
    say('badNumber', { column: 'place', text: quote(text), min: 1, max: MAX_PLACE }),
  );
}

/** One name or id, or a team's. */
function playersNamed(text: string, seats: SeatRow[], ifUnknown: 'badWinner' | 'winnerNotSeated'): string[] {
  const idsOf = (name: string): string[] => {
    const key = nameKey(undefuse(name.trim()));
    // The row may know a merged player by their old name or id.
    const named = seats.filter(({ person, row: { cells } }) =>
      [person.name, person.id, cells.player, cells.player_id].some(
        (each) => each && nameKey(undefuse(each)) === key,
      ),
    );
    return [...new Set(named.map(({ person }) => person.id))];
  };
  const whole = idsOf(text);
  const found = whole.length > 0 ? [whole] : text.split(/[,;&+\n]/).map(idsOf);
  if (found.some(({ length }) => length === 0))
    throw new BadCell((say) => say(ifUnknown, { text: quote(text) }));
  if (found.some(({ length }) => length > 1))
    throw new BadCell((say) => say('ambiguousWinner', { text: quote(text) }));
  return found.flat();
}
