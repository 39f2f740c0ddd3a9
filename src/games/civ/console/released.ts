import type { StateValue } from 'xstate';
import type { GameContext } from '../../../../machines/civ/game/types.ts';
import type { GuildContext } from '../../../../machines/civ/guild/types.ts';
import { LEADERBOARD, NO_POSTS, type Posts } from '../../../../machines/civ/posts/types.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import { splitAddress } from '../../../../machines/kit/protocol.ts';
import type { ReleasedNames } from '../../../platform/console/released.ts';
import type { World } from '../../../runtime/world.ts';

/** Not from the view, so that a league which cannot load can still be looked into. */
async function postsOf(
  world: World<CivProtocol>,
  id: string,
  owner: { postsFromV1?: Posts },
): Promise<Posts> {
  const own = await world.peek(`posts/${id}`);
  return (own?.context as Posts | undefined) ?? owner.postsFromV1 ?? NO_POSTS;
}

export const releasedNames: ReleasedNames<CivProtocol> = {
  state(kind, value) {
    if (typeof value === 'string') return value;
    if (kind === 'game' && value.ongoing) return 'ongoing';
    if (kind === 'member') return (value.known as { presence: StateValue }).presence;
    return value;
  },

  async movedFields(world, address, context) {
    const { kind, id } = splitAddress(address);
    if (kind === 'game') {
      const { messages, notices, lastNoticeId } = await postsOf(world, id, context as GameContext);
      return { posts: messages, notices, lastNoticeId };
    }
    const { leaderboard } = context as GuildContext;
    if (kind !== 'guild' || !leaderboard) return {};
    const { messages } = await postsOf(world, LEADERBOARD, leaderboard);
    return { leaderboard: { ...leaderboard, post: messages.leaderboard ?? null } };
  },
};
