import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { actionsOf } from '../../../machines/kit/effects.ts';
import { withStamps } from '../../../machines/kit/stamps.ts';
import { games } from '../../../src/games/index.ts';
import { whatIfRoutes } from '../../../src/ops/console/what-if/routes.tsx';
import { machinesOf } from '../../../src/ops/graph/machines.ts';
import { play } from '../../../src/ops/what-if/moves.ts';
import { HASH, OPS_TOKEN, startSite, type Site } from '../../games/idlerpg/site/fixture.ts';
import { bank } from '../../runtime/bank.ts';
import { GUILD_ID, INTERACTION_TOKEN, openLeague } from './league.ts';

const asOperator = { headers: { Authorization: `Bearer ${OPS_TOKEN}` }, redirect: 'follow' } as const;
const withMoves = (path: string, ...moves: unknown[]) =>
  `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams({ moves: JSON.stringify(moves) })}`;
const textOf = (html: string) =>
  html
    .replace(/<svg.*<\/svg>/s, '')
    .replace(/<[^>]*>/g, ' ')
    .replaceAll('&quot;', '"')
    .replace(/\s+/g, ' ');

async function startOf(name: string, kind: string) {
  const game = games.find(({ definition }) => definition.name === name)!;
  const samples = (await game.samples?.())?.[kind];
  const address = samples?.address ?? (`${kind}/sample` as const);
  const copy = { pages: [], nowMs: 0, wallMs: 0 };
  return {
    definition: game.definition,
    samples,
    address,
    copy,
    input: { id: address.split('/')[1] },
    seed: 0,
  };
}

describe.each(machinesOf(games.map(({ definition }) => definition)))(
  'from the start of $name',
  ({ game, kind, machine }) => {
    test('every sample and timer can be played', async () => {
      const start = await startOf(game, kind);
      const { choices } = await play(start, []);
      expect(choices.length).toBeGreaterThan(0);
      expect(new Set(choices.map(({ id }) => id)).size).toBe(choices.length);
      for (const { id } of choices.filter(({ isBare }) => !isBare)) {
        const { failure, experiment } = await play(start, [id]);
        expect(failure, id).toBeUndefined();
        expect(experiment.steps[0]?.verdicts.length, id).toBeGreaterThan(0);
      }
    });

    test('a plain XState actor takes a sample to the same state', async () => {
      const start = await startOf(game, kind);
      const { experiment, choices } = await play(start, []);
      const { id, event } =
        choices.find(({ dueMs, isBare }) => dueMs === undefined && !isBare) ?? choices[0]!;
      const stamp = { nowMs: 0, wallMs: 0, dueMs: 0, seed: 0, view: experiment.replica.view };
      const snapshot = machine.resolveState(experiment.actor!);
      const actor = createActor(
        withStamps(machine, () => stamp),
        { snapshot },
      ).start();
      actor.send(event);
      expect(actor.getSnapshot().value).toEqual((await play(start, [id])).experiment.steps[0]!.after);
      actor.stop();
    });
  },
);

test('a game can be played from its gathering to a voided result with samples alone', async () => {
  const players = ['Ada', 'Ivo', 'Mira', 'Orest'].map((name, place) => `By ${name}, seat ${place + 1}`);
  const start = await startOf('civ', 'game');
  const moves = [
    ...Array(3).fill('By a newcomer: toggleSeat'),
    ...players.map((by) => `${by}: toggleReady`),
    `${players[0]}: start`,
  ];
  // The start shuffles the seats.
  for (const type of ['pick', 'finish']) {
    const offered = (await play(start, moves)).choices
      .filter(({ name }) => name === type)
      .map(({ id }) => id);
    moves.push(...offered.slice(0, type === 'pick' ? 4 : 1));
  }
  const { experiment, failure } = await play(start, [...moves, 'By a moderator: void']);
  expect([failure, experiment.actor?.value]).toEqual([undefined, { finished: 'void' }]);
});

describe('a game that gives no samples', () => {
  const act = actionsOf<any, any, any>();
  const picky = createMachine({
    context: ({ input }: any) => ({ size: input.sizes.length }),
    on: {
      count: {
        actions: act(({ event }) => {
          for (let n = 0; n < event.to; n++);
        }),
      },
    },
  });
  const definition = { ...bank, kinds: { ...bank.kinds, picky: { machine: picky, historyLength: 0 } } };
  const routes = whatIfRoutes({} as any, [{ definition }] as any);
  const read = async (path: string) => textOf(await (await routes.request(path)).text());

  test('offers its timers, and its events to be written out', async () => {
    expect(await read('/machines/account')).toMatch(
      /Timers after dormant, in 3 hours To be written out deposit…/,
    );
    expect(
      await read(withMoves('/machines/account', { type: 'deposit', amount: 8 }, { type: 'tax' })),
    ).toContain('tax to account/sample if hasFunds: yes / halve balance 8 → 4');
  });

  test('shows a guard that fails, a broadcast arriving, and a timer that ends the actor', async () => {
    expect(await read(withMoves('/machines/account', { type: 'tax' }))).toContain(
      'if hasFunds: no No rule takes it',
    );
    expect(
      await read(withMoves('/machines/account', { type: 'deposit', amount: 8 }, { type: 'declareTax' })),
    ).toMatch(/sends tax to every account.* announces taxed.* balance 8 → 4/);
    expect(await read(withMoves('/machines/account', 'xstate.after.dormant.account.open'))).toMatch(
      /The actor has ended.*after dormant to account\/sample.* open → closed/,
    );
  });

  test('takes back a move that throws, and keeps the event to be mended', async () => {
    const text = await read(
      withMoves('/machines/account', { type: 'deposit', amount: 2 }, { type: 'deposit', amount: 13 }),
    );
    expect(text).toContain('That move failed, and was taken back: Unlucky');
    expect(text).toMatch(/as JSON \{"type":"deposit","amount":13\}.* balance 2 /);
  });

  test('asks for an input where an id is not enough, and stops a turn that would not end', async () => {
    expect(await read('/machines/picky')).toMatch(/could not start.*Its input, as JSON \{"id":"sample"\}/);
    const text = await read(withMoves('/machines/picky?input={"sizes":[1,2]}', { type: 'count', to: 1e15 }));
    expect(text).toMatch(/size 2 .*That move failed.*timed out/);
  });

  test.each([
    ['{"type":', 'Unexpected end of JSON'],
    ['[]', 'An event is a JSON object'],
    ['{"type":"xstate.stop"}', 'not one of XState’s own'],
    [`{"type":"${'x'.repeat(4000)}"}`, 'no longer fit in an address'],
  ])('refuses a typed event and keeps its text: %.20s', async (event, reason) => {
    const text = await read(`/machines/account?${new URLSearchParams({ event })}`);
    expect(text).toContain(reason);
    expect(text).toContain(`as JSON ${event}`);
  });

  test('refuses more moves than it plays', async () => {
    const asks = (count: number) => withMoves('/machines/account', ...Array(count).fill({ type: 'ask' }));
    expect(await read(asks(50))).toContain('at most 50 moves');
    expect((await routes.request(asks(51))).status).toBe(400);
  });
});

describe('from a live actor', () => {
  let site: Site;

  beforeAll(async () => {
    site = await startSite();
    for (const name of ['Bob', 'Cat']) await site.realm.register(name);
  });
  afterAll(() => site.stop());

  const copyOf = async (path: string) =>
    (await site.get(`/ops/what-if/actors/${path}`, { ...asOperator, redirect: 'manual' })).headers.get(
      'Location',
    )!;
  const read = async (path: string) => textOf(await site.text(path, asOperator));

  test('it plays the whole turn, and changes neither Redis nor the running world', async () => {
    const look = async () => [
      await site.app.store.meta('main'),
      await site.realm.world.history('player/1'),
      await site.realm.world.feed(),
      await site.realm.world.read(({ view }) => [view.profile(1, 0), [...view.online()]]),
    ];
    const before = await look();
    const copy = await copyOf('main/player/1');
    expect(await read(withMoves(copy, 'xstate.after.nextLevel.player.online'))).toMatch(
      /level 0 → 1 .*announces levelledUp.*seekBattle to player\/1/,
    );
    expect(await read(withMoves(copy, 'From the network: kicked'))).toMatch(
      /penalise kick, stopClock.* online → offline.away .*penalties.kick none → 250/,
    );
    await read(withMoves(copy, { type: 'amend', changes: { name: 7 } }, 'By the player: removeMe'));
    expect(await look()).toEqual(before);
  });

  test('the copy stays as it was while the game moves on, and says so when it is gone', async () => {
    const copy = await copyOf('main/player/2');
    await site.realm.play('Cat', { type: 'logout' });
    expect(await read(copy)).toMatch(/What if: player online /);
    expect(await read(copy.replace(/copy=\d+/, 'copy=1'))).toMatch(
      /offline.loggedOut .*The earlier copy is gone/,
    );
  });

  test('no secret shows, and none can be guessed at', async () => {
    const league = await openLeague(site.app);
    await league.openBanMenu();
    const menu = await site.text(
      withMoves(
        await copyOf(`${GUILD_ID}/menu/bans`),
        `xstate.after.unused.menu.${(await league.world.peek('menu/bans'))!.value as string}`,
      ),
      asOperator,
    );
    expect(menu).toContain('closeMenu');
    expect(menu).not.toContain(INTERACTION_TOKEN);

    const bob = await copyOf('main/player/1');
    const rightly = await site.text(withMoves(bob, 'By the player: login'), asOperator);
    expect(rightly).toContain('if isWrongPassword: no');
    expect(rightly).not.toContain(HASH);
    const identity = { nick: 'x', user: 'x', host: 'x' };
    expect(await read(withMoves(bob, { type: 'login', identity, secret: HASH }))).toContain(
      'if isWrongPassword: yes',
    );
  });

  test('it needs the token, and an actor', async () => {
    expect((await site.get('/ops/what-if/machines/player')).status).toBe(401);
    for (const path of [
      'machines/dragon',
      'actors/main/player/99',
      'actors/main/__proto__/1',
      'actors/none/player/1',
    ])
      expect((await site.get(`/ops/what-if/${path}`, asOperator)).status, path).toBe(404);
  });
});
