/** From a `.irpg.conf` or a `dawdle.conf` to a realm's table in `troupe.toml`. */
import { basename } from 'node:path';
import type { RealmSettingsInput } from '../settings/realm.ts';
import { Fault, type Findings } from './findings.ts';
import { readKeyedLines, type Reader } from './lines.ts';

export type RealmTable = Partial<Omit<RealmSettingsInput, 'servers'>> & { servers: string[] };

/** A bot's settings. It remembers which were asked for, so that the report can name the rest. */
export class Conf {
  readonly #lines: { place: string; key: string; value: string }[] = [];
  readonly #used = new Set<string>();
  readonly #findings: Findings;
  readonly #file: string;

  /** Without a path it is empty. */
  constructor(path: string | undefined, reader: Reader) {
    this.#findings = reader.findings;
    this.#file = basename(path ?? '');
    for (const { place, key, value } of path ? readKeyedLines(path, reader) : []) {
      this.#findings.attempt(place, () => {
        // Such a line may hold a password, so it is not quoted.
        if (!/^\w+$/.test(key) || value.startsWith('='))
          throw new Fault('write a key, a space and its value');
        if (value !== '') this.#lines.push({ place, key: key.toLowerCase(), value });
      });
    }
  }

  has(key: string): boolean {
    return this.#lines.some((line) => line.key === key);
  }

  /** What each line with this key says. `read` may throw a Fault. */
  all<T>(key: string, read: (value: string, key: string) => T | undefined): T[] {
    this.#used.add(key);
    return this.#lines
      .filter((line) => line.key === key)
      .flatMap(({ place, value }) => this.#findings.attempt(place, () => read(value, key)) ?? []);
  }

  /** As in the bots, the last line counts. */
  get<T>(key: string, read: (value: string, key: string) => T | undefined): T | undefined {
    return this.all(key, read).at(-1);
  }

  text(key: string): string | undefined {
    return this.get(key, String);
  }

  reportUnused(): void {
    const unused = new Set(this.#lines.map(({ key }) => key).filter((key) => !this.#used.has(key)));
    if (unused.size > 0)
      this.#findings.leaveOut(`Keys of ${this.#file} with no counterpart`, [...unused].join(', '));
  }
}
