import type { DiscordConfig } from '../config/config.ts';

/** Whether a server's events come to one of this process's shards, by Discord's formula. */
export function isOnOwnShard({ shards }: DiscordConfig, guildId: string): boolean {
  return !shards || shards.ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(shards.count)));
}

/** What comes from no server, such as a direct message, is always served. */
export function isServed({ servers }: DiscordConfig, guildId: string | null | undefined): boolean {
  return !servers || !guildId || servers.includes(guildId);
}
