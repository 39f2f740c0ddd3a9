import type { DiscordConfig } from '../config/config.ts';

/** What comes from no server, such as a direct message, is always served. */
export function isServed({ servers }: DiscordConfig, guildId: string | null | undefined): boolean {
  return !servers || !guildId || servers.includes(guildId);
}
