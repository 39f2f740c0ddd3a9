import type { GameContext } from '../../../../machines/civ/game/types.ts';
import { GUILD, type GuildContext } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Address } from '../../../../machines/kit/protocol.ts';
import type { Captions } from '../../../platform/console/answers.ts';

/** By the first word of a delivery's key. */
const DELIVERIES = new Map([
  ['leaderboard', 'The leaderboard'],
  ['log', 'A line for the log channel'],
  ['menu', 'Closing a menu'],
  ['post', 'Removing a message'],
]);

function cardsOf(game: GameContext | undefined): string {
  if (!game) return 'The card of a gathering that is gone';
  const label = civ.kinds.game.label?.(game as never);
  return game.start
    ? `The cards and thread of ${label}`
    : `The card of ${game.seats[0]?.name}’s ${label} gathering`;
}

export const captions: Captions<CivProtocol> = {
  world: async (world) => ((await world.peek(GUILD))?.context as GuildContext | undefined)?.settings?.name,

  // The first release recorded a gathering for each game that it imported, as if its first player had opened one.
  isPhantom: ({ event }, context) =>
    event.type === 'created' && (context as Partial<GameContext> | undefined)?.creatorId === null,

  async delivery(world, key) {
    const [subject = ''] = key.split('/');
    if (subject === 'game') {
      const address = key as Address;
      return { label: cardsOf((await world.peek(address))?.context as GameContext | undefined), address };
    }
    const label = DELIVERIES.get(subject);
    return label === undefined ? undefined : { label };
  },
};
