import type { RepliableInteraction } from 'discord.js';
import type { PostName } from '../../../../../machines/civ/posts/types.ts';
import type { Reply } from '../../../../platform/discord/reply.ts';
import type { League } from '../league.ts';
import { editUntilCurrent, liveCard } from '../live-cards.ts';

/** Shows a press on its own card at once, while the courier's edit waits its turn under Discord's global limit. */
export async function redrawPressed(
  league: League,
  interaction: RepliableInteraction,
  reply: Reply,
): Promise<void> {
  if (interaction.isCommand()) return;
  const [, gameId = ''] = interaction.customId.split(':');
  const data = await league.cardData(gameId);
  const names = Object.keys(data?.posts.messages ?? {}) as PostName[];
  const name = names.find((each) => data?.posts.messages[each]?.messageId === interaction.message?.id);
  if (!name || !liveCard(data, name)) return;

  const editing = editUntilCurrent(league, { gameId, name }, (draw) => reply.redrawPressed(draw));
  // An edit that failed may have landed all the same, after the courier's.
  if (!(await editing.catch(() => false)))
    await league.report({ to: `game/${gameId}`, event: { type: 'redraw' } });
}
