import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { civ } from '../../../../machines/civ/index.ts';
import { leagueOnDiscord } from '../../../../src/games/civ/discord/index.ts';
import { checkDiscord } from '../../../../src/platform/discord/doctor.ts';
import { startDiscord as startGateway } from '../../../../src/platform/discord/role.ts';
import { LARGE_WORLD_ACTORS } from '../../../../src/runtime/census.ts';
import { openTestApp, testConfig } from '../../../support/app.ts';
import { startDiscord } from '../../../support/discord.ts';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { importGames, setUp } from '../site/history.ts';
import { eventually, useBot } from './bot.ts';
import { answerTo, LOBBY, openServer } from './server.ts';

const bot = useBot({ privilegedIntents: [] });

async function standin(options) {
  const discord = await startDiscord(options);
  onTestFinished(() => discord.stop());
  return discord;
}

async function openProcess(env) {
  const app = await openTestApp({ REDIS_URL: bot.redis.url, ...env });
  onTestFinished(() => app.close());
  return app;
}

async function connect(app) {
  const gateway = await startGateway(app, [leagueOnDiscord]);
  onTestFinished(() => gateway.stop());
}

const conditionOf = async (app) => (await app.health.report()).parts.discord;

describe('without the Message Content intent', () => {
  test('moderators are told, and links and saves have other ways in', async () => {
    const server = await openServer(bot);
    const [vega] = server.players;
    expect((await server.setUp()).text).toContain('Message Content');
    const { thread, card } = await server.start(2, { mode: 'Duel' });

    vega.post(thread, LOBBY);
    expect((await server.games.waitFor('needs a moderator')).text).toContain('Message Content');
    vega.post(thread, `<@${bot.discord.applicationId}> ${LOBBY}`);
    await card.until(LOBBY);

    const file = { name: 'end.Civ5Save', data: syntheticSave({ turn: 99, seats: [seat('rome', 'Vega')] }) };
    expect(await answerTo(vega.run(thread, 'game save', { file }))).toContain('at turn 99');
  });
});

describe('the gateway', () => {
  test('prints an invite link with the permissions that the league needs', async () => {
    const discord = await standin();
    const app = await openProcess(discord.env);
    const info = vi.spyOn(app.log, 'info');
    await connect(app);
    const link = new URL(/https:\S+/.exec(info.mock.calls.join())[0]);
    expect(Object.fromEntries(link.searchParams)).toEqual({
      client_id: discord.applicationId,
      scope: 'bot applications.commands',
      permissions: String(2 ** 10 + 2 ** 11 + 2 ** 14 + 2 ** 16 + 2 ** 34 + 2 ** 35 + 2 ** 38),
    });
  });

  test('loads a large league before anyone asks', async () => {
    const discord = await standin();
    const { id } = discord.createGuild();
    const app = await openProcess(discord.env);
    const world = app.runtime.world(civ, id);
    const members = Array.from({ length: LARGE_WORLD_ACTORS }, (_, index) => ({
      id: `${index + 1}`,
      name: 'Vega',
    }));
    await setUp(world);
    await importGames(world, members, []);
    await world.queue.idle();
    world.queue.unload();
    expect(world.queue.isLoaded).toBe(false);
    await connect(app);
    await eventually(() => world.queue.isLoaded).toBe(true);
  });

  test('names a refused token', async () => {
    const app = await openProcess({ ...bot.discord.env, DISCORD_TOKEN: 'not.the.token' });
    await expect(startGateway(app, [leagueOnDiscord])).rejects.toThrow('Discord refused DISCORD_TOKEN');
  });

  test('reports an outage of Discord, and outlasts it', async () => {
    const discord = await standin();
    discord.faults.fail({ path: /applications/ }, { status: 503, times: 100 });
    const app = await openProcess(discord.env);
    await connect(app);
    await eventually(() => conditionOf(app)).toMatchObject({
      isOk: false,
      detail: expect.stringContaining('Could not connect'),
    });
    discord.faults.clear();
    await eventually(() => conditionOf(app)).toMatchObject({ isOk: true });
  });

  test('resumes a dropped connection', async () => {
    const server = await openServer(bot);
    bot.discord.gateway.disconnect({ resumable: true });
    await eventually(() => bot.discord.gateway.resumes).toBe(1);
    expect((await server.gather(2)).text).toContain('Orion');
  });

  test('spreads its shards over processes', async () => {
    const discord = await standin({ shards: 2 });
    const guilds = [0n, 1n].map((shard) =>
      discord.createGuild({ id: String((1_000_000_000n + shard) << 22n) }),
    );
    for (const shard of [0, 1]) {
      const app = await openProcess({ ...discord.env, DISCORD_SHARDS: `${shard}/2` });
      await connect(app);
      await eventually(async () => (await conditionOf(app)).detail).toContain('servers: 1, shards: 1');
    }
    for (const guild of guilds)
      expect(await answerTo(guild.owner.run(guild.createChannel('a'), 'stats show'))).toContain('Rank 2');
    expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  });
});

describe('the doctor', () => {
  const check = (env) => checkDiscord(testConfig(env).discord, [leagueOnDiscord]);

  test('passes a bot that has all it needs, once it is invited', async () => {
    const discord = await standin();
    expect((await check(discord.env)).at(-1).fix).toContain('Invite it: https://');
    discord.createGuild();
    expect((await check(discord.env)).filter(({ isOk, fix }) => !isOk || fix)).toEqual([]);
  });

  test('names the server where a permission is missing', async () => {
    const discord = await standin();
    const { record } = discord.createGuild({ name: 'Rome' });
    for (const role of record.roles.values()) role.permissions &= ~PermissionFlagsBits.EmbedLinks;
    expect((await check(discord.env)).at(-1).detail).toBe('On Rome, the bot’s role lacks Embed Links.');
  });

  test('finds a wrong token and a disabled intent', async () => {
    expect(await check({ ...bot.discord.env, DISCORD_TOKEN: 'not.the.token' })).toMatchObject([
      { isOk: false },
    ]);
    expect((await check(bot.discord.env))[1].fix).toContain('Privileged Gateway Intents');
  });
});
