import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { instance } from '@viz-js/viz';
import { expect, test } from 'vitest';
import { not, raise, setup } from 'xstate';
import { games } from '../../../src/games/index.ts';
import { chartOf, statesOf } from '../../../src/ops/graph/chart.ts';
import { diagramOf } from '../../../src/ops/graph/diagram.ts';
import { staleFiles, writeGallery } from '../../../src/ops/graph/gallery.ts';
import { draw as drawMachine, drawOne } from '../../../src/ops/graph/index.ts';
import { columnsOf, spoken, textOf } from '../../../src/ops/graph/labels.ts';
import { layOut, MARGIN, TEXT, TITLE } from '../../../src/ops/graph/layout.ts';
import { machinesOf } from '../../../src/ops/graph/machines.ts';
import { bank, type Bank } from '../../runtime/bank.ts';
import { runTroupe, scratchDir } from '../../support/troupe.ts';
import { untaken, Walker } from '../../support/walk.ts';

const machines = machinesOf(games.map(({ definition }) => definition));
const draw = (name, format, detail = 'full') => drawOne(machines, name, format, detail);

const door = setup({
  guards: { isLocked: () => true, isLight: () => true },
  actions: { chime: () => {}, creak: () => {}, fine: () => {} },
  delays: { idle: 60_000 },
}).createMachine({
  id: 'door',
  initial: 'shut',
  states: {
    shut: {
      description: 'Keeps <draughts> out; mostly.',
      entry: 'chime',
      exit: { type: 'creak', params: { times: 2 } },
      on: {
        push: [
          { guard: 'isLocked', actions: { type: 'fine', params: { why: 'rattling' } } },
          { guard: not('isLight'), target: 'open.wide', actions: { type: 'fine', params: { why: 'force' } } },
          { target: 'open', actions: raise({ type: 'slam' }, { delay: 5000 }) },
        ],
      },
    },
    open: {
      initial: 'ajar',
      after: { idle: 'shut' },
      states: { ajar: { on: { push: 'wide' } }, wide: { on: { slam: '#door.shut' } } },
    },
  },
});

/** What a reader sees, on one line. */
const wordsIn = (drawing: string) =>
  drawing
    .replace(/<\/?(svg|g|text|tspan|FONT|BR|B)\b[^>]*>/g, ' ')
    .replace(/&?#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(/\s+/g, ' ');

test.each(['svg', 'dot', 'mermaid'] as const)(
  '%s reads as the rule book, and its outline does not',
  async (format) => {
    const [full, outline] = [await drawMachine(door, format), await drawMachine(door, format, 'outline')].map(
      wordsIn,
    );
    for (const words of [
      'Keeps <draughts> out; mostly.',
      'entry / chime',
      'exit / creak times=2',
      'push if isLocked / fine rattling else if not isLight / fine force → open.wide else / raise slam after 5 s → open',
      'push else if not isLight / fine force',
      'push else / raise slam after 5 s',
    ]) {
      expect(full).toContain(words);
      expect(outline).not.toContain(words);
    }
    for (const drawing of [full, outline]) expect(drawing).toContain('after idle (1 min)');
  },
);

test('JSON has the same, in the fields that it always had and a few more', async () => {
  expect(JSON.parse(await drawMachine(door, 'json')).states[0]).toMatchObject({
    entry: ['chime'],
    exit: ['creak(times: 2)'],
    rules: [
      { trigger: 'push', branch: 'if', guard: 'isLocked', actions: ['fine(rattling)'] },
      { trigger: 'push', branch: 'else if', guard: 'not(isLight)', target: 'open.wide' },
      { trigger: 'push', branch: 'else', target: 'open' },
    ],
  });
});

test('Mermaid divides a parallel machine inside a state, the one place where it may', async () => {
  const regions = setup({}).createMachine({ id: 'both', type: 'parallel', states: { a: {}, b: {} } });
  expect(await drawMachine(regions, 'mermaid')).toMatch(/state s_ \{\n.*s_a\n +--\n.*s_b\n +\}/);
});

test('a folded parent hides its children and takes over their arrows', () => {
  const { root, arrows } = diagramOf(chartOf(door), 'outline', ['open']);
  expect(root.children.map(({ children }) => children)).toEqual([[], []]);
  expect(arrows.map(({ from, to, lines }) => [from, to, ...lines.map(textOf)])).toEqual([
    ['shut', 'open', 'push'],
    ['open', 'shut', 'after idle (1 min)', 'from wide:', 'slam'],
  ]);
});

test.each(machines)('every format of $name has each state, guard and action', async ({ name, machine }) => {
  const states = statesOf(chartOf(machine));
  const calls = states.flatMap(({ entry, exit, rules }) => [
    ...entry,
    ...exit,
    ...rules.flatMap(({ trigger, guard, actions }) => [trigger, guard ?? [], actions].flat()),
  ]);
  const words = [
    ...states.slice(1).flatMap((state) => [state.name, state.description ?? []].flat()),
    ...calls.map((call) => (call.startsWith('after ') ? call : spoken(call))),
  ];
  for (const format of ['mermaid', 'dot', 'svg'] as const) {
    const drawing = wordsIn((await draw(name, format)).replaceAll('&#39;', "'").replaceAll('&quot;', '"'));
    expect(
      words.filter((word) => !drawing.includes(word)),
      format,
    ).toEqual([]);
  }
  const { status, errors } = (await instance()).render(await draw(name, 'dot'));
  // With no fonts, Graphviz takes → to be as wide as a space, which in Courier it is.
  expect([status, ...errors.filter(({ message }) => !message.includes('non-ASCII'))]).toEqual(['success']);
});

test.each(machines)(
  'in $name, children lie in their parents, and no arrow runs through text',
  async ({ machine }) => {
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const grown = ({ x, y, width, height }, by) => ({
      x: x - by,
      y: y - by,
      width: width + 2 * by,
      height: height + 2 * by,
    });
    const covers = (a, b) =>
      a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
    const touches = (box, point) => {
      const spot = { ...point, width: 0, height: 0 };
      return covers(grown(box, 1), spot) && !covers(grown(box, -2), spot);
    };

    for (const detail of ['full', 'outline'] as const) {
      const { boxes, arrows } = await layOut(diagramOf(chartOf(machine), detail));
      const at = (path) => boxes.find(({ state }) => state.path === path)!;
      const texts = boxes.map(({ x, y, lines }) => ({
        x: x + MARGIN.box,
        y: y + MARGIN.box,
        width: columnsOf(lines) * TEXT.column,
        height: TITLE.line + lines.length * TEXT.line - MARGIN.box,
      }));
      for (const [index, box] of boxes.entries()) {
        expect(covers(box, texts[index]), box.state.path).toBe(true);
        for (const child of box.children)
          expect(covers(box, at(child.state.path)), child.state.path).toBe(true);
      }
      for (const { from, to, points, label } of arrows) {
        const name = `${detail} ${from}:${to}`;
        expect([touches(at(from), points[0]), touches(at(to), points.at(-1))], name).toEqual([true, true]);
        const others = [...texts, ...arrows.map((arrow) => arrow.label).filter((other) => other !== label)];
        const legs = points.slice(1).map((end, index) => ({
          x: Math.min(end.x, points[index]!.x),
          y: Math.min(end.y, points[index]!.y),
          width: Math.abs(end.x - points[index]!.x),
          height: Math.abs(end.y - points[index]!.y),
        }));
        expect(
          others.filter((other) => [label, ...legs].some((part) => meet(part, other))),
          name,
        ).toEqual([]);
      }
    }
  },
);

test('troupe graph draws the machine that is named, and names the others when there is none such', async () => {
  const [game, unknown] = await Promise.all([runTroupe(['graph', 'game']), runTroupe(['graph', 'dragon'])]);
  expect(game.stdout).toContain('s_gathering --> s_dissolved: after abandoned (3 h)');
  expect(game.stdout).toMatch(/s_gathering --> s_ongoing: start else if isEveryoneReady \/ .*\bstart\b/);
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringMatching(/no machine "dragon".*player/) });
});

test('a gallery is stale when a file is changed, missing or left over', async () => {
  const folder = scratchDir();
  const two = machines.filter(({ name }) => name === 'member' || name === 'menu');
  await writeGallery(two, folder);
  expect(await staleFiles(two, folder)).toEqual([]);
  appendFileSync(join(folder, 'member.svg'), ' ');
  rmSync(join(folder, 'menu.outline.svg'));
  writeFileSync(join(folder, 'dragon.svg'), '');
  expect((await staleFiles(two, folder)).sort()).toEqual(['dragon.svg', 'member.svg', 'menu.outline.svg']);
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
