import { ApplicationFlags, DiscordAPIError, PermissionsBitField, type APIApplication } from 'discord.js';
import { INVITE_PERMISSIONS } from '../../games/civ/discord/needs.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { Finding } from '../finding.ts';
import type { DiscordApi } from './api.ts';

const MESSAGE_CONTENT =
  ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

export const NO_MESSAGE_CONTENT: Finding = {
  isOk: true,
  detail:
    'The Message Content intent is off, so links and saves in a thread are read only if they mention the bot.',
  fix: 'Turn it on under Bot → Privileged Gateway Intents in the developer portal, and restart Troupe.',
};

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

export function readsMessages({ flags }: APIApplication): boolean {
  return (flags & MESSAGE_CONTENT) !== 0;
}

export function inviteLink({ id }: APIApplication): string {
  const permissions = String(PermissionsBitField.resolve([...INVITE_PERMISSIONS]));
  const query = new URLSearchParams({ client_id: id, scope: 'bot applications.commands', permissions });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

export function unreachable({ apiUrl }: DiscordConfig, error: unknown): string {
  return `Could not connect to Discord at ${new URL(apiUrl).host}: ${messageOf(error)}.`;
}
