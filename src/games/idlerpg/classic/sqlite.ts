import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { Problem } from '../../../runtime/problem.ts';
import { decodeLine, readBytes, type Reader } from './lines.ts';

const MAGIC = 'SQLite format 3\0';

/** NULL is empty. */
export type Fields = Record<string, string>;

export function isSqlite(path: string): boolean {
  return readBytes(path).toString('latin1', 0, MAGIC.length) === MAGIC;
}

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

function namesFrom(db: sqlite.Database, query: string, ...values: string[]): string[] {
  return db.all(query, values).map(({ name }) => name as string);
}

/** SQLite keeps whatever bytes it is given as text, so they are fetched as they are. */
function storedRows(db: sqlite.Database, table: string): object[] {
  const asStored = (column: string): string =>
    `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), ${column}) AS ${column}`;
  const columns = namesFrom(db, 'SELECT name FROM pragma_table_xinfo(?)', table).map(quoted);
  return db.all(`SELECT ${columns.map(asStored).join()} FROM ${quoted(table)}`);
}

/** Each value is decoded by itself, so that a name reads the same in every table. */
function asText(row: object, place: string, reader: Reader): Fields {
  const textOf = (value: sqlite.SQLiteValue): string =>
    value instanceof Uint8Array ? decodeLine(Buffer.from(value), place, reader) : String(value ?? '');
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, textOf(value)]));
}

/**
 * The rows of each table whose name has the prefix. SQLite writes even to read, when it locks a file or replays
 * the journal of a bot that was killed, so it is given a copy.
 */
export function readTables(path: string, prefix: string, reader: Reader): Map<string, Fields[]> {
  const folder = mkdtempSync(join(tmpdir(), 'troupe-import-'));
  let db: sqlite.Database | undefined;
  try {
    const copy = join(folder, 'copy');
    writeFileSync(copy, readBytes(path));
    for (const end of ['-wal', '-journal']) if (existsSync(path + end)) copyFileSync(path + end, copy + end);
    const opened = (db = new sqlite.Database(copy));
    // Without shared memory, this is the only way to read a write-ahead log.
    opened.exec('PRAGMA locking_mode = EXCLUSIVE');
    const names = namesFrom(opened, "SELECT name FROM sqlite_schema WHERE type = 'table'");
    const rowsOf = (name: string): Fields[] =>
      storedRows(opened, name).map((row, index) =>
        asText(row, `${basename(path)}, ${name} row ${index + 1}`, reader),
      );
    return new Map(names.filter((name) => name.startsWith(prefix)).map((name) => [name, rowsOf(name)]));
  } catch (error) {
    if (!(error instanceof sqlite.SQLite3Error)) throw error;
    throw new Problem(`Cannot read ${path}: ${error.message}. Nothing was imported.`);
  } finally {
    db?.close();
    rmSync(folder, { recursive: true });
  }
}
