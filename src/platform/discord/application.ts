import { DiscordAPIError, PermissionsBitField, type APIApplication } from 'discord.js';
import { messageOf, Problem } from '../../runtime/problem.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { DiscordApi } from './api.ts';
import type { DiscordGame } from './game.ts';

export async function fetchApplication(api: DiscordApi): Promise<APIApplication> {
  try {
    return await api.application();
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.status === 401)) throw error;
    throw new Problem(
      'Discord refused DISCORD_TOKEN. Copy a new one from Bot → Reset Token in the developer portal.',
    );
  }
}

export function inviteLink({ id }: APIApplication, games: DiscordGame[]): string {
  const wanted = games.flatMap(({ permissions = [], optionalPermissions = [] }) => [
    ...permissions,
    ...optionalPermissions,
  ]);
  const permissions = String(PermissionsBitField.resolve(wanted));
  const query = new URLSearchParams({ client_id: id, scope: 'bot applications.commands', permissions });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

export function unreachable({ apiUrl }: DiscordConfig, error: unknown): string {
  return `Could not connect to Discord at ${new URL(apiUrl).host}: ${messageOf(error)}.`;
}
