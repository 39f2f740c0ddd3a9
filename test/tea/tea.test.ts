/** A third game joins the list, and gets all that the host gives the other two. */
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startDiscord } from '../support/discord.ts';
import { User } from '../support/irc/user.ts';
import { PATIENCE } from '../support/irc/wire.ts';
import { startNgircd } from '../support/ngircd.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';

const main = 'test/tea/main.ts';
const OPS_TOKEN = 'the-key-to-the-kitchen';
let redis, ngircd, discord, channel, guild, troupe;

const run = (args, url = redis.url) => runTroupe(args, { main, env: { REDIS_URL: url } });

async function page(path) {
  const response = await fetch(troupe.url + path, { headers: { Authorization: `Bearer ${OPS_TOKEN}` } });
  expect(response.status).toBe(200);
  return response.text();
}

beforeAll(async () => {
  [redis, ngircd, discord] = await Promise.all([startRedis(), startNgircd(), startDiscord()]);
  guild = discord.createGuild({ name: 'Rome' });
  channel = guild.createChannel('kitchen');
  troupe = await startTroupe({
    main,
    env: {
      ...discord.env,
      OPS_TOKEN,
      REDIS_URL: redis.url,
      IRC_URL: ngircd.url(),
      IDLERPG_NPCS: 1,
      TEA_SECONDS: 0.2,
      TEA_IRC_URL: `irc://127.0.0.1:${ngircd.port}/tea`,
      TEA_DISCORD_CHANNEL: channel.id,
    },
  });
  await vi.waitUntil(async () => (await fetch(`${troupe.url}/readyz`)).ok, PATIENCE);
});

afterAll(async () => {
  await troupe.stop();
  await Promise.all([redis.stop(), ngircd.stop(), discord.stop()]);
});

test('an IRC command sets a timer, whose delivery reaches Discord', async () => {
  const ann = await User.connect('ann', { port: ngircd.port, channel: '#tea', bot: 'Kettle' });
  expect(await ann.ask('BREW')).toBe('The kettle is on.');
  expect((await channel.waitFor('ann')).text).toBe('Cup 1 is ready, ann.');
});

test('its slash command stands beside the league’s', async () => {
  const vega = guild.join('vega');
  expect((await (await vega.run(channel, 'brew')).answer()).text).toBe('The kettle is on.');
  expect((await channel.waitFor('vega')).text).toBe('Cup 1 is ready, vega.');
  expect((await (await vega.run(channel, 'stats show')).answer()).text).toContain('Rank 2');
});

test('its page is in the site’s frame', async () => {
  expect(await page('/tea')).toMatch(/<title>Tea · Troupe<\/title>.*<p>ann: 1<\/p><p>vega: 1<\/p>/s);
});

test('the console finds, draws and shows its player apart from IdleRPG’s', async () => {
  expect(await page('/ops/search?q=ann')).toContain('kitchen/player/ann');
  for (const path of ['/ops/machines/tea/player', '/ops/actors/kitchen/player/ann']) {
    const html = await page(path);
    expect(html).toContain('thirsty');
    expect(html).not.toContain('offline');
  }
  expect(await page('/ops/machines/idlerpg/player')).toContain('offline');
});

test('the command line graphs and inspects it', async () => {
  const [graph, report] = await Promise.all([
    run(['graph', 'tea/player']),
    run(['inspect', 'ann', '--json']),
  ]);
  expect(graph.stdout).toMatch(/brewing --> \S*thirsty ?: after steeped/);
  expect(JSON.parse(report.stdout)).toMatchObject({ state: 'thirsty', context: { cups: 1 } });
});

test('its own command reads what was backed up and restored', async () => {
  const file = join(scratchDir(), 'all.jsonl.gz');
  const empty = await startRedis();
  onTestFinished(() => empty.stop());
  expect(await run(['backup', file])).toMatchObject({ code: 0 });
  expect(await run(['restore', file], empty.url)).toMatchObject({ code: 0 });
  expect((await run(['cups'], empty.url)).stdout).toBe('ann: 1\nvega: 1\n');
});

test('with LEAGUE=off it has the bot to itself', async () => {
  await troupe.stop();
  const env = { ...discord.env, OPS_TOKEN, REDIS_URL: redis.url, LEAGUE: 'off' };
  const { logins } = discord.gateway;
  troupe = await startTroupe({ main, env: { ...env, TEA_SECONDS: 0.2, TEA_DISCORD_CHANNEL: channel.id } });
  await vi.waitUntil(async () => (await fetch(`${troupe.url}/readyz`)).ok, PATIENCE);

  expect(discord.commands.map(({ name }) => name)).toEqual(['brew']);
  await guild.join('lyra').run(channel, 'brew');
  expect((await channel.waitFor('lyra')).text).toBe('Cup 1 is ready, lyra.');
  expect(discord.gateway.logins).toBe(logins + 1);
  expect((await fetch(`${troupe.url}/login`, { redirect: 'manual' })).status).toBe(404);

  const { code, stderr } = await runTroupe(['start'], { main, env });
  expect([code, stderr]).toEqual([1, expect.stringContaining('every game that would use it is off')]);
});
