import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { MAX_FILE_MIB, readSheetFile } from '../../../../src/games/civ/sheets/text.ts';
import { grant, startRedis, urlAsUser } from '../../../support/redis.ts';
import { runTroupe, scratchDir } from '../../../support/troupe.ts';
import { roundTrip, SAMPLE, SAMPLE_PATH } from './sheet.ts';

const redis = await startRedis();
afterAll(() => redis.stop());

const troupe = (...args: string[]) =>
  runTroupe([...args, '--guild', '42'], { env: { REDIS_URL: redis.url } });

it('says so when Redis refuses an import, and stores none of it', async () => {
  await grant(redis, '-@list');
  const env = { REDIS_URL: urlAsUser(redis) };
  const { code, stdout, stderr } = await runTroupe(['import', 'civ', SAMPLE_PATH, '--guild', '7'], { env });
  expect([code, stdout]).toEqual([1, expect.not.stringContaining('Imported')]);
  expect(stderr).toMatch(/Redis refused: .*may not run LPUSH.*No part of the last change to 7 was stored/);
  expect(await redis.call('KEYS', 'troupe:*')).toEqual([]);
});

it('tries, imports and exports a league', async () => {
  const tried = await troupe('import', 'civ', SAMPLE_PATH, '--dry-run');
  expect(tried).toMatchObject({ code: 0, stdout: expect.stringContaining('Would import 3 games.') });
  expect(await troupe('export', 'civ')).toEqual({
    code: 1,
    stdout: '',
    stderr: 'Server 42 has no league here.\n',
  });

  const imported = await troupe('import', 'civ', SAMPLE_PATH);
  expect(imported).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Imported 3 games.'),
    stderr: expect.stringContaining('100%'),
  });
  const [history, ratings] = await Promise.all([
    troupe('export', 'civ'),
    troupe('export', 'civ', '--ratings', '--bom'),
  ]);
  expect(history.stdout).toBe(await roundTrip(SAMPLE));
  expect(ratings.stdout).toMatch(/^\uFEFFplayer_id,rating,.*\n100000000000000001,1039,/);
});

it('says why a file cannot be opened', async () => {
  const folder = scratchDir();
  const huge = join(folder, 'huge.csv');
  writeFileSync(huge, '');
  truncateSync(huge, MAX_FILE_MIB * 2 ** 20 + 1);
  await expect(readSheetFile(huge)).rejects.toThrow('is over 64 MiB');
  await expect(readSheetFile(folder)).rejects.toThrow('it is a folder');
  await expect(readSheetFile(join(folder, 'none.csv'))).rejects.toThrow('there is no such file');
});
