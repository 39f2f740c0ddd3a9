import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { civ } from '../../../../machines/civ/index.ts';
import { digestOf, Shelf } from '../../../../src/games/civ/saves/shelf.ts';
import { ACTIONS_PER_MINUTE } from '../../../../src/games/civ/site/game/routes.tsx';
import { MEMBERSHIP_LIFE_MS } from '../../../../src/games/civ/site/login/memberships.ts';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { steamId } from '../steam/mock.ts';
import { setUp } from './history.ts';
import { openStage } from './stage.ts';

const save = syntheticSave({ seats: [seat('rome', `Somebody@${steamId(7)}`)] });

let stage, game, elsewhere, savePath;
beforeAll(async () => {
  stage = await openStage();
  elsewhere = stage.discord.createGuild();
  await setUp(stage.app.runtime.world(civ, elsewhere.id), { name: 'Hidden League', site: false });

  game = await stage.startGame();
  await game.send(stage.kai, { type: 'setLobby', text: 'steam://joinlobby/8930/123456789' });
  await (await stage.visit(stage.kai)).upload(game.path, save);
  savePath = `${game.path}/saves/${digestOf(save)}`;
});
afterAll(() => stage.close());

describe.each([
  ['a stranger', 401, () => undefined],
  ['the administrator of another server', 403, () => elsewhere.owner],
  ['a member who is not playing', 403, () => stage.bystander],
])('%s', (_, refusal, member) => {
  let client;
  beforeAll(async () => (client = await stage.visit(member())));

  test('can do nothing to a game, by form or by API', async () => {
    const before = await game.state();
    const { id } = stage.vega;
    const fields = {
      player: id,
      winner: id,
      nation: 'inca',
      victory: 'science',
      turns: 9,
      seat: 0,
      played: 'Kai',
    };
    for (const action of ['pick', 'finish', 'join', 'confirm', 'substitute']) {
      expect((await client.submit(`${game.path}/${action}`, fields)).status, action).toBe(refusal);
      expect((await client.post(`${game.path}/${action}`, fields)).status, action).toBe(refusal);
    }
    expect(await game.state()).toEqual(before);
  });

  test('can neither upload nor download a save', async () => {
    const other = syntheticSave({ turn: 7, filler: Buffer.alloc(1) });
    expect((await client.upload(game.path, other)).status).toBe(refusal);
    expect(existsSync(new Shelf(stage.app.config.dataDir, stage.guild.id).pathOf(digestOf(other)))).toBe(
      false,
    );
    expect((await client.request(savePath)).status).toBe(refusal);
    expect((await client.request(`/api${savePath}`)).status).toBe(refusal);
  });

  test('sees the game, but not its lobby or what its save holds', async () => {
    for (const path of [game.path, `/api${game.path}`]) {
      const { text } = await client.request(path);
      expect(text).toContain('Vega');
      expect(text).not.toMatch(new RegExp(`123456789|Somebody|${digestOf(save)}`));
    }
  });
});

test('players, moderators and administrators download the very bytes', async () => {
  for (const member of [stage.vega, stage.moderator, stage.guild.owner]) {
    const { bytes, headers } = await (await stage.visit(member)).request(savePath);
    expect(bytes.equals(save)).toBe(true);
    expect(headers.get('cache-control')).toBe('no-store');
  }
});

test('a player sees the lobby and the nicknames, but no Steam ids', async () => {
  const { text } = await (await stage.visit(stage.vega)).request(`/api${game.path}`);
  expect(text).toMatch(/123456789.*Somebody/);
  expect(text).not.toContain(steamId(7));
});

test('playing in one game opens no save of another', async () => {
  const own = await stage.startGame({ players: [stage.bystander, stage.vega, stage.kai] });
  const client = await stage.visit(stage.bystander);
  expect((await client.request(`${own.path}/saves/${digestOf(save)}`)).status).toBe(404);
});

test('a demoted moderator is refused within a minute', async () => {
  const member = stage.guild.join('Altair', { roles: [stage.moderators] });
  const client = await stage.visit(member);
  expect((await client.request(savePath)).status).toBe(200);

  member.revoke(stage.moderators);
  stage.advance(MEMBERSHIP_LIFE_MS);
  expect((await client.request(savePath)).status).toBe(403);
});

test('while Discord is down a player carries on, and a moderator is told why not', async () => {
  const [player, moderator] = [await stage.visit(stage.vega), await stage.visit(stage.moderator)];
  stage.advance(MEMBERSHIP_LIFE_MS);
  stage.discord.faults.fail({ path: /members/ }, { status: 500, times: 2 });

  expect((await player.request(savePath)).status).toBe(200);
  expect(await moderator.request(savePath)).toMatchObject({
    status: 503,
    text: expect.stringContaining('Discord'),
  });
});

test('a form without its own session’s CSRF token changes nothing', async () => {
  const [vega, kai] = [await stage.visit(stage.vega), await stage.visit(stage.kai)];
  for (const csrf of ['', kai.csrfToken]) {
    expect((await vega.submit(`${game.path}/pick`, { nation: 'inca', csrf })).status).toBe(403);
  }
  expect((await game.seatOf(stage.vega)).nation).toBeNull();
});

test('actions are rate limited', async () => {
  const client = await stage.visit();
  const press = () =>
    client.request(`/api${game.path}/join`, { method: 'POST', headers: { 'x-forwarded-for': '192.0.2.1' } });
  const answers = await Promise.all(Array.from({ length: ACTIONS_PER_MINUTE + 1 }, press));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
});

test('a profile needs a login, as a page and as JSON', async () => {
  const path = `${stage.path}/players/${stage.vega.id}`;
  const [stranger, member] = [await stage.visit(), await stage.visit(stage.bystander)];
  for (const address of [path, `/api${path}`]) {
    expect([(await stranger.request(address)).status, (await member.request(address)).status]).toEqual([
      401, 200,
    ]);
  }
});

test('a server that keeps the site off looks like one that does not exist, even to its administrator', async () => {
  const client = await stage.visit(elsewhere.owner);
  for (const id of [elsewhere.id, '404']) {
    for (const page of ['', '/leaderboard', '/nations', '/games/1', `/players/${elsewhere.owner.id}`]) {
      expect(await client.api(`/league/${id}${page}`)).toEqual({
        error: 'The site does not show this server’s games.',
      });
      expect((await client.request(`/league/${id}${page}`)).status).toBe(404);
    }
  }
  const { text } = await client.request('/');
  expect([text.includes('Dnipro League'), text.includes('Hidden League')]).toEqual([true, false]);
});

test('the Steam redirect leads to Civilization V lobbies and nowhere else', async () => {
  const client = await stage.visit();
  const target = async (path) => (await client.request(`/steam/${path}`)).location;

  expect(await target(`109775241012345679/${steamId(1)}`)).toBe(
    `steam://joinlobby/8930/109775241012345679/${steamId(1)}`,
  );
  expect(await target('5')).toBe('steam://joinlobby/8930/5');
  for (const path of ['run/570', '5/..%2F..%2Frun', '5%0A', '5/6/7', '1'.repeat(21)])
    expect(await target(path), path).toBeNull();
});
