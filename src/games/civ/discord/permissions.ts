import type { DiscordApi } from '../../../platform/discord/api.ts';
import { isFailure } from '../../../platform/discord/errors.ts';
import { channelPermissions, type Membership } from '../../../platform/discord/permissions.ts';
import { CHANNEL_NEEDS, type ChannelPurpose, type Permission } from './needs.ts';

/** Why the bot cannot work in a channel. */
export type ChannelFault =
  | { type: 'channelGone'; purpose: ChannelPurpose }
  | { type: 'permissions'; channelId: string; missing: Permission[] };

export async function channelFault(
  api: DiscordApi,
  membership: Membership,
  purpose: ChannelPurpose,
  channelId: string,
): Promise<ChannelFault | undefined> {
  try {
    const granted = channelPermissions(membership, await api.channel(channelId));
    const missing = CHANNEL_NEEDS[purpose].filter((permission) => !granted.has(permission));
    return missing.length > 0 ? { type: 'permissions', channelId, missing } : undefined;
  } catch (error) {
    if (isFailure(error, 'channelGone')) return { type: 'channelGone', purpose };
    if (isFailure(error, 'forbidden')) return { type: 'permissions', channelId, missing: ['ViewChannel'] };
    throw error;
  }
}
