/** A vote while it runs, and what is said of its end. */
import { time, TimestampStyles, type APIEmbed } from 'discord.js';
import { votesNeeded, type Vote } from '../../../../../machines/civ/game/tally.ts';
import type { Notice, Seat } from '../../../../../machines/civ/game/types.ts';
import { button, column, pinging, type Card } from '../../../../platform/discord/card.ts';
import { motionText, voteWords } from '../../locales/votes.ts';
import { controlId } from '../controls.ts';
import type { CardData } from './card-data.ts';
import { COLOURS, embedCard } from './embed.ts';
import { boldName, isMentionable, lines } from './text.ts';

/** It pings whoever has yet to answer. */
export function voteCard({ game, locale }: CardData, vote: Vote): Card {
  const say = voteWords[locale];
  const { motion, number, agreedIds, objectedIds } = vote;
  const isInvitation = motion.type === 'invitation';
  const tally = column(
    say('tally', { agreed: agreedIds.length, players: game.seats.length }),
    lines(...game.seats.map((seat) => `${ballotIcon(vote, seat)} ${boldName(seat)}`)),
  );
  const card = embedCard(
    {
      title: isInvitation ? `🔁 ${say('offer')}` : `🗳️ ${say('vote')}`,
      color: COLOURS.warning,
      description: lines(
        motionText(locale, game, vote, boldName),
        say(`${motion.type}Rule`, { needed: votesNeeded(game, motion) }),
      ),
      fields: [
        ...(isInvitation ? [] : [tally]),
        column(say('ends'), time(new Date(vote.untilMs), TimestampStyles.RelativeTime)),
      ],
    },
    [
      button(controlId('agree', game.id, number), say(isInvitation ? 'accept' : 'agree'), {
        style: 'Success',
      }),
      button(controlId('object', game.id, number), say(isInvitation ? 'decline' : 'object'), {
        style: 'Danger',
      }),
    ],
  );
  const asked = isInvitation ? [motion.substitute] : game.seats;
  const silentIds = asked
    .map(({ id }) => id)
    .filter((id) => !agreedIds.includes(id) && !objectedIds.includes(id));
  return pinging(card, { users: silentIds.filter(isMentionable) });
}

function ballotIcon({ agreedIds, objectedIds }: Vote, { id }: Seat): string {
  if (agreedIds.includes(id)) return '✅';
  return objectedIds.includes(id) ? '❌' : '⏳';
}

export function voteEndEmbed(
  { game, locale }: CardData,
  { vote, outcome, by }: Extract<Notice, { type: 'voteEnded' }>,
): APIEmbed {
  const figures = { by: boldName(by), agreed: vote.agreedIds.length, players: game.seats.length };
  return {
    color: outcome === 'disputed' ? COLOURS.warning : COLOURS.plain,
    description: lines(
      `🗳️ ${voteWords[locale](outcome, figures)}`,
      `> ${motionText(locale, game, vote, boldName)}`,
    ),
  };
}
