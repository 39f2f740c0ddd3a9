/** What members do besides giving commands: talking, and leaving the server. */
import type { Message } from 'discord.js';
import { playerAt } from '../../../../machines/idlerpg/protocol.ts';
import { HIDDEN_MESSAGE_LENGTH, lengthOf } from '../../../../machines/idlerpg/rules/penalties.ts';
import { isAwaited, isLive } from '../../../../machines/idlerpg/rules/seats.ts';
import type { Entry, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { isFailure } from '../../../platform/discord/errors.ts';
import type { DiscordVenue } from './venue.ts';

export async function chargeMessage(
  { world, place, connection }: DiscordVenue,
  message: Message,
): Promise<void> {
  const { author, webhookId, system, content, id } = message;
  const length = connection.hasIntent('MessageContent') ? lengthOf(content) : HIDDEN_MESSAGE_LENGTH;
  if (author.bot || webhookId || system || length === 0) return;
  await world.submit(
    (view) => {
      const player = view.byNick(author.id, place);
      return player && { to: playerAt(player.id), event: { type: 'spoke', place, length } };
    },
    { cause: place, id },
  );
}

export async function chargeLeaver(venue: DiscordVenue, guildId: string, userId: string): Promise<void> {
  if (!(await venue.world.read(({ view }) => seatedAs(view, venue, userId)))) return;
  // The event has no id. If it comes again after the member is back, only Discord can tell.
  if (await hasLeft(venue, guildId, userId).catch(() => true)) await unseat(venue, userId, 'quit');
}

/** Finds those who left unheard. One at a time, so that the bot's other requests hardly wait. */
export async function lookForLeavers(
  venue: DiscordVenue,
  guildId: string,
  signal: AbortSignal,
): Promise<void> {
  const { world, place } = venue;
  const userIds = await world.read(({ view }) =>
    [...view.seated(place, 'live'), ...view.seated(place, 'suspended')].flatMap(
      (id) => view.entry(id)?.seats?.[place]?.account ?? [],
    ),
  );
  for (const userId of userIds) {
    if (signal.aborted) return;
    if (await hasLeft(venue, guildId, userId)) await unseat(venue, userId, 'absent');
  }
}

function seatedAs(view: RealmView, { place }: DiscordVenue, userId: string): Entry | undefined {
  const player = view.byAccount(userId, place);
  const seat = player?.seats?.[place];
  return isLive(seat) || isAwaited(seat) ? player : undefined;
}

async function hasLeft({ connection }: DiscordVenue, guildId: string, userId: string): Promise<boolean> {
  try {
    await connection.api.member(guildId, userId);
    return false;
  } catch (error) {
    if (isFailure(error, 'memberGone')) return true;
    throw error;
  }
}

async function unseat(venue: DiscordVenue, userId: string, type: 'quit' | 'absent'): Promise<void> {
  const { world, place } = venue;
  await world.submit(
    (view) => {
      const player = seatedAs(view, venue, userId);
      return player && { to: playerAt(player.id), event: { type, place } };
    },
    { cause: place },
  );
}
