import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findRedis } from '../../src/runtime/redis/connection.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir } from '../support/troupe.ts';

const BACKUP = new URL('../platform/backup/releases/1.0.0.jsonl.gz', import.meta.url).pathname;

const failsWith = (line: RegExp) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^${line.source}.*\n$`)),
});

test('where only the trial has data, backup spares the last good file and inspect finds the trial', async () => {
  const cwd = scratchDir({ 'last.gz': 'a good backup' });
  expect(await runTroupe(['--trial', 'restore', BACKUP], { cwd })).toMatchObject({ code: 0 });

  expect(await runTroupe(['backup', 'last.gz'], { cwd })).toEqual(
    failsWith(/There is no world in .*--trial/),
  );
  expect(readFileSync(join(cwd, 'last.gz'), 'utf8')).toBe('a good backup');
  expect((await runTroupe(['inspect', 'Ann'], { cwd })).stdout).toContain('main/player/1');
});

test('a Redis that is full is named as the cause', async () => {
  const redis = await startRedis({ maxmemory: '1' });
  onTestFinished(() => redis.stop());
  const env = { REDIS_URL: redis.url };
  expect(await runTroupe(['restore', BACKUP], { env })).toEqual(failsWith(/Redis refused: OOM/));
});

test('a server that is no Redis is named as the cause', async () => {
  const server = createServer((socket) =>
    socket.on('error', () => {}).end('HTTP/1.1 400 Bad Request\r\n\r\n'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  await expect(findRedis(`redis://127.0.0.1:${port}`)).rejects.toThrow(/REDIS_URL.*something else answers/);
});

test.each([
  [['graph', '--write', '/dev/null/graphs'], {}, /ENOTDIR.*\/dev\/null\/graphs/],
  [['backup', '.'], {}, /\. is not a file/],
  [['start'], { PORT: 8123, OPS_PORT: 8123 }, /OPS_PORT is the same as PORT/],
])('%j with %j ends in one line', async (args, env, line) => {
  expect(await runTroupe(args, { env })).toEqual(failsWith(line));
});
