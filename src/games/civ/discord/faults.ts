import { channelMention, roleMention } from 'discord.js';
import type { Settings } from '../../../../machines/civ/guild/types.ts';
import type { DiscordApi } from '../../../platform/discord/api.ts';
import { isIntentOn } from '../../../platform/discord/intents.ts';
import { serverPermissions, type Membership } from '../../../platform/discord/permissions.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { serverWords } from '../locales/server.ts';
import { channelFault, type ChannelFault } from './permissions.ts';
import type { RoleFault } from './roles.ts';

/** Something wrong on a server that only its moderators can put right, or take to whoever runs the bot. */
export type Fault =
  | ChannelFault
  | RoleFault
  | { type: 'threadLocked'; threadId: string }
  | { type: 'roleSilent'; roleId: string }
  | { type: 'threadLimit' | 'autoMod' | 'malformed' | 'noMessageContent' | 'siteUnlinkable' };

export function faultText(locale: Locale, fault: Fault): string {
  const say = serverWords[locale];
  switch (fault.type) {
    case 'channelGone':
      return say(`${fault.purpose}Gone`);
    case 'permissions': {
      const permissions = fault.missing.map((permission) => `**${say(permission)}**`).join(', ');
      return say(fault.type, { channel: channelMention(fault.channelId), permissions });
    }
    case 'threadLocked':
      return say(fault.type, { thread: channelMention(fault.threadId) });
    case 'roleTooHigh':
    case 'roleSilent':
      return say(fault.type, { role: roleMention(fault.roleId) });
    default:
      return say(fault.type);
  }
}

/** All that will get in the league's way under these settings. */
export async function inspectServer(
  api: DiscordApi,
  membership: Membership,
  settings: Settings,
): Promise<Fault[]> {
  const faults: (Fault | undefined)[] = await Promise.all([
    channelFault(api, membership, 'gathering', settings.gatheringChannelId),
    channelFault(api, membership, 'history', settings.historyChannelId),
  ]);
  const notified = membership.guild.roles.find(({ id }) => id === settings.notifyRoleId);
  if (notified && !notified.mentionable && !serverPermissions(membership).has('MentionEveryone')) {
    faults.push({ type: 'roleSilent', roleId: notified.id });
  }
  if (!isIntentOn(await api.application(), 'MessageContent')) faults.push({ type: 'noMessageContent' });
  return faults.filter((fault) => fault !== undefined);
}
