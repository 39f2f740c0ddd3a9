import { Problem } from '../../../runtime/problem.ts';

const MAX_FAULTS_SHOWN = 20;
const MAX_REMARK_EXAMPLES = 3;
const MAX_OMISSION_EXAMPLES = 25;
const MAX_QUOTED_LENGTH = 40;

/** What is wrong with one line. */
export class Fault extends Error {}

/** A value from a file, made safe and short enough for a terminal. */
export function quote(value: string): string {
  const shown = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
  return `"${shown.replaceAll(/\p{C}/gu, (code) => `\\u{${code.codePointAt(0)?.toString(16)}}`)}"`;
}

/** Sentences for the report, each with its first few examples and a count of the rest. */
class Notes {
  readonly #maxExamples: number;
  readonly #notes = new Map<string, { count: number; examples: string[] }>();

  constructor(maxExamples: number) {
    this.#maxExamples = maxExamples;
  }

  add(text: string, example: string): void {
    const note = this.#notes.get(text) ?? { count: 0, examples: [] };
    if (note.examples.includes(example)) return;
    if (++note.count <= this.#maxExamples) note.examples.push(example);
    this.#notes.set(text, note);
  }

  sentences(): string[] {
    return [...this.#notes].map(([text, { count, examples }]) => {
      const rest = count - examples.length;
      return `${text}: ${examples.join(', ')}${rest > 0 ? ` and ${rest.toLocaleString('en')} more` : ''}.`;
    });
  }
}

/** What reading the files turned up: faults, which stop the import, and notes, which go in its report. */
export class Findings {
  readonly #faults: string[] = [];
  readonly #remarks = new Notes(MAX_REMARK_EXAMPLES);
  readonly #omissions = new Notes(MAX_OMISSION_EXAMPLES);
  #faultCount = 0;

  /** Reads one line, and notes its fault instead of stopping, so that one run shows them all. */
  attempt<T>(place: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (++this.#faultCount <= MAX_FAULTS_SHOWN) this.#faults.push(`${place}: ${error.message}.`);
      return undefined;
    }
  }

  /** Something that is carried over, though not quite as it was. */
  remark(text: string, example: string): void {
    this.#remarks.add(text, example);
  }

  /** The old bots wrote their machine's local time, and not which that was. */
  remarkLocalTime(file: string): void {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    this.remark(`Times are read as ${timeZone} (the variable TZ chooses another zone)`, file);
  }

  leaveOut(text: string, example: string): void {
    this.#omissions.add(text, example);
  }

  notes(): { remarks: string[]; omissions: string[] } {
    return { remarks: this.#remarks.sentences(), omissions: this.#omissions.sentences() };
  }

  throwIfFaulty(): void {
    if (this.#faultCount === 0) return;
    const rest = this.#faultCount - this.#faults.length;
    const more = rest > 0 ? [`There are ${rest.toLocaleString('en')} more lines with faults.`] : [];
    throw new Problem([...this.#faults, ...more, 'Nothing was imported.'].join('\n'));
  }
}
