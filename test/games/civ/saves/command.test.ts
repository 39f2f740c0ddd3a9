import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeSave, readSaveFile } from '../../../../src/games/civ/saves/report.ts';
import { scratchDir } from '../../../support/scratch.ts';
import { runTroupe } from '../../../support/troupe.ts';
import { seat, syntheticSave } from './synthetic.ts';

const seats = [seat('rome', 'Orion@76561190000000001'), seat('inca', '', 'ai')];

function onDisk(file) {
  const path = join(scratchDir(), 'game.Civ5Save');
  writeFileSync(path, file);
  return path;
}

test('troupe save --json prints the reading', async () => {
  const { code, stdout } = await runTroupe(['save', onDisk(syntheticSave({ turn: 64, seats })), '--json']);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    turn: 64,
    mode: 'network',
    seats: [
      { seat: 0, civ: 'CIVILIZATION_ROME', status: 'human' },
      { seat: 1, civ: 'CIVILIZATION_INCA', status: 'ai' },
    ],
  });
});

test('a bad file ends the command with one line that names the cause', async () => {
  const { code, stdout, stderr } = await runTroupe(['save', onDisk(syntheticSave().subarray(0, 900))]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^[^\n]*game\.Civ5Save: The save is truncated[^\n]*\n$/);
});

test('a missing file and a folder are told apart', async () => {
  await expect(readSaveFile(join(scratchDir(), 'absent'))).rejects.toThrow('no such file');
  await expect(readSaveFile(scratchDir())).rejects.toThrow('a folder');
});

test('the reading is a table for people', async () => {
  const reading = await readSaveFile(onDisk(syntheticSave({ seats, mods: ['Patch'], ending: [0, 1, 1] })));
  expect(describeSave(reading).split('\n')).toEqual([
    'Turn 120 of a network game, version 1.0.3.279',
    'Mod: Patch',
    'Won by seat 0: science victory',
    '',
    'Seat  Nation             Status  Nickname  Steam id',
    '0     CIVILIZATION_ROME  human   Orion     76561190000000001',
    '1     CIVILIZATION_INCA  ai',
  ]);
});
