import { Problem } from '../../../runtime/problem.ts';
import { sheetWords, type Phrase, type Say } from '../locales/sheets/index.ts';

const MAX_SHOWN = 20;
/** A file this wrong is wrong throughout, and reading on would only delay the answer. */
const MAX_ERRORS = 1000;
const MAX_QUOTED_LENGTH = 60;
const MAX_EXAMPLES = 8;

/** A cell that cannot be read. Whoever catches it knows the line and the language. */
export class BadCell extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase(sheetWords.en));
    this.phrase = phrase;
  }
}

interface Finding {
  line: number;
  phrase: Phrase;
}

/** What reading one file turned up, gathered so that a moderator can put it all right in one go. */
export class Findings {
  readonly say: Say;
  readonly assumptions: string[] = [];
  readonly #fileName: string;
  readonly #errors: Finding[] = [];
  readonly #warnings: Finding[] = [];

  constructor(fileName: string, say: Say) {
    this.#fileName = fileName;
    this.say = say;
  }

  /** Line 0 is the file as a whole. */
  error(line: number, phrase: Phrase): void {
    this.#errors.push({ line, phrase });
    if (this.#errors.length === MAX_ERRORS) this.throwIfAny();
  }

  warn(line: number, phrase: Phrase): void {
    this.#warnings.push({ line, phrase });
  }

  assume(phrase: Phrase): void {
    this.assumptions.push(phrase(this.say));
  }

  /** For what leaves nothing more to check. */
  fatal(line: number, phrase: Phrase): never {
    throw new Problem(this.#describe({ line, phrase }));
  }

  /** Runs a reader, and notes a bad cell instead of stopping at it. */
  attempt<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      this.error(line, error.phrase);
      return undefined;
    }
  }

  get errorCount(): number {
    return this.#errors.length;
  }

  get warnings(): string[] {
    return this.#list(this.#warnings);
  }

  throwIfAny(): void {
    if (this.#errors.length > 0)
      throw new Problem([this.say('nothingImported'), ...this.#list(this.#errors)].join('\n'));
  }

  #list(findings: Finding[]): string[] {
    const shown = findings.toSorted((a, b) => a.line - b.line).slice(0, MAX_SHOWN);
    const count = findings.length - MAX_SHOWN;
    const more = count > 0 ? [this.say('andMore', { count, isCut: findings.length === MAX_ERRORS })] : [];
    return [...shown.map((finding) => this.#describe(finding)), ...more];
  }

  #describe({ line, phrase }: Finding): string {
    return `${this.#fileName}${line === 0 ? '' : `, ${this.say('line', { line })}`}: ${phrase(this.say)}`;
  }
}

/** A cell's text, short and harmless to a terminal. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${shown.replaceAll(/\p{Cc}/gu, '�')}"`;
}

export function examples(items: readonly string[]): string {
  return [...items.slice(0, MAX_EXAMPLES), ...(items.length > MAX_EXAMPLES ? ['…'] : [])].join(', ');
}
