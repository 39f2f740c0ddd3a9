import type { CivDelivery } from '../../../../../machines/civ/protocol.ts';
import type { DiscordApi } from '../../../../platform/discord/api.ts';
import { isFailure, unless } from '../../../../platform/discord/errors.ts';
import type { Membership } from '../../../../platform/discord/permissions.ts';
import type { CardData } from '../cards/card-data.ts';
import type { Fault } from '../faults.ts';
import type { League } from '../league.ts';
import { channelFault } from '../permissions.ts';

/** Discord says only that something was not allowed. This finds out what, and where. */
export async function diagnose(
  league: League,
  membership: Membership,
  delivery: CivDelivery,
  error: unknown,
): Promise<Fault | undefined> {
  if (isFailure(error, 'threadLimit')) return { type: 'threadLimit' };
  if (isFailure(error, 'autoMod')) return { type: 'autoMod' };
  if (isFailure(error, 'malformed')) return { type: 'malformed' };

  switch (delivery.type) {
    case 'game':
      return gameFault(league, membership, delivery.gameId);
    case 'leaderboard': {
      const channelId = await league.read((view) => view.leaderboardChannelId);
      return channelId ? channelFault(league.api, membership, 'leaderboard', channelId) : undefined;
    }
    case 'logLine': {
      const channelId = await league.read((view) => view.options.logChannelId);
      return channelId ? channelFault(league.api, membership, 'log', channelId) : undefined;
    }
    case 'removePost':
      return channelFault(league.api, membership, 'gathering', delivery.post.channelId);
    case 'suspension':
    case 'erasure':
    case 'roles':
    case 'closeMenu':
      return undefined;
  }
}

async function gameFault(league: League, membership: Membership, gameId: string): Promise<Fault | undefined> {
  const data = await league.cardData(gameId);
  if (!data) return undefined;
  const fault = data.game.start && (await threadFault(league.api, membership, data));
  return fault ?? channelFault(league.api, membership, 'gathering', data.settings.gatheringChannelId);
}

async function threadFault(
  api: DiscordApi,
  membership: Membership,
  { posts, settings }: CardData,
): Promise<Fault | undefined> {
  const starter = posts.messages.thread;
  const thread = starter && (await unless(['channelGone', 'forbidden'], api.channel(starter.messageId)));
  if (!thread) return channelFault(api, membership, 'history', settings.historyChannelId);
  if ('thread_metadata' in thread && thread.thread_metadata?.locked)
    return { type: 'threadLocked', threadId: thread.id };
  return channelFault(api, membership, 'history', starter.channelId);
}
