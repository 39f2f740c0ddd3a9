import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { Problem } from '../../../runtime/problem.ts';
import { readBytes } from './lines.ts';

const MAGIC = 'SQLite format 3\0';

/** NULL is empty. */
export type Fields = Record<string, string>;

export function isSqlite(path: string): boolean {
  return readBytes(path).toString('latin1', 0, MAGIC.length) === MAGIC;
}

function asText(row: object): Fields {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, String(value ?? '')]));
}

/**
 * The rows of each table whose name has the prefix. SQLite writes even to read, when it locks a file or replays
 * the journal of a bot that was killed, so it is given a copy.
 */
export function readTables(path: string, prefix: string): Map<string, Fields[]> {
  const folder = mkdtempSync(join(tmpdir(), 'troupe-import-'));
  let db: sqlite.Database | undefined;
  try {
    const copy = join(folder, 'copy');
    writeFileSync(copy, readBytes(path));
    for (const end of ['-wal', '-journal']) if (existsSync(path + end)) copyFileSync(path + end, copy + end);
    const opened = (db = new sqlite.Database(copy));
    // Without shared memory, this is the only way to read a write-ahead log.
    opened.exec('PRAGMA locking_mode = EXCLUSIVE');
    const names = opened
      .all("SELECT name FROM sqlite_schema WHERE type = 'table'")
      .map((row) => asText(row).name ?? '');
    const rowsOf = (name: string): Fields[] =>
      opened.all(`SELECT * FROM "${name.replaceAll('"', '""')}"`).map(asText);
    return new Map(names.filter((name) => name.startsWith(prefix)).map((name) => [name, rowsOf(name)]));
  } catch (error) {
    if (!(error instanceof sqlite.SQLite3Error)) throw error;
    throw new Problem(`Cannot read ${path}: ${error.message}. Nothing was imported.`);
  } finally {
    db?.close();
    rmSync(folder, { recursive: true });
  }
}
