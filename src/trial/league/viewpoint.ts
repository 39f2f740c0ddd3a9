import type { Locale } from '../../platform/wording/index.ts';
import type { Channel } from '../standin/driver/channel.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Member } from '../standin/driver/member.ts';
import { channelsOf } from './server.ts';

const CLIENT_LOCALES: Record<Locale, string> = { en: 'en-GB', uk: 'uk' };

/** Who the newcomer is playing, and which channel they have open. */
export interface Viewpoint {
  guild: Guild;
  member: Member;
  channel: Channel;
  locale: Locale;
  /** Of their Discord client, which speaks the page's language. */
  clientLocale: string;
}

/** Without a known member or channel, it is the administrator at the panel. */
export function viewpointIn(
  guild: Guild,
  ids: { memberId?: string; channelId?: string },
  locale: Locale,
): Viewpoint {
  return {
    guild,
    member: guild.members.find(({ id }) => id === ids.memberId) ?? guild.owner,
    channel: guild.channels.find(({ id }) => id === ids.channelId) ?? channelsOf(guild).games,
    locale,
    clientLocale: CLIENT_LOCALES[locale],
  };
}
