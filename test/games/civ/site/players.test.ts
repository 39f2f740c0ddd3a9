import { afterAll, expect, test } from 'vitest';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { eraseMember, eraseServer } from '../../../../src/games/civ/cli/erasing.ts';
import { Shelf } from '../../../../src/games/civ/saves/shelf.ts';
import { keysHolding } from '../../../support/stored-text.ts';
import { runTroupe } from '../../../support/troupe.ts';
import { callerOf, tell } from './history.ts';
import { openStage } from './stage.ts';

const stage = await openStage();
afterAll(() => stage.close());

const { app, guild, world, path, orion, vega, kai, moderator } = stage;
const profileOf = ({ id }) => `${path}/players/${id}`;
const troupe = (...args: string[]) =>
  runTroupe(args, { env: { REDIS_URL: stage.redis.url, TROUPE_DATA: app.config.dataDir } });
const game = await stage.startGame();
await game.finish();

test('the privacy page says what is kept and for how long, to anyone, from every page', async () => {
  const visitor = await stage.visit();
  expect((await visitor.request(path)).text).toContain('href="/privacy"');
  const [en, uk] = [await visitor.request('/privacy?lang=en'), await visitor.request('/privacy?lang=uk')];
  expect(en.text).toMatch(/\/player erase.*backups for up to \d+ days/s);
  expect(uk.text).toMatch(/\/гравець стерти.*до \d+ дн/s);
});

test('a season’s name is shown, as text', async () => {
  const by = { ...callerOf(moderator), isAdmin: true };
  await tell(world, GUILD, { type: 'nameSeason', by, season: 1, name: '<b>Winter' });
  const visitor = await stage.visit();
  expect((await visitor.request(`${path}/leaderboard?lang=en`)).text).toContain('Season 1: &lt;b&gt;Winter');
  expect((await visitor.api(`${path}/leaderboard`)).seasonName).toBe('<b>Winter');
});

test('only a moderator sees a record, suspends and pardons', async () => {
  const [mira, player] = [await stage.visit(moderator), await stage.visit(orion)];
  const suspension = { days: 3, reason: '<i>Rude' };
  expect((await player.post(`${profileOf(vega)}/suspend`, suspension)).status).toBe(403);
  expect((await mira.submit(`${profileOf(vega)}/suspend`, { ...suspension, csrf: 'wrong' })).status).toBe(
    403,
  );
  const refused = await mira.submit(`${profileOf(vega)}/suspend`, { ...suspension, days: 'soon' });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('value="&lt;i&gt;Rude"')]);

  expect((await mira.submit(`${profileOf(vega)}/suspend`, suspension)).location).toBe(profileOf(vega));
  expect((await mira.request(profileOf(vega))).text).toContain('<bdi>&lt;i&gt;Rude</bdi>');
  expect((await player.request(profileOf(vega))).text).not.toContain('Rude');
  expect((await player.api(profileOf(vega))).record).toBeNull();
  await mira.submit(`${profileOf(vega)}/pardon`);
  expect((await mira.api(profileOf(vega))).record).toMatchObject({
    suspension: null,
    suspensions: [{ days: 3 }],
  });
});

test('a moderator gives a player’s games to their new account', async () => {
  const mira = await stage.visit(moderator);
  const account = guild.join('New Kai');
  const merge = (fields) => mira.post(`${profileOf(kai)}/merge`, { confirmed: 'yes', ...fields });
  expect((await merge({ into: account.id, confirmed: '' })).json.reason).toBe('unconfirmed');
  expect((await merge({ into: 'Nobody' })).json.reason).toBe('unknownPerson');
  expect((await merge({ into: '@vega' })).json.reason).toBe('playedTogether');
  const { location } = await merge({ into: account.id });
  expect((await mira.request(location)).json).toMatchObject({ name: 'New Kai', stats: { rating: 980 } });
  expect((await mira.request(profileOf(kai))).status).toBe(404);
});

test('a player who has left the server erases themselves, and nobody else', async () => {
  const [own, mira] = [await stage.visit(vega), await stage.visit(moderator)];
  vega.leave();
  expect((await mira.post(`${profileOf(vega)}/erase`, { confirmed: 'yes' })).status).toBe(403);
  expect((await own.submit(`${profileOf(vega)}/erase?lang=en`, { confirmed: 'yes' })).text).toContain(
    'You have been erased',
  );
  expect((await own.request(game.path)).text).not.toContain('Vega');
});

test('the operator erases members with no bot running, and finishes an erasure that was cut short', async () => {
  await expect(eraseMember(app, guild.id, orion.id, false)).rejects.toThrow(/erase Orion.* 1 game\..*--yes/);
  await expect(eraseMember(app, guild.id, guild.id, true)).rejects.toThrow('knows no member');
  const members = [orion, vega, moderator];
  for (const { id } of members) expect(await keysHolding(app.redis, id)).not.toEqual([]);

  await eraseMember(app, guild.id, vega.id, true);
  await eraseMember(app, guild.id, moderator.id, true);
  expect(await troupe('erase', 'member', orion.id, '--guild', guild.id, '--yes')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Erased member.*backups.*for up to \d+ days/s),
  });
  expect(await keysHolding(app.redis, ...members.flatMap(({ id, name }) => [id, name]))).toEqual([]);
});

test('the operator erases the only league, and a running process does not take it for lost', async () => {
  const shelf = new Shelf(app.config.dataDir, guild.id);
  await shelf.keep(Buffer.from('a save'));
  await expect(eraseServer(app, guild.id, false)).rejects.toThrow(/its 1 game\..*--yes/);
  await expect(eraseServer(app, '7', true)).rejects.toThrow('has no league here');
  expect(await shelf.list()).toHaveLength(1);

  expect((await troupe('erase', 'server', guild.id, '--yes')).code).toBe(0);
  expect([await app.redis.keys(`troupe:{${guild.id}}:*`), await shelf.list()]).toEqual([[], []]);
  expect(await app.store.worlds()).toEqual(new Map());
  expect((await (await stage.visit()).request(path)).status).toBe(404);
});
