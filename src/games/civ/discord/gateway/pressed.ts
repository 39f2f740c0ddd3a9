import type { RepliableInteraction } from 'discord.js';
import type { PostName, Posts } from '../../../../../machines/civ/posts/types.ts';
import type { Reply } from '../../../../platform/discord/reply.ts';
import type { League } from '../league.ts';
import { editUntilCurrent } from '../live-cards.ts';

/** Shows a press on its own card at once, while the courier's edit waits its turn under Discord's global limit. */
export async function redrawPressed(
  league: League,
  interaction: RepliableInteraction,
  reply: Reply,
): Promise<void> {
  if (interaction.isCommand() || !interaction.message) return;
  const [, gameId = ''] = interaction.customId.split(':');
  const { id } = interaction.message;
  const nameIn = ({ messages }: Posts): PostName | undefined =>
    (Object.keys(messages) as PostName[]).find((name) => messages[name]?.messageId === id);

  const editing = editUntilCurrent(league, { gameId, nameIn }, (draw) => reply.redrawPressed(draw));
  // An edit that failed may have landed all the same, after the courier's.
  if (!(await editing.catch(() => false)))
    await league.report({ to: `game/${gameId}`, event: { type: 'redraw' } });
}
