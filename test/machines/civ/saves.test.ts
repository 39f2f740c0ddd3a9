import { beforeEach, describe, expect, it } from 'vitest';
import { irregularity } from '../../../machines/civ/game/queries.ts';
import type { SaveSeat } from '../../../machines/civ/game/types.ts';
import type { Caller } from '../../../machines/civ/rules/authority.ts';
import { nation } from '../../../machines/civ/rules/nations.ts';
import { moderator, orion, stranger, trio, vega, zoria } from './cast.ts';
import { openLeague, type TestLeague } from './league.ts';

const STEAM_ID = '76561198000000001';

let league: TestLeague;
let game: ReturnType<TestLeague['game']>;

beforeEach(async () => {
  league = await openLeague({ site: true });
  game = await league.gather(trio);
  await game.send({ type: 'toggleBan', by: vega, nation: 'rome' });
  await league.begin(game, trio);
});

function attach(seats: [civ: string, nickname: string, steamId?: string][], id = 'save', by: Caller = orion) {
  const read = seats.map(([civ, nickname, steamId = null], seat): SaveSeat => ({
    seat,
    civ: `CIVILIZATION_${civ}`,
    nickname,
    steamId,
  }));
  return game.send({
    type: 'attachSave',
    by,
    save: { id, fileName: 'a.Civ5Save', sizeBytes: 1, turn: 90, seats: read },
  });
}

const confirm = (by: Caller, seat: number, player: Caller) =>
  game.send({ type: 'confirmSaveSeat', by, seat, playerId: player.id });
const nations = () => Promise.all(trio.map(async (player) => (await game.seat(player)).nation));
const linkSteam = (by: Caller, steamId: string | null = STEAM_ID) =>
  league.member(by, { type: 'linkSteam', by, steamId });

describe('a seat of a save', () => {
  it('is matched by Steam id, or else by nickname, and its nation counts as picked', async () => {
    await linkSteam(orion);
    await attach([
      ['KOREA', 'Vega', STEAM_ID],
      ['SPAIN', ' VEGA'],
      ['INCA', 'зоря'],
    ]);
    expect((await game.state()).saveSeats.map(({ matchedBy }) => matchedBy)).toEqual([
      'steamId',
      'nickname',
      'nickname',
    ]);
    expect(await nations()).toEqual(['korea', 'spain', 'inca']);
    expect(
      await game.send({ type: 'finish', by: vega, winnerId: vega.id, victory: 'science', turns: 90 }),
    ).toBe('done');
  });

  it('is not guessed from a shared nickname, another account or the last seat left', async () => {
    await linkSteam(orion);
    await attach([
      ['KOREA', 'Orion', '76561198000000002'],
      ['SPAIN', 'Vega'],
      ['INCA', 'vega'],
    ]);
    expect(await nations()).toEqual([null, null, null]);
    await attach([
      ['KOREA', 'Orion'],
      ['SPAIN', 'Vega'],
      ['INCA', 'Player 3'],
    ]);
    expect(await nations()).toEqual(['korea', 'spain', null]);
  });

  it('is not matched when two players have its name', async () => {
    await league.member(zoria, { type: 'seen', name: 'Vega' });
    await attach([['SPAIN', 'Vega']]);
    expect(await nations()).toEqual([null, null, null]);
  });

  it('is confirmed by a player, which holds for later saves', async () => {
    await attach([
      ['KOREA', 'Player 1'],
      ['SPAIN', 'Player 2'],
    ]);
    expect([await confirm(stranger, 0, zoria), await confirm(vega, 5, zoria)]).toEqual([
      'noAccess',
      'unknownSaveSeat',
    ]);
    await confirm(vega, 0, zoria);
    await attach(
      [
        ['KOREA', 'Player 1'],
        ['SPAIN', 'Player 2'],
      ],
      'later',
    );
    expect((await game.state()).saveSeats.map(({ playerId }) => playerId)).toEqual([zoria.id, null]);
    expect(await nations()).toEqual([null, null, 'korea']);
  });

  it('is taken from another player only by a moderator', async () => {
    await attach([
      ['KOREA', 'Orion'],
      ['SPAIN', 'Player 2'],
    ]);
    expect([await confirm(vega, 0, vega), await confirm(vega, 1, orion)]).toEqual(['noAccess', 'noAccess']);
    await confirm(moderator, 0, vega);
    expect(await nations()).toEqual([null, 'korea', null]);
  });

  it('with a nation from a mod leaves the pick alone', async () => {
    await game.send({ type: 'pick', by: orion, playerId: orion.id, nation: 'korea' });
    await attach([['ATLANTIS', 'Orion']]);
    expect(await nations()).toEqual(['korea', null, null]);
  });
});

describe('a save', () => {
  it('is believed over bans and picks', async () => {
    await game.send({ type: 'pick', by: zoria, playerId: zoria.id, nation: 'korea' });
    await attach([
      ['ROME', 'Orion'],
      ['KOREA', 'Vega'],
    ]);
    expect(await nations()).toEqual(['rome', 'korea', null]);
    expect(irregularity(await game.state(), await game.seat(orion))).toBe('banned');
    expect(irregularity(await game.state(), await game.seat(vega))).toBeUndefined();
  });

  it('is believed over the draft', async () => {
    game = await league.start(trio, true);
    await attach([[nation((await game.seat(vega)).options[0]!).key.replace('CIVILIZATION_', ''), 'Orion']]);
    expect(irregularity(await game.state(), await game.seat(orion))).toBe('undrafted');
  });

  it('is one of the five newest, and comes from a player or a moderator', async () => {
    for (const id of ['1', '2', '3', '4', '5', '1', '6']) await attach([], id, moderator);
    expect(league.sandbox.facts.at(-1)).toMatchObject({ type: 'saveAttached', droppedIds: ['2'] });
    expect(await attach([], '7', stranger)).toBe('noAccess');
    expect((await game.state()).saves.map(({ id }) => id)).toEqual(['3', '4', '5', '1', '6']);
  });

  it('is asked for when a game finishes without one, and then corrects the nations once a moderator accepts it', async () => {
    await league.finish(game, orion);
    expect(await game.notices()).toEqual(['finished', 'saveWanted']);
    await attach([['ZULU', 'Orion']]);
    await game.send({ type: 'acceptProposal', by: moderator, proposalId: 1 });
    expect(await league.read((view) => view.playerStats(orion.id, 1).favouriteNation?.nation)).toBe('zulus');
  });

  it('does not undo an amendment', async () => {
    await league.finish(game, orion);
    const [, vegas] = await nations();
    await game.send({
      type: 'amend',
      by: moderator,
      reason: 'Rehost',
      amendment: { nations: { [orion.id]: 'inca' } },
    });
    await attach(
      [
        ['ZULU', 'Orion'],
        ['INCA', 'Vega'],
        ['SPAIN', 'Зоря'],
      ],
      'save',
      moderator,
    );
    expect(await nations()).toEqual(['inca', vegas, 'spain']);
  });

  it('is not asked for when there is one', async () => {
    await attach([]);
    await league.finish(game, orion);
    expect(await game.notices()).toEqual(['finished']);
  });
});

it('lets members link and unlink their own Steam id', async () => {
  const steamId = () => league.read((view) => view.member(orion.id)?.steamId);
  expect(await league.member(orion, { type: 'linkSteam', by: moderator, steamId: STEAM_ID })).toBe(
    'noAccess',
  );
  expect([await linkSteam(orion, 'orion'), await linkSteam(orion), await steamId()]).toEqual([
    'badSteamId',
    'done',
    STEAM_ID,
  ]);
  await linkSteam(orion, null);
  expect(await steamId()).toBeNull();
});
