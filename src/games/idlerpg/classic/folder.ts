/** Finds the old bot's files. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Conf } from './conf.ts';
import { quote, type Findings } from './findings.ts';
import type { Reader } from './lines.ts';

/** DawdleRPG's first: a realm that has both has moved to it. Its installer keeps the game in `data`. */
const CONF_NAMES = ['dawdle.conf', 'data/dawdle.conf', '.irpg.conf', 'irpg.conf'];

/** By the key that names each in the settings. */
const USUAL_NAMES = {
  dbfile: ['irpg.db', 'dawdle.db', 'game.sqlite3', 'dawdle.sqlite3'],
  itemdbfile: ['items.db', 'mapitems.db'],
  questfilename: ['questinfo.txt'],
  eventsfile: ['events.txt'],
  modsfile: ['modifiers.txt'],
  itemsfile: ['items.txt'],
};

const LIKE_DATA = /\.(conf|db|sqlite3?|txt)$/i;

export function confIn(folder: string): string | undefined {
  return CONF_NAMES.map((name) => join(folder, name)).find((path) => existsSync(path));
}

export class Folder {
  readonly conf: Conf;
  readonly #path: string;
  readonly #findings: Findings;
  readonly #found = new Set<string>();

  constructor(path: string, confPath: string | undefined, reader: Reader) {
    this.conf = new Conf(confPath, reader);
    this.#path = confPath ? dirname(confPath) : path;
    this.#findings = reader.findings;
    if (confPath) this.#found.add(resolve(confPath));
  }

  /** A folder that was copied from another machine may not be where its own settings say. */
  locate(key: keyof typeof USUAL_NAMES): string | undefined {
    const named = this.conf.text(key);
    const data = resolve(this.#path, this.conf.text('datadir') ?? '');
    const candidates = named
      ? [join(this.#path, basename(named)), resolve(data, named), resolve(this.#path, named)]
      : USUAL_NAMES[key].flatMap((name) => [join(this.#path, name), join(data, name)]);
    const found = candidates.find((path) => existsSync(path));
    if (found) this.#found.add(resolve(found));
    else if (named) this.#findings.remark('Files that the settings name are missing', quote(named));
    return found;
  }

  reportUnread(): void {
    this.conf.reportUnused();
    for (const name of readdirSync(this.#path)) {
      if (LIKE_DATA.test(name) && !this.#found.has(resolve(this.#path, name)))
        this.#findings.leaveOut('Files that were not read', quote(name));
    }
  }
}
