import { expect, test } from 'vitest';
import { playerAt } from '../../../machines/idlerpg/protocol.ts';
import { games } from '../../../src/games/index.ts';
import { lightingOf } from '../../../src/ops/console/lighting.ts';
import { pictureOf } from '../../../src/ops/console/pictures.ts';
import { findMachine, machinesOf } from '../../../src/ops/graph/machines.ts';
import { captionsOf } from '../../../src/ops/inspect/captions.ts';
import { readActorReport } from '../../../src/ops/inspect/report.ts';
import { readSequence } from '../../../src/ops/inspect/sequence.ts';
import { staysOf } from '../../../src/ops/inspect/stays.ts';
import { admin, kai, orion, record, trio } from '../../machines/civ/cast.ts';
import { openLeague } from '../../machines/civ/league.ts';
import { gearOf, identityOf, openRealm } from '../../machines/idlerpg/realm.ts';

const BOB = playerAt(1);

/** The turn of an actor's latest step of that name, a line for each message. */
async function turnOf(world, address, name: string) {
  const { label, history } = (await readActorReport(games, world, address))!;
  const stepKey = history.find((step) => step.name === name)!.key;
  const { lanes, messages, caveat } = (await readSequence(world, await captionsOf(games, world), {
    address,
    label,
    stepKey,
  }))!;
  const labelOf = (id: string) => lanes.find((lane) => lane.id === id)!.label;
  const lines = messages.map(
    ({ kind, from, to, text }) => `${labelOf(from)} > ${labelOf(to)}, ${kind}: ${text}`,
  );
  return { lines, caveat };
}

async function litArrows(world, address) {
  const { chart } = await pictureOf(findMachine(machinesOf([world.definition]), 'game')!, {
    detail: 'outline',
  });
  const { taken = [] } = lightingOf(chart, (await readActorReport(games, world, address))!);
  return [...new Set(taken.map(({ event }) => event))];
}

async function robbery() {
  const realm = await openRealm({ Bob: { level: 30, gear: gearOf(50) }, Ann: { gear: gearOf(51) } });
  for (let round = 0; round < 2000 && realm.told('itemTaken').length === 0; round++)
    await realm.send('Bob', { type: 'collided', with: 2 });
  return realm;
}

test('a battle with a stolen item is one turn, from the step of either side', async () => {
  const { world } = await robbery();
  const { lines, caveat } = await turnOf(world, BOB, 'collided');
  expect(caveat).toBeUndefined();
  expect(lines).toEqual([
    'test > Bob, event: collided',
    expect.stringMatching(/^Bob > Facts and deliveries, fact: .*Bob.*Ann/),
    expect.stringMatching(/^Bob > Bob, timer: after nextLevel in \d/),
    'Bob > Ann, letter: robbed',
    expect.stringMatching(/^Ann > Facts and deliveries, fact: .*level 51/),
    'Ann > Bob, letter: handed',
  ]);
  expect((await turnOf(world, playerAt(2), 'robbed')).lines).toEqual(lines);
});

test('a step whose turn is no longer kept shows its own part, and says so', async () => {
  const { world } = await robbery();
  world.turns = async () => [];
  const { lines, caveat } = await turnOf(world, playerAt(2), 'robbed');
  expect(lines.slice(0, 2)).toEqual(['player/1 > Ann, letter: robbed', 'Ann > player/1, letter: handed']);
  expect(caveat).toContain('Only this step is shown');
});

test('a timer that fires ahead of an event has a turn of its own', async () => {
  const realm = await openRealm({ Bob: { wait: 0 } });
  await realm.send('Bob', { type: 'quit' });
  const levelling = (await turnOf(realm.world, BOB, 'after nextLevel')).lines;
  expect(levelling[0]).toBe('timer > Bob, event: after nextLevel');
  expect(levelling).toContain('Bob > Bob, letter: seekBattle');
  expect(levelling.join()).not.toContain('quit');
  expect((await turnOf(realm.world, BOB, 'quit')).lines).toEqual([
    'test > Bob, event: quit',
    'Bob > Bob, state: offline.away',
    'Bob > Facts and deliveries, fact: tells penalised',
    'Bob > Facts and deliveries, fact: tells sessionEnded',
    'Bob > Bob, timer: stops after nextLevel',
  ]);
});

test('a finish shows who pressed, the new state and the delivery', async () => {
  const league = await openLeague();
  const { id } = await league.play(trio);
  expect((await turnOf(league.sandbox.world, `game/${id}`, 'finish')).lines).toEqual(
    expect.arrayContaining([
      'Orion (test) > №1 FFA Patch, event: finish',
      expect.stringContaining('№1 FFA Patch, state: finished'),
      '№1 FFA Patch > Facts and deliveries, delivery: The cards and thread of №1 FFA Patch',
    ]),
  );
});

test('an imported game has its import for a history, and no gathering in its turn', async () => {
  const league = await openLeague();
  await league.importGames([record(1, trio)]);
  const { world } = league.sandbox;
  const address = `game/${await league.read((view) => view.summary(1)!.id)}` as const;
  const report = (await readActorReport(games, world as any, address))!;
  expect(report.history.map(({ name }) => name)).toEqual(['import']);
  expect(staysOf(report, 0).map(({ state }) => state)).toEqual([expect.stringMatching(/^finished/)]);
  expect((await turnOf(world, address, 'import')).lines.join('\n')).not.toMatch(/gathering/);
});

test('a game that an earlier release imported hides the gathering that it never had', async () => {
  const league = await openLeague();
  const world: any = league.sandbox.world;
  await league.importGames([record(1, trio)]);
  const opening = await world.history(`game/${(await league.gather(trio.slice(0, 1))).id}`);
  expect(opening).toMatchObject([{ event: { type: 'created' } }]);
  world.history = async () => opening;
  const address = `game/${await league.read((view) => view.summary(1)!.id)}` as const;
  expect((await readActorReport(games, world, address))!.history).toEqual([]);
});

test('a game that an earlier release started keeps the arrow of its start', async () => {
  const league = await openLeague();
  const address = `game/${(await league.start(trio)).id}` as const;
  const world: any = league.sandbox.world;
  const stored = (await world.history(address)).map((entry) => ({
    ...entry,
    effects: undefined,
    value: entry.event.type === 'start' ? 'ongoing' : 'gathering',
  }));
  world.history = async () => stored;
  expect(await litArrows(world, address)).toEqual(['start']);
  expect((await turnOf(world, address, 'start')).caveat).toContain('An earlier release stored this step');
});

test('a game keeps the arrow of its start beside that of a later vote', async () => {
  const league = await openLeague();
  await league.guild({ type: 'setOptions', by: admin, changes: { substitutes: true } });
  const game = await league.start(trio);
  await game.send({ type: 'replace', by: admin, playerId: orion.id, substitute: kai });
  expect(await litArrows(league.sandbox.world, `game/${game.id}`)).toEqual(['replace', 'start']);
});

test('a timeline joins the steps of one stay, and parts two stays in one state', async () => {
  const realm = await openRealm({ Bob: {} });
  const joined = { type: 'joined', identity: identityOf('Bob') } as const;
  for (const event of [{ type: 'spoke', length: 1 }, { type: 'parted' }, joined] as const) {
    await realm.wait(10);
    await realm.send('Bob', event);
  }
  const report = (await readActorReport(games, realm.world as any, BOB))!;
  const startMs = report.history.at(-1)!.wallMs;
  expect(staysOf(report, startMs + 60_000)).toMatchObject([
    { state: 'online', fromMs: startMs, toMs: startMs + 20_000 },
    { state: 'offline.away', fromMs: startMs + 20_000, toMs: startMs + 30_000 },
    { state: 'online', fromMs: startMs + 30_000 },
  ]);
});
