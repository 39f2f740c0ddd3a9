import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { openScene } from './scene.ts';

const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;

async function firstAnswer(url: string, frame: object) {
  const socket = new WebSocket(url);
  await once(socket, 'message');
  socket.send(JSON.stringify(frame));
  return Promise.race([
    once(socket, 'close').then(([code]) => code),
    once(socket, 'message').then(([data]) => JSON.parse(data)),
  ]);
}

describe('the gateway', () => {
  it('deals servers among shards', async () => {
    const { discord, connect } = await openScene({ shards: 2 });
    for (let count = 0; count < 3; count++) discord.createGuild();
    const { client } = await connect({ shards: 'auto' });
    expect(client.guilds.cache.map(({ shardId }) => shardId).sort((a, b) => a - b)).toEqual([0, 0, 1, 1]);
    expect(discord.gateway.online).toBe(true);
  });

  it('counts logins that it cuts off, and resets the token at one too many', async () => {
    const { discord, call } = await openScene();
    const logIn = () => firstAnswer(discord.gateway.url, { op: 2, d: { token: discord.token, intents: 0 } });
    discord.gateway.keepsClosing = true;
    discord.gateway.allowance.set(1, 60_000);
    expect(await logIn()).toBe(4009);
    expect((await call('GET', '/gateway/bot')).json.session_start_limit.remaining).toBe(0);
    expect(await logIn()).toBe(4004);
    expect((await call('GET', '/gateway/bot')).status).toBe(401);
  });

  it('is not online while a shard is missing', async () => {
    const { discord, connect } = await openScene();
    await connect({ shards: [1], shardCount: 2 });
    expect(discord.gateway.online).toBe(false);
  });

  it('replays on resume what happened during a disconnection', async () => {
    const { discord, channel, vega, connect } = await openScene();
    const { next } = await connect();
    discord.gateway.disconnect();
    vega.post(channel, 'while you were away');
    expect((await next('messageCreate')).content).toBe('while you were away');
    expect(discord.gateway).toMatchObject({ logins: 1, resumes: 1 });
  });

  it('hides content from a bot without the intent, unless it is mentioned', async () => {
    const { discord, channel, vega, connect } = await openScene();
    const { next } = await connect({ intents: [Guilds, GuildMessages] });
    vega.post(channel, 'secret', { files: [{ name: 'a.txt', data: Buffer.from('a') }] });
    const hidden = await next('messageCreate');
    expect([hidden.content, hidden.attachments.size]).toEqual(['', 0]);
    vega.post(channel, `<@${discord.applicationId}> hello`);
    expect((await next('messageCreate')).content).toContain('hello');
  });

  it('keeps the cache of discord.js true as servers and threads come and go', async () => {
    const { discord, channel, connect } = await openScene();
    const { client, games, next } = await connect();
    const thread = await games.threads.create({ name: 'one' });
    channel.threads[0]!.archive();
    await expect.poll(() => thread.archived).toBe(true);
    channel.denyBot('SendMessages');
    await expect.poll(() => games.permissionsFor(client.user)!.has('SendMessages')).toBe(false);
    const later = discord.createGuild({ name: 'Later' });
    expect((await next('guildCreate')).name).toBe('Later');
    later.removeBot();
    expect((await next('guildDelete')).id).toBe(later.id);
  });

  it('closes with the code for each bad login', async () => {
    const { discord } = await openScene({ privilegedIntents: [] });
    const { token, gateway } = discord;
    const identify = (d: object) => firstAnswer(gateway.url, { op: 2, d: { token, intents: Guilds, ...d } });
    expect(await identify({})).toMatchObject({ t: 'READY' });
    expect(await identify({ token: 'wrong' })).toBe(4004);
    expect(await identify({ shard: [2, 2] })).toBe(4010);
    expect(await identify({ intents: MessageContent })).toBe(4014);
    expect(await firstAnswer(gateway.url, { op: 3 })).toBe(4003);
    expect(await firstAnswer(gateway.url, { op: 2 })).toBe(4002);
    const resume = { op: 6, d: { token, session_id: 'forgotten', seq: 1 } };
    expect(await firstAnswer(gateway.url, resume)).toMatchObject({ op: 9, d: false });
  });
});
