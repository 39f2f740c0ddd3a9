/** Who a row is about: by its id, by a second file that maps nicknames to ids, or by its name alone. */
import { createHash } from 'node:crypto';
import { NAME_ONLY_PREFIX, type Person } from '../../../../machines/civ/rules/authority.ts';
import { readId, readName } from './cells.ts';
import { BadCell, examples, quote, type Findings } from './findings.ts';
import { undefuse } from './formulas.ts';
import { requireColumns, type Needs, type Row, type Table } from './table.ts';
import { isBlank, unknownNamed } from './words.ts';

/** A spreadsheet keeps this many digits of a number, and fills the rest with zeros. */
const SPREADSHEET_DIGITS = 15;
/** `#REF!`, `#N/A` and `#ЗНАЧ!`. */
const ERROR_VALUE = /^#(?:[\p{Lu}/0]+[!?]|N\/A|Н\/Д)$/u;

export const NICKNAME_NEEDS: Needs = ['player', 'player_id'];

export type Nicknames = ReadonlyMap<string, string>;

/** Letter case and spacing make no difference to a name. */
export function nameKey(name: string): string {
  return name
    .normalize()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .toLowerCase();
}

export function readNicknames(table: Table, findings: Findings): Nicknames {
  requireColumns(table, NICKNAME_NEEDS, findings);
  const roster = new Roster([], findings);
  const ids = new Map<string, string>();
  for (const row of table.rows) {
    findings.attempt(row.line, () => {
      if (!row.cells.player || !row.cells.player_id) throw new BadCell((say) => say('needsNameAndId'));
      const { id, name } = roster.personOf(row);
      if ((ids.get(nameKey(name)) ?? id) !== id)
        throw new BadCell((say) => say('secondId', { name: quote(name) }));
      ids.set(nameKey(name), id);
    });
  }
  roster.report();
  findings.throwIfAny();
  return ids;
}

interface Known {
  nicknames?: Nicknames;
  /** By the id of a player who has been merged. */
  heirs?: ReadonlyMap<string, Person>;
}

export class Roster {
  readonly #findings: Findings;
  readonly #known: Known;
  /** By name: the ids that stand beside it in this file, as written. */
  readonly #written = new Map<string, Set<string>>();
  /** Where each id of this file first stands. */
  readonly #lines = new Map<string, number>();
  /** By name: those whose id was taken from another row, and those who have none. */
  readonly #matched = new Map<string, Person>();
  readonly #nameOnly = new Map<string, Person>();

  constructor(rows: readonly Row[], findings: Findings, known: Known = {}) {
    this.#findings = findings;
    this.#known = known;
    for (const { player, player_id: id } of rows.flatMap(({ cells, seats }) => seats ?? [cells])) {
      if (player === undefined || id === undefined || isBlank(id)) continue;
      const key = nameKey(undefuse(player));
      this.#written.set(key, (this.#written.get(key) ?? new Set()).add(id));
    }
  }

  personOf(row: Row): Person {
    const person = this.#asWritten(row);
    return this.#known.heirs?.get(person.id) ?? person;
  }

  #asWritten({ line, cells: { player, player_id: idText } }: Row): Person {
    const name = player === undefined ? undefined : readName(player);
    const given = isBlank(idText ?? '') ? /^<@!?\d+>$|^\d{17,20}$/.exec(name ?? '')?.[0] : idText;
    if (given !== undefined) {
      const id = readId(given);
      if (!this.#lines.has(id)) this.#lines.set(id, line);
      return { id, name: name === undefined || name === given ? id : name };
    }
    if (name === undefined) throw new BadCell((say) => say('noPlayer'));
    const key = nameKey(name);
    const id = this.#known.nicknames?.get(key);
    if (id !== undefined) return { id, name };
    return this.#matched.get(key) ?? this.#nameOnly.get(key) ?? this.#meet(name, key);
  }

  #meet(name: string, key: string): Person {
    if (ERROR_VALUE.test(name) || isBlank(name) || unknownNamed(name))
      throw new BadCell((say) => say('notAName', { text: quote(name) }));
    const [id, another] = new Set([...(this.#written.get(key) ?? [])].map(readId));
    if (another) throw new BadCell((say) => say('ambiguousName', { name: quote(name) }));
    // The same name gives the same id, so a later sheet finds the same player.
    const person = {
      id: id ?? NAME_ONLY_PREFIX + createHash('sha256').update(key).digest('hex').slice(0, 16),
      name,
    };
    if (this.#known.heirs?.has(person.id)) return person;
    (id ? this.#matched : this.#nameOnly).set(key, person);
    return person;
  }

  /** For when every row has been read. */
  report(): void {
    this.#checkIds();
    this.#checkSpellings();
    const namesOf = (people: Map<string, Person>): string =>
      examples([...people.values()].map(({ name }) => quote(name)));
    const count = this.#nameOnly.size;
    if (this.#matched.size > 0)
      this.#findings.assume((say) => say('assumedIds', { names: namesOf(this.#matched) }));
    if (count > 0)
      this.#findings.assume((say) => say('assumedNameOnly', { count, names: namesOf(this.#nameOnly) }));
  }

  /** With no id to go by, a stray full stop makes a second player. */
  #checkSpellings(): void {
    const byLetters = new Map<string, string>();
    for (const [key, { name }] of this.#nameOnly) {
      const letters = key.normalize('NFKC').replaceAll(/[\p{P}\s]/gu, '');
      const other = byLetters.get(letters);
      if (other === undefined) byLetters.set(letters, name);
      else this.#findings.warn(0, (say) => say('alikeNames', { first: quote(other), second: quote(name) }));
    }
  }

  /** A true id seldom ends in zeros, so one that does is suspect, and a file full of them is damaged. */
  #checkIds(): void {
    const rounded = [...this.#lines].filter(
      ([id]) => /^\d+$/.test(id) && /^0+$/.test(id.slice(SPREADSHEET_DIGITS)),
    );
    const isCertain = rounded.length * 2 > this.#lines.size;
    for (const [id, line] of rounded) {
      this.#findings[isCertain ? 'error' : 'warn'](line, (say) =>
        say('idEndsInZeros', { id, digits: SPREADSHEET_DIGITS, isCertain }),
      );
    }
  }
}
