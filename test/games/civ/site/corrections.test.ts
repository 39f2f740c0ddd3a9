import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { steamId } from '../steam/mock.ts';
import { openStage } from './stage.ts';

let stage, orion, vega, moderator;
beforeAll(async () => {
  stage = await openStage();
  [orion, vega, moderator] = await Promise.all(
    [stage.orion, stage.vega, stage.moderator].map((each) => stage.visit(each)),
  );
});
afterAll(() => stage.close());

const saveOf = (turn, nation) => syntheticSave({ turn, seats: [seat(nation, `Orion@${steamId(1)}`)] });
const nationOfOrion = ({ seats }) => seats.find(({ name }) => name === 'Orion').nation;

test('the latest save is the one of the highest turn, and removing it takes its picks back', async () => {
  const game = await stage.startGame();
  await vega.upload(game.path, saveOf(200, 'spain'));
  const { json } = await orion.upload(game.path, saveOf(50, 'maya'));
  expect([json.savedTurn, nationOfOrion(json), json.inside.saves.map(({ turn }) => turn)]).toEqual([
    200,
    'spain',
    [200, 50],
  ]);
  expect(JSON.stringify(json)).not.toContain(steamId(1));

  const [late, early] = json.inside.saves.map(({ id }) => ({ save: id }));
  expect((await orion.post(`${game.path}/remove-save`, late)).status).toBe(403);
  expect(nationOfOrion((await vega.post(`${game.path}/remove-save`, late)).json)).toBe('maya');
  expect((await vega.request(`${game.path}/saves/${late.save}`)).status).toBe(404);
  expect(nationOfOrion((await moderator.post(`${game.path}/remove-save`, early)).json)).toBeNull();
});

test('after the finish a save is a proposal, until a moderator accepts it or reopens the game', async () => {
  const game = await stage.startGame();
  await game.finish();
  const picked = (await game.seatOf(stage.orion)).nation;
  const { json } = await vega.upload(game.path, saveOf(200, 'spain'));
  expect([nationOfOrion(json), json.savedTurn]).toEqual([picked, null]);
  expect(json.inside.proposals).toMatchObject([
    { id: 1, changes: [{ name: 'Orion', from: picked, to: 'spain' }] },
  ]);

  expect((await vega.post(`${game.path}/accept`, { proposal: 1 })).status).toBe(403);
  expect(nationOfOrion((await moderator.post(`${game.path}/accept`, { proposal: 1 })).json)).toBe('spain');
  expect((await moderator.post(`${game.path}/decline`, { proposal: 1 })).json.reason).toBe('proposalSettled');

  expect((await vega.post(`${game.path}/reopen`, { reason: 'I won' })).status).toBe(403);
  const reopened = (await moderator.post(`${game.path}/reopen`, { reason: 'A false win' })).json;
  expect([reopened.status, reopened.result, nationOfOrion(reopened)]).toEqual(['ongoing', null, 'spain']);
});

test('a substitute is named as people name one, and is never a bot', async () => {
  const game = await stage.startGame();
  await game.finish();
  const substitute = async (played, { id } = stage.kai) =>
    (await moderator.post(`${game.path}/substitute`, { player: id, played, reason: 'Left' })).json;

  expect((await substitute(stage.discord.applicationId)).reason).toBe('botCannotPlay');
  stage.guild.join('Helper', { bot: true });
  expect((await substitute('@helper')).reason).toBe('botCannotPlay');
  expect((await substitute('@Ly')).reason).toBe('unknownPerson');
  expect((await substitute('@Vega')).reason).toBe('alreadyPlaying');
  expect((await substitute('@lyra')).seats.map(({ name }) => name)).toContain('Lyra');
  expect((await substitute(`<@${stage.kai.id}>`, stage.bystander)).seats.map(({ name }) => name)).toContain(
    'Kai',
  );
});

test('a success is shown once, and only to whoever had it', async () => {
  const game = await stage.startGame();
  const isShown = async (path) => (await orion.request(path)).text.includes('notice good');
  expect(await isShown(`${game.path}?done=finish`)).toBe(false);
  const { location } = await orion.submit(`${game.path}/pick`, { nation: 'rome' });
  expect([
    await isShown(`${game.path}?done=finish`),
    await isShown(location),
    await isShown(location),
  ]).toEqual([false, true, false]);
});

describe('recording a game', () => {
  const played = {
    winner: '@Vega',
    'winner-nation': 'korea',
    'player-2': 'Lyra',
    type: 'Patch',
    victory: 'culture',
    turns: '90',
  };
  const lastNumber = () => stage.world.read(({ view }) => view.lastNumber);

  test('is for moderators', async () => {
    const path = `${stage.path}/record`;
    const answers = [
      await (await stage.visit()).request(path),
      await vega.request(path),
      await vega.post(path, played),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
    expect((await vega.request(stage.path)).text).not.toContain(path);
    expect((await moderator.request(stage.path)).text).toContain(path);
  });

  test('loses nothing to a mistake, and counts once though sent twice', async () => {
    const before = await lastNumber();
    const send = (changes) =>
      moderator.submit(`${stage.path}/record`, { ...played, nonce: 'once', ...changes });
    const refused = await send({ 'player-3': '<Nobody>' });
    expect(refused.status).toBe(422);
    expect(refused.text).toContain('called “&lt;Nobody&gt;”');
    expect(refused.text).toMatch(/name="winner" value="@Vega".*value="korea" selected/s);

    const { location } = await send({ date: '2020-03-14T18:00' });
    await send({ date: '2020-03-14T18:00' });
    expect(await lastNumber()).toBe(before + 1);
    expect(await moderator.api(location)).toMatchObject({
      mode: 'Duel',
      endedMs: Date.UTC(2020, 2, 14, 18),
      seats: [
        { name: 'Vega', nation: 'korea', won: true },
        { name: 'Lyra', nation: null, won: false },
      ],
    });
  });
});
