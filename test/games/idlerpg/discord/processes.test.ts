/** Discord's events in other processes than the realm's holder, which has a standby, under kill -9. */
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTroupe } from '../../../support/troupe.ts';
import { eventually, Tavern } from './tavern.ts';

const tavern = new Tavern();
const ask = tavern.ask.bind(tavern);
const started = [];
let holder, standby, gateways;

async function start(roles) {
  const troupe = await startTroupe({ args: ['--roles', roles], env: { ...tavern.env, LEAGUE: 'off' } });
  started.push(troupe);
  return troupe;
}

const timesTold = (text) =>
  tavern.news
    .map(({ content }) => content)
    .join()
    .split(text).length - 1;

beforeAll(async () => {
  await tavern.found({ privilegedIntents: ['MessageContent', 'GuildMembers'] });
  // With two gateways on one shard, every event arrives twice, and in two processes at once.
  [holder, ...gateways] = await Promise.all([
    start('jobs'),
    start('discord'),
    start('discord,web'),
    tavern.start([]),
  ]);
  await eventually(async () => expect(await tavern.world.read(({ rate }) => rate)).toBe(1));
  await eventually(() => expect(tavern.discord.gateway.logins).toBe(2));
  standby = start('jobs');
});

afterAll(async () => {
  await standby;
  await Promise.all(started.map((troupe) => troupe.kill()));
  await tavern.close();
});

test('the site tells how to play there, and what is kept', async () => {
  const page = async (path) => (await fetch(gateways[1].url + path)).text();
  expect(await page('/realms/main/help')).toMatch(/<code>\/idle join<\/code>/);
  expect(await page('/realms/main/help')).not.toMatch(/\/msg/);
  expect(await page('/privacy')).toMatch(/from Discord your user id.*\/idle removeme/s);
  expect(await page('/privacy?lang=uk')).toMatch(/виконайте \/idle removeme/);
  expect(await page('/privacy')).not.toMatch(/Civilization/);
});

test('each event takes effect once and each piece of news is told once, whichever process dies', async () => {
  const ann = await tavern.admin('Ann');
  const talk = tavern.recording(() => ann.post(tavern.channel, '12345'));
  await ask(ann, 'idle leave');
  await tavern.shows('Ann', { online: false, penalties: { message: 5, logout: 20 } });
  await ask(ann, 'idle join');
  await tavern.hears(/Ann, the level 0 Monk, is back/);

  await standby;
  await holder.kill();
  talk();
  ann.post(tavern.channel, 'x'.repeat(100));
  await tavern.shows('Ann', { penalties: { message: 105 } });

  await gateways[1].kill();
  const sending = tavern.discord.faults.hold(
    { method: 'POST', path: /channels.*messages$/ },
    { applied: true },
  );
  await ask(ann, 'idle-admin announce', { text: 'Last words' });
  await sending.arrived;
  await ask(ann, 'idle align', { alignment: 'evil' });
  await gateways[0].kill();
  sending.drop();

  await start('discord');
  await tavern.hears(/Ann is evil/);
  talk();
  expect(await ask(ann, 'idle-admin die')).toBe('Done: DIE');
  expect(await (await standby).exited).toBe(0);
  await tavern.shows('Ann', { online: true, penalties: { message: 105, logout: 20, quit: 0 } });
  expect(['Welcome, Ann', 'is back', 'Last words', 'is evil'].map(timesTold)).toEqual([1, 1, 1, 1]);
}, 90_000);
