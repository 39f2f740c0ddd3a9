import { Problem } from '../../../runtime/problem.ts';

const MAX_SHOWN = 20;
/** A file this wrong is wrong throughout, and reading on would only delay the answer. */
const MAX_ERRORS = 1000;
const MAX_QUOTED_LENGTH = 60;

/** A cell that cannot be read. Whoever catches it knows the line. */
export class BadCell extends Error {}

interface Finding {
  line: number;
  text: string;
}

/** What is wrong with one file, gathered so that a moderator can put it all right in one go. */
export class Findings {
  readonly fileName: string;
  readonly #errors: Finding[] = [];
  readonly #warnings: Finding[] = [];

  constructor(fileName: string) {
    this.fileName = fileName;
  }

  /** Line 0 is the file as a whole. */
  error(line: number, text: string): void {
    this.#errors.push({ line, text });
    if (this.#errors.length === MAX_ERRORS) this.throwIfAny();
  }

  warn(line: number, text: string): void {
    this.#warnings.push({ line, text });
  }

  /** For what leaves nothing more to check. */
  fatal(line: number, text: string): never {
    throw new Problem(this.#describe({ line, text }));
  }

  /** Runs a reader, and notes a bad cell instead of stopping at it. */
  attempt<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      this.error(line, error.message);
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
      throw new Problem(['Nothing was imported.', ...this.#list(this.#errors)].join('\n'));
  }

  #list(findings: Finding[]): string[] {
    const shown = findings.toSorted((a, b) => a.line - b.line).slice(0, MAX_SHOWN);
    const more = `…and ${findings.length === MAX_ERRORS ? 'at least ' : ''}${findings.length - MAX_SHOWN} more.`;
    return [
      ...shown.map((finding) => this.#describe(finding)),
      ...(findings.length > MAX_SHOWN ? [more] : []),
    ];
  }

  #describe({ line, text }: Finding): string {
    return `${this.fileName}${line === 0 ? '' : `, line ${line}`}: ${text}`;
  }
}

/** A cell's text, short and harmless to a terminal. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${shown.replaceAll(/\p{Cc}/gu, '�')}"`;
}
