/** Who a row is about: by its id, or by its nickname and a second file that maps nicknames to ids. */
import type { Person } from '../../../../machines/civ/rules/authority.ts';
import { readId, readName } from './cells.ts';
import { BadCell, quote, type Findings } from './findings.ts';
import { requireColumns, type Row, type Table } from './table.ts';

/** A spreadsheet keeps this many digits of a number, and fills the rest with zeros. */
const SPREADSHEET_DIGITS = 15;

export type Nicknames = ReadonlyMap<string, string>;

function keyOf(name: string): string {
  return name.toLowerCase();
}

export function readNicknames(table: Table, findings: Findings): Nicknames {
  requireColumns(table, ['player', 'player_id'], findings);
  const roster = new Roster(findings, undefined);
  const ids = new Map<string, string>();
  for (const row of table.rows) {
    findings.attempt(row.line, () => {
      if (!row.cells.player || !row.cells.player_id)
        throw new BadCell('the row needs both a player and a player_id.');
      const { id, name } = roster.personOf(row);
      if ((ids.get(keyOf(name)) ?? id) !== id)
        throw new BadCell(`${quote(name)} already has another id above.`);
      ids.set(keyOf(name), id);
    });
  }
  roster.checkIds();
  findings.throwIfAny();
  return ids;
}

export class Roster {
  readonly #findings: Findings;
  readonly #nicknames: Nicknames | undefined;
  /** Where each id of this file first stands. */
  readonly #lines = new Map<string, number>();

  constructor(findings: Findings, nicknames: Nicknames | undefined) {
    this.#findings = findings;
    this.#nicknames = nicknames;
  }

  requireIds({ columns, headerLine }: Table): void {
    if (columns.has('player_id') || this.#nicknames) return;
    this.#findings.fatal(
      headerLine,
      'there is no player_id column. Add one, or give --players FILE with the columns player and player_id.',
    );
  }

  personOf({ line, cells: { player, player_id: idText } }: Row): Person {
    const name = player === undefined ? undefined : readName(player);
    if (idText !== undefined) {
      const id = readId(idText);
      if (!this.#lines.has(id)) this.#lines.set(id, line);
      return { id, name: name ?? id };
    }
    if (name === undefined) throw new BadCell('the row names no player.');
    const id = this.#nicknames?.get(keyOf(name));
    if (id === undefined) throw new BadCell(`${quote(name)} has no player_id, here or in a --players file.`);
    return { id, name };
  }

  /** A true id seldom ends in zeros, so one that does is suspect, and a file full of them is damaged. */
  checkIds(): void {
    const rounded = [...this.#lines].filter(([id]) => /^0+$/.test(id.slice(SPREADSHEET_DIGITS)));
    const isDamaged = rounded.length * 2 > this.#lines.size;
    for (const [id, line] of rounded) {
      const cause = `the player_id ${id} ends in zeros, as it does when a spreadsheet has kept only ${SPREADSHEET_DIGITS} digits.`;
      if (isDamaged)
        this.#findings.error(line, `${cause} Format the column as text and enter the ids again.`);
      else this.#findings.warn(line, `${cause} Check it.`);
    }
  }
}
