import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { chartOf, statesOf } from '../../../src/ops/graph/chart.ts';
import { staleFiles, writeGallery } from '../../../src/ops/graph/gallery.ts';
import { drawOne } from '../../../src/ops/graph/index.ts';
import { machinesOf } from '../../../src/ops/graph/machines.ts';
import { bank, type Bank } from '../../runtime/bank.ts';
import { runTroupe, scratchDir } from '../../support/troupe.ts';
import { untaken, Walker } from '../../support/walk.ts';

const machines = machinesOf(games.map(({ definition }) => definition));
const draw = (name, format, detail = 'full') => drawOne(machines, name, format, detail);

test.each(machines)('every format of $name shows each state, guard and timer', async ({ name, machine }) => {
  const states = statesOf(chartOf(machine));
  const rules = states.flatMap((state) => state.rules);
  const guards = Object.keys(machine.implementations.guards);
  const delays = Object.keys(machine.implementations.delays).filter((delay) =>
    rules.some(({ trigger }) => trigger.includes(`after ${delay}`)),
  );
  for (const format of ['mermaid', 'dot', 'svg', 'json'] as const) {
    const drawing = await draw(name, format);
    const words = [...states.slice(1).map((state) => state.name), ...guards, ...delays];
    expect(
      words.filter((word) => !drawing.includes(word)),
      format,
    ).toEqual([]);
  }
  const svg = await draw(name, 'svg', 'outline');
  expect(states.filter(({ path }) => !svg.includes(`data-state="${path}"`))).toEqual([]);
});

test('an arrow points from its state to its target, also where it runs upwards', async () => {
  const svg = await draw('player', 'svg', 'outline');
  const firstY = (part: string, shape: string) =>
    Number(new RegExp(`${part}.*?<${shape} [^>]*?(?:d="M|points=")[\\d.-]+,([\\d.-]+)`, 's').exec(svg)![1]);
  const head = (edge: string) => firstY(`data-edge="${edge}"`, 'polygon');
  expect(head('offline.split:online')).toBeLessThan(head('online:offline.split'));
  expect(firstY('data-state="online"', 'path')).toBeLessThan(firstY('data-state="offline.split"', 'path'));
});

test('a transition is not confused with the arrow to the initial state beside it', async () => {
  expect((await draw('realm', 'svg')).match(/data-edge="npcs:npcs.enough"/g)).toHaveLength(1);
});

test('troupe graph draws the machine that is named, and names the others when there is none such', async () => {
  const [game, unknown] = await Promise.all([runTroupe(['graph', 'game']), runTroupe(['graph', 'dragon'])]);
  expect(game.stdout).toContain('s_gathering --> s_dissolved: after abandoned (3 h)');
  expect(game.stdout).toContain('s_gathering --> s_ongoing: start [isEveryoneReady]');
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringMatching(/no machine "dragon".*player/) });
});

test('a gallery is stale when a file is changed, missing or left over', async () => {
  const folder = scratchDir();
  await writeGallery(machines, folder);
  expect(await staleFiles(machines, folder)).toEqual([]);
  appendFileSync(join(folder, 'game.svg'), ' ');
  rmSync(join(folder, 'player.svg'));
  writeFileSync(join(folder, 'dragon.svg'), '');
  expect((await staleFiles(machines, folder)).sort()).toEqual(['dragon.svg', 'game.svg', 'player.svg']);
});

test('a guarded branch that no walk takes is reported', () => {
  const walker = new Walker<Bank>(bank, () => {});
  const walk = (amount: number) =>
    walker.explore({
      name: 'a tax',
      setUp: [{ to: 'account/ann', event: { type: 'deposit', amount } }],
      moves: () => [{ to: 'account/ann', event: { type: 'tax' } }],
      abstract: () => 'always the same',
    });
  walk(0);
  expect(untaken(bank, walker.witnesses)).toContain('account.open: tax [hasFunds]');
  walk(2);
  expect(untaken(bank, walker.witnesses)).not.toContain('account.open: tax [hasFunds]');
});
