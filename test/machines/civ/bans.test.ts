import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import { NATION_IDS, type NationId } from '../../../machines/civ/rules/nations.ts';
import { HOUR_MS, MINUTE_MS, moderator, orion, person, stranger, trio, vega, zoria } from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

let league: TestLeague;
let game: ReturnType<TestLeague['game']>;

beforeEach(async () => {
  league = await openLeague();
  game = await league.gather(trio);
});

const open = (by: Caller) =>
  game.send({ type: 'openBans', by, menuId: by.id, language: 'en', secret: 'opening' });
const press = (by: Caller, nation: NationId) =>
  league.menu(by.id, { type: 'toggleBan', by, nation, secret: nation });
const ban = (by: Caller, nation: NationId) => game.send({ type: 'toggleBan', by, nation });

describe('a ban', () => {
  it('is set and lifted with the same button, also after Ready', async () => {
    await open(orion);
    await game.send({ type: 'toggleReady', by: orion });
    for (const nation of ['rome', 'korea', 'rome'] as const) expect(await press(orion, nation)).toBe('done');
    expect(await game.seat(orion)).toMatchObject({ bans: ['korea'], ready: true });
  });

  it('belongs to whoever was first, and names them', async () => {
    expect(await Promise.all([ban(orion, 'rome'), ban(vega, 'rome')])).toEqual(['done', 'bannedByOther']);
    expect(league.sandbox.facts.at(-1)).toMatchObject({ playerId: orion.id });
    expect((await game.seat(orion)).bans).toEqual(['rome']);
  });

  it.each([
    ['FFA', 2],
    ['Duel', 3],
  ] as const)('in %s is one of at most %i', async (mode, limit) => {
    game = await league.gather([vega], mode);
    for (const nation of NATION_IDS.slice(0, limit)) expect(await ban(vega, nation)).toBe('done');
    await ban(vega, 'rome');
    expect(league.sandbox.facts.at(-1)).toEqual({ type: 'refused', reason: 'banLimit', limit });
    expect([await ban(vega, 'america'), await ban(vega, 'rome')]).toEqual(['done', 'done']);
  });

  it('is for players only, and not for a moderator who does not play', async () => {
    for (const by of [stranger, moderator]) {
      expect([await open(by), await ban(by, 'rome')]).toEqual(['noAccess', 'noAccess']);
    }
  });

  it('goes with a player who leaves or is kicked, whose open menu then does nothing', async () => {
    await open(vega);
    await press(vega, 'rome');
    await ban(zoria, 'korea');
    await game.send({ type: 'kick', by: orion, playerId: vega.id });
    await game.send({ type: 'toggleSeat', by: zoria });
    expect(await press(vega, 'spain')).toBe('noAccess');
    expect([await ban(orion, 'rome'), await ban(orion, 'korea')]).toEqual(['done', 'done']);
  });

  it('is fixed by the start, and keeps the nation from everyone', async () => {
    await open(orion);
    await press(orion, 'rome');
    await league.begin(game, trio);
    expect(await press(orion, 'rome')).toBe('alreadyStarted');
    expect(await game.send({ type: 'pick', by: moderator, playerId: vega.id, nation: 'rome' })).toBe(
      'nationBanned',
    );
  });

  it('has to be a nation', async () => {
    expect(await ban(orion, 'atlantis' as NationId)).toBe('unknownNation');
  });
});

describe('the ban menu', () => {
  const turn = (page: number, by = orion) =>
    league.menu(orion.id, { type: 'turnPage', by, page, secret: `page ${page}` });

  it('opens on the first of three pages, for its owner alone', async () => {
    await open(orion);
    await turn(7);
    expect(await turn(2, vega)).toBe('noAccess');
    const shown = league.sandbox.facts.flatMap((fact) => (fact.type === 'menuShown' ? fact.menu : []));
    expect(shown).toMatchObject([
      { screen: { page: 1 }, language: 'en', isPrivate: true },
      { screen: { page: 3 } },
    ]);
    expect(JSON.stringify(shown)).not.toContain('secret');
  });

  it('closes three minutes after its last press, with the token of that press, and the bans stay', async () => {
    await open(orion);
    await league.sandbox.advance(2 * MINUTE_MS);
    await press(orion, 'rome');
    await league.sandbox.advance(3 * MINUTE_MS - 1);
    expect(await league.sandbox.deliveries()).toEqual([{ type: 'game', gameId: game.id }]);

    await league.sandbox.advance(1);
    expect(await league.sandbox.deliveries()).toMatchObject([{ type: 'closeMenu', secret: 'rome' }]);
    expect(await press(orion, 'korea')).toBe('missing');
    expect((await game.seat(orion)).bans).toEqual(['rome']);
  });

  it('restarts the three hours with the turn of a page', async () => {
    await open(orion);
    await league.sandbox.advance(2 * MINUTE_MS);
    await turn(2);
    await league.sandbox.advance(3 * HOUR_MS - 1);
    expect((await game.state()).status).toBe('gathering');
  });

  it('says so when its game is gone', async () => {
    await open(orion);
    await game.send({ type: 'discard', by: vega });
    expect([await press(orion, 'rome'), await turn(2)]).toEqual(['gameGone', 'gameGone']);
  });
});

it('never drafts a nation twice, or a banned one', async () => {
  const presses = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(...NATION_IDS)), {
    maxLength: 30,
    size: 'max',
  });
  const property = fc.asyncProperty(fc.integer({ min: 2, max: 6 }), presses, async (size, bans) => {
    const players = Array.from({ length: size }, (_, index) => person(10 + index));
    game = await league.gather(players);
    for (const [index, nation] of bans) await ban(players[index % size]!, nation);
    const { seats } = await (await league.begin(game, players, true)).state();

    expect(seats.map(({ options }) => options.length)).toEqual(players.map(() => 3));
    const handled = seats.flatMap((seat) => [...seat.options, ...seat.bans]);
    expect(new Set(handled).size).toBe(handled.length);
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});
