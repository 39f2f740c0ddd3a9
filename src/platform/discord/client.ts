import { Client, Options, Partials, type GatewayIntentsString, type IIdentifyThrottler } from 'discord.js';
import type { DiscordConfig } from '../config/config.ts';
import { SWEEP_MS } from './api.ts';

/** Interactions wait until every server has arrived, and have only three seconds to live. */
const WAIT_FOR_GUILDS_MS = 2000;
const CACHED_MEMBERS_EACH = 50;
const CACHED_USERS = 1000;

export function createClient(
  { apiUrl, shards }: DiscordConfig,
  intents: GatewayIntentsString[],
  throttler: (maxConcurrency: number) => IIdentifyThrottler,
): Client {
  return new Client({
    intents,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    rest: { api: apiUrl, handlerSweepInterval: SWEEP_MS },
    ws: {
      buildIdentifyThrottler: async (manager) =>
        throttler((await manager.fetchGatewayInformation()).session_start_limit.max_concurrency),
    },
    waitGuildTimeout: WAIT_FOR_GUILDS_MS,
    // Without these, discord.js keeps quiet about a message or a member that it has not cached.
    partials: [Partials.Message, Partials.GuildMember],
    // The state is in Redis, and each event brings its own member.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: {
        maxSize: CACHED_MEMBERS_EACH,
        keepOverLimit: ({ id, client }) => id === client.user.id,
      },
      UserManager: CACHED_USERS,
    }),
  });
}
