import { once } from 'node:events';
import { Client, type ClientOptions, GatewayIntentBits, type TextChannel } from 'discord.js';
import { onTestFinished } from 'vitest';
import { type StandinOptions, startStandin } from '../../../src/trial/standin/standin.ts';

const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;

export const button = (id: string, more = {}) => ({ type: 2, style: 1, label: id, custom_id: id, ...more });
export const row = (...components: object[]): any => ({ type: 1, components });

/** A stand-in with one server, for the current test. */
export async function openScene(options: StandinOptions = {}) {
  const discord = await startStandin(options);
  const clients: Client[] = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.destroy()));
    await discord.stop();
  });
  const guild = discord.createGuild();
  const channel = guild.createChannel('games');

  return {
    discord,
    guild,
    channel,
    vega: guild.join('Vega'),
    messages: `/channels/${channel.id}/messages`,

    /** A bare request as the bot, past everything that discord.js would check or retry. */
    call: async (method: string, path: string, body?: unknown, authorization = `Bot ${discord.token}`) => {
      const response = await fetch(`${discord.apiUrl}/v10${path}`, {
        method,
        headers: { authorization, 'content-type': 'application/json' },
        ...(body !== undefined && { body: JSON.stringify(body) }),
      });
      const json: any = response.status === 204 ? {} : await response.json();
      return { status: response.status, headers: response.headers, code: json.code, json };
    },

    /** An unmodified discord.js client, logged in. */
    connect: async (clientOptions: Partial<ClientOptions> = {}) => {
      const client = new Client({
        intents: [Guilds, GuildMessages, MessageContent],
        rest: { api: discord.apiUrl },
        ...clientOptions,
      });
      clients.push(client);
      await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
      return {
        client: client as Client<true>,
        games: client.channels.cache.get(channel.id) as TextChannel,
        next: async (event = 'interactionCreate') => (await once(client, event))[0],
      };
    },
  };
}
