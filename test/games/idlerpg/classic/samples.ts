import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sqlite from 'node-sqlite3-wasm';
import { COLUMNS, type Column } from '../../../../src/games/idlerpg/classic/columns.ts';
import { readSource } from '../../../../src/games/idlerpg/classic/source.ts';
import { scratchDir } from '../../../support/scratch.ts';

export const FOLDER = fileURLToPath(new URL('../../../fixtures/classic', import.meta.url));
export const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')]),
);
export const DB = FILES['irpg.db']!;

const [HEADER, , , , , NEWBIE] = DB.split('\n');

/** A database whose rows are the sample's newest character, with changes. */
export function dbOf(...rows: Partial<Record<Column, string>>[]) {
  const lines = rows.map((row) =>
    NEWBIE!
      .split('\t')
      .map((field, place) => row[COLUMNS[place]!] ?? field)
      .join('\t'),
  );
  return `${[HEADER, ...lines].join('\n')}\n`;
}

export function readDb(content: string | Uint8Array, encoding?: string) {
  return readSource(join(scratchDir({ 'irpg.db': content }), 'irpg.db'), { wallMs: 0, encoding });
}

export function readFolder(changes: Record<string, string> = {}, wallMs = 0) {
  return readSource(scratchDir({ ...FILES, ...changes }), { wallMs });
}

const dawdleFile = (name: string) => readFileSync(join(FOLDER, '../dawdle', name), 'utf8');

/** A DawdleRPG folder, after some more SQL. */
export function dawdleFolder(sql = '', files: Record<string, string> = {}) {
  const folder = scratchDir({ 'dawdle.conf': dawdleFile('dawdle.conf'), ...files });
  const db = new sqlite.Database(join(folder, 'dawdle.db'));
  db.exec(`PRAGMA synchronous = OFF; ${dawdleFile('game.sql')}${sql}`);
  db.close();
  return folder;
}
