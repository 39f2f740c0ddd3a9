import { rm } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PLAY_WINDOW_MS } from '../../../../machines/civ/rules/limits.ts';
import { MAX_SAVES_A_DAY } from '../../../../src/games/civ/saves/attach.ts';
import { MAX_SAVE_BYTES } from '../../../../src/games/civ/saves/fault.ts';
import { digestOf, Shelf } from '../../../../src/games/civ/saves/shelf.ts';
import { seat, syntheticHeader, syntheticSave } from '../saves/synthetic.ts';
import { inLobby, steamId } from '../steam/mock.ts';
import { openStage } from './stage.ts';

let stage, orion, vega, moderator;
beforeAll(async () => {
  stage = await openStage({ settings: { language: 'uk' } });
  [orion, vega, moderator] = await Promise.all(
    [stage.orion, stage.vega, stage.moderator].map((each) => stage.visit(each)),
  );
});
afterAll(() => stage.close());

const reasonOf = async (request) => (await request).json.reason;
const seatIn = (detail, member) => detail.seats.find(({ id }) => id === member.id);

describe('picking and finishing', () => {
  test('follow the same rules as in Discord', async () => {
    const game = await stage.startGame({ bans: ['poland'] });
    const pick = (client, member, nation) =>
      reasonOf(client.post(`${game.path}/pick`, { player: member.id, nation }));

    expect(await pick(vega, stage.vega, 'poland')).toBe('nationBanned');
    expect(await pick(vega, stage.vega, 'atlantis')).toBe('unknownNation');
    expect(await pick(vega, stage.kai, 'rome')).toBeUndefined();
    expect(await pick(vega, stage.vega, 'rome')).toBe('nationTaken');
    expect(await pick(vega, stage.kai, 'inca')).toBe('noAccess');
    expect(await pick(moderator, stage.kai, 'inca')).toBeUndefined();
    expect((await game.seatOf(stage.kai)).nation).toBe('inca');
  });

  test('a refused result comes back as it was typed, in the documented words', async () => {
    const game = await stage.startGame();
    const { status, text } = await vega.submit(`${game.path}/finish`, {
      winner: stage.kai.id,
      victory: 'culture',
      turns: 217,
    });

    expect(status).toBe(422);
    expect(text).toContain('Всі гравці мають вибрати нації перед завершенням гри!');
    expect(text).toMatch(/value="culture" selected.*value="217"/);
    expect((await vega.request(`${game.path}/finish?lang=uk`)).location).toBe(`${game.path}?lang=uk`);
  });

  test.each(['0', '10000', '1e2', '12.5', ''])('%j turns are refused', async (turns) => {
    const game = await stage.startGame();
    const result = { winner: stage.kai.id, victory: 'science', turns };
    expect(await reasonOf(vega.post(`${game.path}/finish`, result))).toBe('badTurns');
  });

  test('a double click finishes the game once, and the thread is told', async () => {
    const game = await stage.startGame();
    await game.pickAll();
    const form = { winner: stage.kai.id, victory: 'science', turns: 200, nonce: 'once' };
    const clicks = await Promise.all([1, 2].map(() => vega.submit(`${game.path}/finish`, form)));

    expect(new Set(clicks.map(({ location }) => location.split('=')[1]))).toEqual(
      new Set(['finish', 'repeated']),
    );
    expect((await game.notices()).map(({ type }) => type)).toEqual(['finished', 'saveWanted']);
    expect(seatIn(await vega.api(game.path), stage.kai).rating).toEqual({ before: 1000, after: 1039 });
  });

  test('a form may come in chunks, as some proxies send it', async () => {
    const game = await stage.startGame();
    const body = new Blob([JSON.stringify({ nation: 'inca', csrf: vega.csrfToken })]).stream();
    const headers = { 'content-type': 'application/json' };
    await vega.request(`/api${game.path}/pick`, { method: 'POST', headers, body, duplex: 'half' });
    expect((await game.seatOf(stage.vega)).nation).toBe('inca');
  });

  test('a body that is no form is a 400', async () => {
    const game = await stage.startGame();
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"nation":' };
    expect((await vega.request(`/api${game.path}/pick`, init)).status).toBe(400);
  });
});

describe('saves', () => {
  test('seats are matched by Steam id or nickname, and the rest wait for a player to confirm them', async () => {
    const game = await stage.startGame({ bans: ['poland'] });
    const seats = [
      seat('poland', `Unlike his name@${steamId(1)}`, 'ai'),
      seat('inca', 'VEGA', 'dead'),
      seat('siam', 'Player 3'),
      seat('huns', '', 'ai'),
    ];
    const { json } = await orion.upload(game.path, syntheticSave({ turn: 64, seats }));

    expect(json.savedTurn).toBe(64);
    expect(json.inside.saveSeats.map(({ matchedBy }) => matchedBy)).toEqual(['steamId', 'nickname', null]);
    expect(seatIn(json, stage.orion)).toMatchObject({
      nation: 'poland',
      fromSave: true,
      irregularity: 'banned',
    });
    expect(seatIn(json, stage.kai).nation).toBeNull();
    expect((await (await stage.visit()).request(game.path)).text).toContain('Забанена нація');

    await vega.post(`${game.path}/confirm`, { seat: 2, player: stage.kai.id });
    const finished = await vega.post(`${game.path}/finish`, {
      winner: stage.kai.id,
      victory: 'science',
      turns: 64,
    });
    expect(seatIn(finished.json, stage.kai)).toMatchObject({ nation: 'siam', won: true });
  });

  test('a save of a game that is over fills the result in', async () => {
    const game = await stage.startGame();
    const seats = [seat('rome', 'Orion'), seat('inca', 'Kai')];
    await vega.upload(game.path, syntheticSave({ turn: 233, seats, ending: [1, 3, 1] }));

    const filledIn = new RegExp(`name="winner".*"${stage.kai.id}" selected.*"culture" selected.*value="233"`);
    expect((await vega.request(game.path)).text).toMatch(filledIn);
    expect((await game.state()).status).toBe('ongoing');
  });

  test.each([
    ['truncated', 422, syntheticSave().subarray(0, 30_000)],
    ['foreign', 422, Buffer.from('GIF89a')],
    ['empty', 422, Buffer.alloc(0)],
    ['oversized', 413, Buffer.alloc(MAX_SAVE_BYTES + 1)],
  ])('a file that is %s is refused as such', async (reason, status, file) => {
    const game = await stage.startGame();
    expect(await vega.upload(game.path, file)).toMatchObject({ status, json: { reason } });
    expect((await game.state()).saves).toEqual([]);
  });

  test('a finished game takes a save under a harmless name, and says when its file is lost', async () => {
    const game = await stage.startGame();
    await game.finish();
    const file = syntheticSave({ turn: 181 });
    await vega.upload(game.path, file, '../Фінал (2).exe');

    const download = () => vega.request(`${game.path}/saves/${digestOf(file)}`);
    const disposition = (await download()).headers.get('content-disposition');
    expect(decodeURIComponent(disposition)).toContain("UTF-8''Фінал (2)exe.Civ5Save");

    await rm(new Shelf(stage.app.config.dataDir, stage.guild.id).pathOf(digestOf(file)));
    expect(await download()).toMatchObject({ status: 404, text: expect.stringContaining('немає на диску') });
  });

  test('a header alone is read, with a warning', async () => {
    const game = await stage.startGame();
    const body = new FormData();
    body.set('csrf', vega.csrfToken);
    body.set('save', new File([syntheticHeader()], 'cut.Civ5Save'));
    const { location } = await vega.request(`${game.path}/saves`, { method: 'POST', body });
    expect((await vega.request(location)).text).toMatch(/він обрізаний.*Хід 120/);
  });

  test('one person can attach only so many in a day', async () => {
    const game = await stage.startGame();
    const upload = () => reasonOf(moderator.upload(game.path, syntheticHeader()));
    // From the first moment of a day, so that the test cannot straddle two.
    stage.advance(86_400_000 - (stage.app.now() % 86_400_000));
    for (let count = 0; count < MAX_SAVES_A_DAY; count++) expect(await upload()).toBeUndefined();
    expect(await upload()).toBe('tooMany');

    stage.advance(86_400_000);
    expect(await upload()).toBeUndefined();
  });
});

describe('joining', () => {
  test('finds the lobby by a Steam id from the login, and publishes it', async () => {
    const game = await stage.startGame();
    await orion.request(stage.path);
    stage.steam.players = [inLobby(1, '109775241012345679')];

    const { json } = await vega.post(`${game.path}/join`);
    expect(json.inside.lobby.link).toBe(`steam://joinlobby/8930/109775241012345679/${steamId(1)}`);
    expect(await game.notices()).toMatchObject([{ type: 'lobbyPublished', by: { name: 'Vega' } }]);
  });

  test('explains a miss, and is for players within 48 hours', async () => {
    const game = await stage.startGame();
    await orion.request(stage.path);
    stage.steam.players = [{ steamid: steamId(1), communityvisibilitystate: 1 }];

    expect((await vega.submit(`${game.path}/join`)).text).toContain('Профілі гравців у Steam приховані');
    expect(await reasonOf(moderator.post(`${game.path}/join`))).toBe('notSeated');
    expect((await vega.request(game.path)).text).toContain('Приєднатись до гри');

    stage.advance(PLAY_WINDOW_MS);
    expect(await reasonOf(vega.post(`${game.path}/join`))).toBe('lobbyWindowClosed');
    expect((await vega.request(game.path)).text).not.toContain('Приєднатись до гри');
  });
});

describe('a substitute', () => {
  const substitute = (client, game, played) =>
    client.post(`${game.path}/substitute`, { player: stage.kai.id, played, reason: 'Kai was ill' });

  test('is confirmed by a moderator after the finish, and takes over the result', async () => {
    const game = await stage.startGame();
    expect(await reasonOf(substitute(moderator, game, stage.bystander.id))).toBe('notFinished');
    await game.finish(stage.kai);
    expect(await reasonOf(substitute(vega, game, stage.bystander.id))).toBe('noAccess');

    const { json } = await substitute(moderator, game, stage.bystander.id);
    expect(seatIn(json, stage.bystander)).toMatchObject({
      name: 'Lyra',
      won: true,
      signedUp: { name: 'Kai' },
    });
    expect((await vega.api(`${stage.path}/players/${stage.bystander.id}`)).stats.wins).toBe(1);
  });

  test('is never guessed at', async () => {
    const game = await stage.startGame({ players: [stage.kai, stage.vega, stage.guild.join('vega')] });
    await game.finish();
    expect(await reasonOf(substitute(moderator, game, 'Vega'))).toBe('ambiguousPerson');
    expect(await reasonOf(substitute(moderator, game, 'Ori'))).toBe('unknownPerson');
    expect(await reasonOf(substitute(moderator, game, '100000000000000404'))).toBe('unknownPerson');
  });
});
