import type { Line } from './lines.ts';

/** Messages waiting to be sent, each of one line or more. When it is full, the oldest makes way. */
export class Backlog {
  readonly #size: number;
  readonly #messages = new Map<string | symbol, Line[]>();

  constructor(size: number) {
    this.#size = size;
  }

  get isEmpty(): boolean {
    return this.#messages.size === 0;
  }

  /** A message replaces one that waits under the same subject. Returns how many were lost, either way. */
  add(lines: Line[], subject: string | symbol = Symbol()): number {
    const before = this.#messages.size;
    this.#messages.set(subject, lines);
    const [oldest = subject] = this.#messages.keys();
    if (this.#messages.size > this.#size) this.#messages.delete(oldest);
    return before + 1 - this.#messages.size;
  }

  nextLine(): Line | undefined {
    const [first] = this.#messages;
    if (!first) return undefined;
    const [subject, [line, ...rest]] = first;
    if (rest.length > 0) this.#messages.set(subject, rest);
    else this.#messages.delete(subject);
    return line;
  }

  /** Returns how many lines there were. */
  clear(): number {
    const lines = [...this.#messages.values()].flat().length;
    this.#messages.clear();
    return lines;
  }
}
