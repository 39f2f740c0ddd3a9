import { afterAll, beforeAll, expect, test } from 'vitest';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { admin } from '../../../machines/civ/cast.ts';
import { tell } from './history.ts';
import { openStage } from './stage.ts';

let stage;
beforeAll(async () => {
  stage = await openStage();
  await tell(stage.world, GUILD, {
    type: 'setOptions',
    by: admin,
    changes: { votes: true, substitutes: true, redrafts: true },
  });
});
afterAll(() => stage.close());

const buttonsOf = ({ text }) =>
  [...text.matchAll(/action="[^"]*\/(agree|object)"/g)].map(([, action]) => action);

test('anyone sees the tally of a vote, and its players decide it', async () => {
  const game = await stage.startGame();
  await game.pickAll();
  const [orion, vega, bystander, passerby] = await Promise.all(
    [stage.orion, stage.vega, stage.bystander, undefined].map(stage.visit),
  );

  const { location } = await orion.submit(`${game.path}/finish`, {
    winner: stage.orion.id,
    victory: 'science',
    turns: 200,
  });
  const proposed = await orion.request(location);
  expect(proposed.text).toContain('Your proposal is put to a vote.');
  expect(proposed.text).toContain('Withdraw the proposal');
  const publicPage = await passerby.request(`${game.path}?lang=uk`);
  expect(publicPage.text).toContain('За: 1/3');
  expect([proposed, publicPage, await vega.request(game.path)].map(buttonsOf)).toEqual([
    ['object'],
    [],
    ['agree', 'object'],
  ]);

  expect((await bystander.post(`${game.path}/agree`, { vote: 1 })).status).toBe(403);
  expect((await vega.post(`${game.path}/agree`, { vote: 2 })).json.reason).toBe('voteOver');
  expect((await vega.post(`${game.path}/agree`, { vote: 1 })).json).toMatchObject({
    status: 'finished',
    vote: null,
    endedBy: { name: 'Orion' },
  });
});

test('a loser’s second proposal to cancel does not hold up the result', async () => {
  const game = await stage.startGame();
  await game.pickAll();
  const vega = await stage.visit(stage.vega);
  const mayFinish = async () => (await vega.request(game.path)).text.includes('/finish"');
  await game.send(stage.kai, { type: 'cancel', confirmed: true });
  expect(await mayFinish()).toBe(false);
  await game.send(stage.kai, { type: 'object', vote: 1 });
  await game.send(stage.kai, { type: 'cancel', confirmed: true });
  expect(await mayFinish()).toBe(true);

  const result = { winner: stage.vega.id, victory: 'science', turns: 200 };
  expect((await vega.post(`${game.path}/finish`, result)).json.vote.motion.type).toBe('result');
});

test('an invited substitute may answer and nothing else, and a lost seat is its leaver’s', async () => {
  const game = await stage.startGame();
  await game.pickAll();
  const [moderator, lyra] = await Promise.all([stage.moderator, stage.bystander].map(stage.visit));
  await moderator.post(`${game.path}/replace`, { player: stage.kai.id, substitute: '@Lyra' });

  expect(buttonsOf(await lyra.request(game.path))).toEqual(['agree', 'object']);
  expect((await lyra.request(`${game.path}/saves/any`)).status).toBe(403);
  expect((await lyra.post(`${game.path}/agree`, { vote: 1 })).json.inside.isPlayer).toBe(true);

  const { json } = await moderator.post(`${game.path}/finish`, {
    winner: stage.vega.id,
    victory: 'science',
    turns: 200,
  });
  const { rating, leavers } = json.seats.find(({ name }) => name === 'Lyra');
  expect([rating, leavers.map(({ name, rating }) => [name, rating.after < rating.before])]).toEqual([
    null,
    [['Kai', true]],
  ]);
  expect((await lyra.request(game.path)).text).toContain('Substitute for Kai');
});

test('the last request for a redraft deals again', async () => {
  const game = await stage.startGame({ withDraft: true });
  await game.pickAll();
  for (const player of [stage.orion, stage.vega]) await game.send(player, { type: 'requestRedraft' });
  const kai = await stage.visit(stage.kai);
  expect((await kai.request(game.path)).text.match(/Asks for a redraft|Ask for a redraft/g)).toHaveLength(3);

  const { location } = await kai.submit(`${game.path}/redraft`);
  expect((await kai.request(location)).text).toContain('so the nations are dealt again');
  expect((await game.state()).seats.map(({ nation }) => nation)).toEqual([null, null, null]);
});
