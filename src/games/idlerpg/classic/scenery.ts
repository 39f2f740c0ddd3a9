/** The bot's smaller files: ground items and the running quest. */
import { basename } from 'node:path';
import type { ImportedQuest, ImportedItem } from '../../../../machines/idlerpg/events.ts';
import { MAX_GROUND_ITEMS } from '../../../../machines/idlerpg/map/ground.ts';
import { BOOK } from '../../../../machines/idlerpg/rules/book.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { Fault, quote, type Findings } from './findings.ts';
import { readKeyedLines, readLines, withoutCodes, type Line, type Reader } from './lines.ts';
import { fillIn } from './placeholders.ts';
import { splitFields, squash } from './table.ts';
import { MAX_COORDINATE, MAX_UNIX_TIME, readItem, readWhole, slotNamed } from './values.ts';

const LITTER_COLUMNS = ['xpos', 'ypos', 'type', 'level', 'age'];

function readPoint(x: string | undefined, y: string | undefined): Point {
  return { x: readWhole('x', x, MAX_COORDINATE), y: readWhole('y', y, MAX_COORDINATE) };
}

export function readRoute(text: string): { waypoints: [Point, Point]; text: string } {
  const [, x1, y1, x2, y2, rest = ''] = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)(?:\s+(.*))?$/s.exec(text) ?? [];
  if (!y2) throw new Fault('a journey needs two points, as x1 y1 x2 y2');
  return { waypoints: [readPoint(x1, y1), readPoint(x2, y2)], text: rest };
}

export function readLitter(path: string, reader: Reader): ImportedItem[] {
  const { findings } = reader;
  const all = readLines(path, reader);
  const headings = ({ text }: Line): string[] => text.split('\t').map(squash);
  const header = all.find((line) => LITTER_COLUMNS.every((column) => headings(line).includes(column)));
  const places = LITTER_COLUMNS.map((column) => (header ? headings(header) : LITTER_COLUMNS).indexOf(column));
  const isTitle = ({ number, text }: Line): boolean =>
    number < (header?.number ?? 0) && !text.trim().includes('\t');
  const lines = all.filter(
    (line) => line.text !== header?.text && !isTitle(line) && !/^\s*#(\s|x|[^\t]*$)/i.test(line.text),
  );
  const litter = lines.flatMap(
    ({ place, text }) =>
      findings.attempt(place, () => {
        const fields = splitFields(text);
        const [x, y, type = '', level = '', age] = places.map((index) => fields[index]?.trim());
        if (fields.length <= Math.max(...places))
          throw new Fault('it needs five fields between tabs: x, y, type, level and age');
        const slot = slotNamed(type);
        if (!slot) throw new Fault(`${quote(type)} is not a type of item`);
        const item = readItem(slot, level, place, findings);
        // An item arrives at the level that the file gives it, so only the day of rust that has begun counts.
        return {
          ...readPoint(x, y),
          item,
          ageSeconds: readWhole('age', age, MAX_UNIX_TIME) % BOOK.rustSeconds,
        };
      }) ?? [],
  );
  if (litter.length <= MAX_GROUND_ITEMS) return litter;
  findings.leaveOut(
    `Items on the ground beyond the best ${MAX_GROUND_ITEMS}`,
    `${litter.length - MAX_GROUND_ITEMS}`,
  );
  return litter.sort((one, other) => other.item.level - one.item.level).slice(0, MAX_GROUND_ITEMS);
}

function readGoal(field: (key: string) => string, wallMs: number): ImportedQuest['goal'] {
  if (field('Y') === '1') {
    const secondsLeft = readWhole('S, the end time,', field('S'), MAX_UNIX_TIME) - Math.floor(wallMs / 1000);
    return { kind: 'vigil', secondsLeft: Math.min(Math.max(0, secondsLeft), BOOK.quest.vigilSeconds[1]) };
  }
  if (field('Y') !== '2') throw new Fault('Y must be 1 for a timed quest or 2 for a journey');
  if (!/^[12]$/.test(field('S'))) throw new Fault('S, the stage of a journey, must be 1 or 2');
  return { kind: 'journey', waypoints: readRoute(field('P')).waypoints, leg: field('S') === '1' ? 0 : 1 };
}

/** From the lines of a `questinfo.txt`, by their keys. Patched bots send more than four. */
export function questOf(fields: Map<string, string>, findings: Findings, wallMs: number): ImportedQuest {
  const field = (key: string): string => {
    const value = fields.get(key);
    if (!value) throw new Fault(`it has no ${key} line`);
    return value;
  };
  const members = new Set(['P1', 'P2', 'P3', 'P4']);
  for (const key of fields.keys()) {
    if (/^P\d{1,2}$/.test(key)) members.add(key);
    else if (!/^[TYSP]$/.test(key)) findings.leaveOut("The quest's lines with no counterpart", quote(key));
  }
  return {
    tale: { variant: 0, text: fillIn(withoutCodes(field('T'))) },
    goal: readGoal(field, wallMs),
    names: [...members].map((key) => field(key).replace(/\s.*/s, '')),
  };
}

export function readQuest(path: string, reader: Reader, wallMs: number): ImportedQuest | undefined {
  const fields = new Map(readKeyedLines(path, reader).map(({ key, value }) => [key.toUpperCase(), value]));
  if (fields.size === 0) return undefined;
  return reader.findings.attempt(basename(path), () => questOf(fields, reader.findings, wallMs));
}
