import { expect, onTestFinished, test } from 'vitest';
import { checkImport, writeImport } from '../../../../src/games/civ/sheets/import.ts';
import { file } from '../sheets/sheet.ts';
import { openStage } from './stage.ts';

test('the site shows the places of an imported game, and no gaps for what its sheet lacks', async () => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const sheet = file('Date,Player,Place,Victory\n2026-03-14,Ada,1,Time\n2026-03-14,Bo,3,\n2026-03-14,Cy,2,');
  await writeImport(stage.world, await checkImport(stage.world, sheet));

  const visitor = await stage.visit();
  const [overview, page] = await Promise.all([
    visitor.request(stage.path),
    visitor.request(`${stage.path}/games/1`),
  ]);
  expect(page.text).toMatch(/Bo<.*?3rd place/s);
  expect(page.text).toContain('Time');
  expect(overview.text).toContain('Ada');
  expect(overview.text + page.text).not.toMatch(/\b(null|undefined|NaN)\b/);
});
