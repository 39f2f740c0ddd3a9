/** What befell each character under the old bot. */
import { basename } from 'node:path';
import type { PastEvent } from '../../../../machines/idlerpg/facts.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { Findings } from './findings.ts';
import { readLines, withoutCodes, type Line, type Reader } from './lines.ts';

const MAX_PAST_EVENTS = 200;
const MAX_TEXT_LENGTH = 500;

const STAMPED = /^\s*\[(\d\d?)\/(\d\d?)\/(\d\d|\d{4}) (\d\d?):(\d\d):(\d\d)\]\s*(.*)$/s;

/** Words of the bots' own sentences. A character may have one for a name, and is not meant by it. */
const COMMON_WORD = new RegExp(
  `^(\\d+|${
    'a an and the this of to in is it has have from for by with their them his her he i all day days time level ' +
    'clock combat battle team won lost next quest god gods hand light evil fire critical strike sleeping ring ' +
    'amulet charm weapon helm tunic gloves shield leggings boots'
  })$`.replaceAll(' ', '|'),
  'i',
);

/** Gathers each character's latest events, and counts those that it cannot keep. */
export class Pasts {
  readonly #events: Map<string, PastEvent[]>;
  #undated = 0;
  #unclaimed = 0;

  constructor(names: string[]) {
    this.#events = new Map(names.map((name) => [name, []]));
  }

  /** Without `owners`, it belongs to whomever it names. */
  add(wallMs: number | undefined, written: string, owners?: string[]): void {
    const text = withoutCodes(written).trim().slice(0, MAX_TEXT_LENGTH);
    const known = [...new Set(owners ?? this.#namesIn(text))].filter((name) => this.#events.has(name));
    if (wallMs === undefined) this.#undated++;
    else if (known.length === 0) this.#unclaimed++;
    else for (const name of known) this.#events.get(name)?.push({ wallMs, text });
  }

  get isEmpty(): boolean {
    return [...this.#events.values()].every((events) => events.length === 0);
  }

  /** Newest first, by name. */
  settle(findings: Findings): Map<string, PastEvent[]> {
    const pasts = new Map<string, PastEvent[]>();
    let older = 0;
    for (const [name, events] of this.#events) {
      const newest = events.reverse().sort((one, other) => other.wallMs - one.wallMs);
      if (newest.length > 0) pasts.set(name, newest.slice(0, MAX_PAST_EVENTS));
      older += Math.max(0, newest.length - MAX_PAST_EVENTS);
    }
    const counts = [
      [`Past events older than a character's latest ${MAX_PAST_EVENTS}`, older],
      ['Past events of nobody who is imported', this.#unclaimed],
      ['Past events with no date that can be read', this.#undated],
    ] as const;
    for (const [text, count] of counts) if (count > 0) findings.leaveOut(text, count.toLocaleString('en'));
    return pasts;
  }

  #namesIn(text: string): string[] {
    const words = text.split(/\s+/);
    return words.flatMap((word, place) => {
      // A name may itself end in punctuation.
      const name = [word, word.replace(/[,.!?:;]$/, ''), word.replace(/['’]s$/, '')].find((each) =>
        this.#events.has(each),
      );
      const isSurelyMeant =
        /['’]s$/.test(word) || /^\[\d+\/\d+\]/.test(words[place + 1] ?? '') || place === 0;
      return name && (isSurelyMeant || !COMMON_WORD.test(name)) ? name : [];
    });
  }
}

function readStamp(fields: string[]): number | undefined {
  const [month = 0, day = 0, year = 0, hour = 0, minute = 0, second = 0] = fields.map(Number);
  const time = new Date(year < 100 ? 2000 + year : year, month - 1, day, hour, minute, second);
  return time.getMonth() === month - 1 && time.getDate() === day ? time.getTime() : undefined;
}

/** A log that has been appended to for years may be huge, which is no reason to refuse the characters. */
function readLog(path: string, reader: Reader): Line[] {
  try {
    return readLines(path, reader, { isLog: true });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    reader.findings.leaveOut(`All of ${basename(path)}`, error.message.replace(/\.$/, ''));
    return [];
  }
}

export function readModifiers(path: string, reader: Reader, pasts: Pasts): void {
  reader.findings.remarkLocalTime(basename(path));
  for (const { text } of readLog(path, reader)) {
    const [, ...fields] = STAMPED.exec(withoutCodes(text)) ?? [];
    const told = fields.pop();
    pasts.add(told === undefined ? undefined : readStamp(fields), told ?? text);
  }
}
