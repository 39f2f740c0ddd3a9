/** What is said once, as it happens, beside the cards that show how things stand. */
import { messageLink, type APIEmbed, type APIEmbedField } from 'discord.js';
import { seatOf } from '../../../../../machines/civ/game/queries.ts';
import type { Amendment, Correction } from '../../../../../machines/civ/game/types.ts';
import type { PendingNotice } from '../../../../../machines/civ/posts/types.ts';
import { button, link, pinging, type Card, type Widget } from '../../../../platform/discord/card.ts';
import { plain } from '../../../../platform/discord/text.ts';
import { gatheringWords, noticeWords } from '../../locales/game.ts';
import { nationLabel } from '../../locales/names.ts';
import { voteWords } from '../../locales/votes.ts';
import { controlId } from '../controls.ts';
import type { CardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { outcome, ratingChange, siteButton } from './game.ts';
import { joinButton, lobbyField } from './lobby.ts';
import { proposalCard } from './saves.ts';
import { boldName, isMentionable, lines, timestamp } from './text.ts';
import { voteEndEmbed } from './vote.ts';

export function noticeCard(data: CardData, notice: PendingNotice): Card {
  const { game, locale, settings } = data;
  const say = noticeWords[locale];
  const card = (embed: APIEmbed, buttons: Widget[] = []): Card =>
    embedCard({ ...embed, timestamp: timestamp(notice.atMs) }, buttons);

  if (notice.type === 'saveWanted') {
    return card(
      { title: `💾 ${say('saveWanted')}`, description: say('saveHelp') },
      siteButton(data, 'onSite'),
    );
  }
  if (notice.type === 'proposed') return proposalCard(data, notice.proposal);
  if (notice.type === 'corrected') return card(correctionEmbed(data, notice.correction));

  const by = boldName(notice.by);
  switch (notice.type) {
    case 'playersWanted': {
      const description = `🔔 ${say(notice.type, { by, game: `${game.mode} ${game.type}` })}`;
      const call = card({ description, color: COLOURS.gathering }, callButtons(data));
      return pinging(call, { roles: settings.notifyRoleId ? [settings.notifyRoleId] : [] });
    }
    case 'rematchWanted': {
      const description = `🔔 ${voteWords[locale](notice.type, { by, number: notice.number })}`;
      const call = card({ description, color: COLOURS.gathering }, callButtons(data));
      return pinging(call, { users: notice.playerIds.filter(isMentionable) });
    }
    case 'voteEnded':
      return card(voteEndEmbed(data, notice));
    case 'replaced':
      return card({
        description: `🔁 ${voteWords[locale](notice.type, { by, leaver: boldName(notice.leaver) })}`,
      });
    case 'redraftRequested':
      return card({ description: `🎲 ${voteWords[locale](notice.type, { by })}` });
    case 'redrafted': {
      const news = card({ description: `🎲 ${voteWords[locale](notice.type)}` });
      return pinging(news, { users: game.seats.map(({ id }) => id).filter(isMentionable) });
    }
    case 'swapRequested':
    case 'swapped': {
      const news = card({ description: `🔄 ${say(notice.type, { by, other: boldName(notice.other) })}` });
      return pinging(news, { users: [notice.other.id].filter(isMentionable) });
    }
    case 'lobbyPublished':
      return card(
        { description: say(notice.type, { by }), fields: lobbyField(data, notice.lobby) },
        joinButton(data, notice.lobby),
      );
    case 'finished':
      return card({
        color: COLOURS.finished,
        description: lines(`🏁 ${say(notice.type, { by })}`, outcome(data)),
        fields: ratingsField(data),
      });
    case 'proposalDeclined':
      return card({ description: `⚖️ ${say(notice.type, { by })}` });
    case 'cancelled':
      return card({ color: COLOURS.cancelled, description: `🛑 ${say(notice.type, { by })}` });
  }
}

function callButtons({ guildId, game, posts, locale }: CardData): Widget[] {
  const card = posts.messages.gatheringCard;
  const url = card && messageLink(card.channelId, card.messageId, guildId);
  return [
    button(controlId('answerCall', game.id), gatheringWords[locale]('seat'), { style: 'Primary' }),
    ...(url ? [link(url, noticeWords[locale]('toGathering'), '🚦')] : []),
  ];
}

function correctionEmbed(data: CardData, correction: Correction): APIEmbed {
  const say = noticeWords[data.locale];
  const by = boldName(correction.by);
  const headline =
    correction.type === 'substituted'
      ? say(correction.type, {
          by,
          played: boldName(correction.played),
          signedUp: boldName(correction.signedUp),
        })
      : say(correction.type, { by });
  const details = correction.type === 'amended' ? amendmentLines(data, correction.amendment) : '';
  return {
    color: COLOURS.warning,
    description: lines(`⚖️ ${headline}`, details, correction.type === 'recorded' && outcome(data)),
    fields: [
      ...(correction.reason ? [{ name: say('reason'), value: plain(correction.reason) }] : []),
      ...ratingsField(data),
    ],
  };
}

function amendmentLines(data: CardData, { nations = {} }: Amendment): string {
  const changed = Object.entries(nations).map(([playerId, nation]) => {
    const seat = seatOf(data.game, playerId);
    return seat && `${boldName(seat)} — ${nationLabel(data.locale, nation)}`;
  });
  return lines(outcome(data), ...changed);
}

function ratingsField({ locale, ratingChanges }: CardData): APIEmbedField[] {
  if (ratingChanges.length === 0) return [];
  const rows = ratingChanges
    .toSorted((a, b) => b.after - b.before - (a.after - a.before))
    .map(
      (change) => `${change.after > change.before ? '🟢' : '🔴'} ${boldName(change)} ${ratingChange(change)}`,
    );
  return [{ name: noticeWords[locale]('ratings'), value: lines(...rows) }];
}
