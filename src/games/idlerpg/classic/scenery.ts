/** The bot's smaller files: ground items, the running quest, and its own wording. */
import { basename } from 'node:path';
import type { ImportedQuest, ImportedItem } from '../../../../machines/idlerpg/events.ts';
import { MAX_GROUND_ITEMS } from '../../../../machines/idlerpg/map/ground.ts';
import { BOOK } from '../../../../machines/idlerpg/rules/book.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { SLOTS } from '../../../../machines/idlerpg/rules/items.ts';
import type { Texts } from '../../../../machines/idlerpg/settings.ts';
import { Fault, quote } from './findings.ts';
import { readLines, type Line, type Reader } from './lines.ts';
import { splitFields, squash } from './table.ts';
import { MAX_COORDINATE, MAX_UNIX_TIME, readItem, readWhole } from './values.ts';

const LITTER_COLUMNS = ['xpos', 'ypos', 'type', 'level', 'age'];

/** The lines that are neither blank nor comments, each as its first word and the rest. */
export function readKeyedLines(path: string, reader: Reader): (Line & { key: string; value: string })[] {
  return readLines(path, reader).flatMap((line) => {
    const [, key, value = ''] = /^([^#\s]\S*)\s*(.*)$/s.exec(line.text.trim()) ?? [];
    return key ? { ...line, key, value } : [];
  });
}

function readPoint(x: string | undefined, y: string | undefined): Point {
  return { x: readWhole('x', x, MAX_COORDINATE), y: readWhole('y', y, MAX_COORDINATE) };
}

function readRoute(text: string): { waypoints: [Point, Point]; text: string } {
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
        const slot = SLOTS.find((known) => known === type.toLowerCase().replace(/^(pair|set) of /, ''));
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
  findings.remark(
    `The ground holds the best ${MAX_GROUND_ITEMS} items`,
    `${litter.length - MAX_GROUND_ITEMS} are left out`,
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

export function readQuest(path: string, reader: Reader, wallMs: number): ImportedQuest | undefined {
  const fields = new Map(readKeyedLines(path, reader).map(({ key, value }) => [key.toUpperCase(), value]));
  if (fields.size === 0) return undefined;
  const field = (key: string): string => {
    const value = fields.get(key);
    if (!value) throw new Fault(`it has no ${key} line`);
    return value;
  };
  return reader.findings.attempt(basename(path), () => ({
    tale: { variant: 0, text: field('T') },
    goal: readGoal(field, wallMs),
    names: ['P1', 'P2', 'P3', 'P4'].map((key) => field(key).replace(/\s.*/s, '')),
  }));
}

export function readTexts(path: string, reader: Reader): Texts {
  const texts: Texts = { calamities: [], godsends: [], vigils: [], journeys: [] };
  const lists = new Map([
    ['C', texts.calamities],
    ['G', texts.godsends],
    ['Q1', texts.vigils],
  ]);
  for (const { place, key, value } of readKeyedLines(path, reader)) {
    const list = lists.get(key.toUpperCase());
    // IRC's colour codes and the like are not text.
    const text = value.replaceAll(/\p{Cc}(?:(?<=\cC)\d{1,2}(?:,\d{1,2})?)?/gu, (code) =>
      code === '\t' ? ' ' : '',
    );
    if (list && text) list.push(text);
    else if (key.toUpperCase() === 'Q2')
      reader.findings.attempt(place, () => texts.journeys.push(readRoute(text)));
    else reader.findings.remark('Lines that are no C, G, Q1 or Q2 text are left out', place);
  }
  return texts;
}
