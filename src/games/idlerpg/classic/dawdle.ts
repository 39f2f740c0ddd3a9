/** DawdleRPG's SQLite file, put into the shapes of the classic bot's files. */
import { basename } from 'node:path';
import { DateTime } from 'luxon';
import type { ImportedQuest } from '../../../../machines/idlerpg/events.ts';
import { UNIQUES, type Unique } from '../../../../machines/idlerpg/rules/items.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { Column } from './columns.ts';
import { Fault, quote, type Findings } from './findings.ts';
import type { Reader } from './lines.ts';
import type { Pasts } from './past.ts';
import { questOf } from './scenery.ts';
import { readTables, type Fields } from './sqlite.ts';
import type { Entry, Row } from './table.ts';
import { LETTERS, readNumber, slotNamed, UNKNOWN_UNIQUES } from './values.ts';

const PLAYER_COLUMNS = {
  username: 'name',
  pass: 'pw',
  'is admin': 'isadmin',
  level: 'level',
  class: 'cclass',
  'next ttl': 'nextlvl',
  nick: 'nick',
  userhost: 'userhost',
  online: 'online',
  idled: 'idled',
  'x pos': 'posx',
  'y pos': 'posy',
  pen_mesg: 'penmessage',
  pen_nick: 'pennick',
  pen_part: 'penpart',
  pen_kick: 'penkick',
  pen_quit: 'penquit',
  pen_quest: 'penquest',
  pen_logout: 'penlogout',
  created: 'created',
  'last login': 'lastlogin',
  alignment: 'alignment',
} satisfies Partial<Record<Column, string>>;

/** By the first word of the item's name. */
const UNIQUE_OWNERS = new Map<string, Unique>([
  ['mattt', 'crown'],
  ['juliet', 'ring'],
  ['res0', 'mail'],
  ['dwyn', 'amulet'],
  ['jotun', 'sword'],
  ['drdink', 'cane'],
  ['mrquick', 'boots'],
  ['jeff', 'hammer'],
]);

type Cells = Partial<Record<Column, string>>;

/** A time with no offset is in `zone`: the bot writes a player's in local time, and its history's in UTC. */
function readTime(text: string, zone: 'local' | 'utc'): number | undefined {
  const time = DateTime.fromISO(text.replace(' ', 'T'), { zone });
  return time.isValid ? time.toMillis() : undefined;
}

function rowOf(player: Fields, items: Cells = {}): Row {
  const unixTime = (column: string): string => {
    const text = player[column] ?? '';
    const wallMs = text === '' ? 0 : readTime(text, 'local');
    if (wallMs === undefined)
      throw new Fault(`${column} is ${quote(text)}, and must be a time such as 2021-08-28 11:58:00`);
    return String(Math.max(0, Math.floor(wallMs / 1000)));
  };
  const seconds = (column: string): number => readNumber(column, player[column] || '0');
  const cells: Cells = {
    ...Object.fromEntries(Object.entries(PLAYER_COLUMNS).map(([ours, theirs]) => [ours, player[theirs]])),
    ...items,
    pen_quit: String(seconds('penquit') + seconds('pendropped')),
    created: unixTime('created'),
    'last login': unixTime('lastlogin'),
  };
  return (column) => cells[column]?.trim() ?? '';
}

/** Each player's item columns, by name. */
function itemCells(items: Fields[], players: Fields[], findings: Findings): Map<string, Cells> {
  const cells = new Map<string, Cells>(players.map(({ name = '' }) => [name, {}]));
  for (const { owner_id: owner = '', slot: type = '', level = '', name = '' } of items) {
    const [own, slot] = [cells.get(owner), slotNamed(type)];
    const example = `${quote(name || type)} of ${quote(owner)}`;
    if (!own || !slot) {
      findings.leaveOut('Items with no owner, or of a type that Troupe does not have', example);
      continue;
    }
    const unique = UNIQUE_OWNERS.get(/^\w+/.exec(name)?.[0].toLowerCase() ?? '');
    const isKnown = unique && UNIQUES[unique].slot === slot;
    if (name && !isKnown) findings.leaveOut(UNKNOWN_UNIQUES, example);
    own[slot] = isKnown ? level + LETTERS[unique] : level;
  }
  return cells;
}

function requireColumns(table: string, row: Fields, columns: string[]): void {
  const missing = columns.filter((column) => !(column in row));
  if (missing.length > 0) throw new Problem(`${table} lacks ${missing.map(quote).join(', ')}.`);
}

function checkColumns(path: string, player: Fields, item: Fields | undefined, findings: Findings): void {
  const known: string[] = Object.values(PLAYER_COLUMNS);
  requireColumns(`${path}: dawdle_player`, player, known);
  if (item) requireColumns(`${path}: dawdle_item`, item, ['owner_id', 'slot', 'level']);
  for (const column of Object.keys(player)) {
    if (![...known, 'pendropped'].includes(column))
      findings.leaveOut('Columns with no counterpart', quote(column));
  }
}

function questFields(quest: Fields): Map<string, string> {
  const { text, mode, qtime, stage, dest1x, dest1y, dest2x, dest2y, p1, p2, p3, p4 } = quest;
  const lines = { T: text, Y: mode, S: mode === '1' ? qtime : stage, P1: p1, P2: p2, P3: p3, P4: p4 };
  const route = [dest1x, dest1y, dest2x, dest2y].join(' ');
  return new Map(Object.entries({ ...lines, P: route }).map(([key, value]) => [key, value ?? '']));
}

export interface Store {
  entries: Entry[];
  quest?: ImportedQuest;
  /** Adds what the store remembers of each character. */
  recall(pasts: Pasts): void;
}

export function readStore(path: string, reader: Reader, wallMs: number): Store {
  const { findings } = reader;
  const file = basename(path);
  const tables = readTables(path, 'dawdle_', reader);
  const take = (name: string): Fields[] => {
    const rows = tables.get(name) ?? [];
    tables.delete(name);
    return rows;
  };
  const absent = ['dawdle_player', 'dawdle_item'].find((name) => !tables.has(name));
  if (absent)
    throw new Problem(`${path} is an SQLite file, but not DawdleRPG's game: it has no ${absent} table.`);
  const [players, gear] = [take('dawdle_player'), take('dawdle_item')];
  if (!players[0]) throw new Problem(`${path} has no characters.`);
  checkColumns(path, players[0], gear[0], findings);
  findings.remarkLocalTime(file);

  const items = itemCells(gear, players, findings);
  const quest = take('dawdle_quest').find(({ mode }) => Number(mode) > 0);
  const history = take('dawdle_history');
  for (const { owner_id: owner = '', name, fullclass } of take('dawdle_ally'))
    findings.leaveOut(
      'Allies, which Troupe does not have',
      `${quote(name || fullclass || 'one')} of ${quote(owner)}`,
    );
  for (const [name, rows] of tables)
    if (rows.length > 0) findings.leaveOut('Tables with no counterpart', quote(name));

  return {
    entries: players.map((player, index) => ({
      place: `${file}, row ${index + 1} (${quote(player.name ?? '')})`,
      row: () => rowOf(player, items.get(player.name ?? '')),
    })),
    quest:
      quest && findings.attempt(`${file}, dawdle_quest`, () => questOf(questFields(quest), findings, wallMs)),
    recall(pasts) {
      for (const { owner_id: owner = '', time = '', text = '' } of history)
        pasts.add(readTime(time, 'utc'), text, [owner]);
    },
  };
}
