import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { digestOf, Shelf } from '../../../../src/games/civ/saves/shelf.ts';

let data;
beforeEach(async () => (data = await mkdtemp(join(tmpdir(), 'troupe-shelf-'))));
afterEach(() => rm(data, { recursive: true }));

const file = Buffer.from('ten bytes!');

test('racing uploads of one save leave one private file, named by its digest', async () => {
  const shelf = new Shelf(data, '42');
  expect(await Promise.all([shelf.keep(file), shelf.keep(file)])).toEqual(['kept', 'kept']);

  expect(await readdir(join(data, 'saves', '42'))).toEqual([`${digestOf(file)}.Civ5Save`]);
  expect(await readFile(shelf.pathOf(digestOf(file)))).toEqual(file);
  expect((await stat(shelf.pathOf(digestOf(file)))).mode & 0o777).toBe(0o600);
});

test('a full shelf takes no new save, but still accepts one that it has', async () => {
  const shelf = new Shelf(data, '42', 15);
  await shelf.keep(file);
  expect(await shelf.keep(Buffer.from('six more'))).toBe('full');
  expect(await shelf.keep(file)).toBe('kept');
});

test('no name leads out of the folder', () => {
  expect(() => new Shelf(data, '../42')).toThrow(RangeError);
  expect(() => new Shelf(data, '42').pathOf('../../secret')).toThrow(RangeError);
});
