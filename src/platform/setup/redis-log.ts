/** The private Redis's append-only log, on disk. */
import { spawnSync } from 'node:child_process';
import { createReadStream, existsSync } from 'node:fs';
import { copyFile, open, readFile, stat, truncate } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

/** Far more than Redis writes between two syncs. */
const LONGEST_TAIL_BYTES = 64 * 1024 * 1024;
const COMMAND_START = /\*\d+\r\n\$\d+\r\n[a-z]+\r\n/i;

export interface Repair {
  droppedBytes: number;
  copy: string;
}

/** Oldest first. Before Redis 7 the log is one file. */
async function filesOf(dir: string): Promise<string[]> {
  const folder = join(dir, 'appendonlydir');
  const manifest = await readFile(join(folder, 'appendonly.aof.manifest'), 'utf8').catch(() => undefined);
  if (manifest === undefined) return [join(dir, 'appendonly.aof')];
  return [...manifest.matchAll(/^file (\S+) .*type [bi]/gm)].map(([, name = '']) => join(folder, name));
}

export async function hasWholeLog(dir: string): Promise<boolean> {
  return (await filesOf(dir)).every((file) => existsSync(file));
}

/**
 * Cuts off a last write that a power cut left unfinished, and so unacknowledged, after copying the file. Damage that
 * any command follows is left alone, as a cut there would lose what players were told.
 */
export async function repairTail(program: string, dir: string): Promise<Repair | undefined> {
  const file = (await filesOf(dir)).at(-1);
  const soundBytes = file === undefined ? undefined : soundBytesOf(program, file);
  if (file === undefined || soundBytes === undefined) return undefined;
  const droppedBytes = (await stat(file)).size - soundBytes;
  if (droppedBytes === 0 || droppedBytes > LONGEST_TAIL_BYTES) return undefined;

  const tail = (await buffer(createReadStream(file, { start: soundBytes }))).toString('latin1');
  const isNoLog = soundBytes === 0 && !['*', '\0'].includes(tail.charAt(0));
  if (isNoLog || COMMAND_START.test(tail.slice(endOfWholeCommands(tail) + 1))) return undefined;

  const copy = join(dir, `damaged-${new Date().toISOString().replace(/[:.]/g, '-')}-${basename(file)}`);
  await copyFile(file, copy);
  const copied = await open(copy);
  await copied.sync().finally(() => copied.close());
  await truncate(file, soundBytes);
  return { droppedBytes, copy };
}

/** Where the last whole transaction before any damage ends. The server's program is also its checker, by that name. */
function soundBytesOf(program: string, file: string): number | undefined {
  const { stdout } = spawnSync(program, [file], { argv0: 'redis-check-aof', encoding: 'utf8' });
  const [, bytes] = /\bok_up_to=(\d+)/.exec(stdout) ?? [];
  return bytes === undefined ? undefined : Number(bytes);
}

/** An unfinished transaction may begin with commands that are whole. */
function endOfWholeCommands(text: string): number {
  const header = /([*$])(\d+)\r\n/y;
  for (let end = 0; ; end = header.lastIndex) {
    const [, mark, count] = header.exec(text) ?? [];
    if (mark !== '*') return end;
    for (let word = 0; word < Number(count); word++) {
      const [, wordMark, length] = header.exec(text) ?? [];
      const wordEnd = header.lastIndex + Number(length);
      if (wordMark !== '$' || !text.startsWith('\r\n', wordEnd)) return end;
      header.lastIndex = wordEnd + 2;
    }
  }
}
