/** The courier's notes on one game or on the leaderboard. No rule reads them, and they keep no history. */
import { setup } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { narrow, type GuardArgs, type Received } from '../events.ts';
import { draw } from '../game/act.ts';
import type { CivProtocol } from '../protocol.ts';
import { ratingsText } from '../redraw/ask.ts';
import { MAX_PENDING_NOTICES } from '../rules/limits.ts';
import { namesPlayer, ON_REPLACE_PLAYER, replacePlayer } from '../succession.ts';
import { removeMessages } from './remove.ts';
import { LEADERBOARD, NO_POSTS, type PostsContext, type PostsEvent } from './types.ts';

const act = actionsOf<CivProtocol, PostsContext, Received<PostsEvent>>();

const guards = {
  namesPlayer,
  /** The gathering dissolved, or the leaderboard was removed, while the courier was at work on it. */
  isSubjectGone: ({ context: { id }, event: { view } }) =>
    !(id === LEADERBOARD ? view.leaderboardChannelId : view.game(id)),
  /** A correction came while the card was on its way. */
  areRatingsOutdated: ({ context, event }) => {
    const { ratings, view } = narrow(event, 'ratingsDrawn');
    return ratings !== ratingsText(view.ratingChanges(view.game(context.id)?.start?.number ?? 0));
  },
  isCallForPlayers: ({ event }) => narrow(event, 'queueNotice').notice.type === 'playersWanted',
} satisfies Record<string, (args: GuardArgs<PostsContext, PostsEvent>) => boolean>;

const actions = {
  rememberPost: act(({ context, event }) => {
    const { name, post } = narrow(event, 'posted');
    const { [name]: _old, ...others } = context.messages;
    return { messages: post ? { ...others, [name]: post } : others };
  }),

  queueNotice: act(({ context, event }) => {
    const id = context.lastNoticeId + 1;
    const notices = [...context.notices, { ...narrow(event, 'queueNotice').notice, id, atMs: event.wallMs }];
    return { notices: notices.slice(-MAX_PENDING_NOTICES), lastNoticeId: id };
  }),

  forgetNotice: act(({ context, event }) => ({
    notices: context.notices.filter(({ id }) => id !== narrow(event, 'noticePosted').id),
  })),

  rememberRatings: act(({ event }) => ({ ratingsShown: narrow(event, 'ratingsDrawn').ratings })),

  drawAgain: act(({ context, effects }) => draw(effects, context.id)),

  replacePlayer: act(replacePlayer),

  dropNotices: act(() => ({ notices: [] })),

  removeMessages: act(({ context, effects }) => removeMessages(effects, context)),
};

export const postsMachine = setup({
  types: {} as { context: PostsContext; events: Received<PostsEvent>; input: { id: string } },
  guards,
  actions,
}).createMachine({
  id: 'posts',
  // It starts from whatever its game or the guild kept from version 1 (see migrations.ts).
  context: ({ input }) => {
    const { id, view }: Partial<Received<{ id: string }>> = input ?? {};
    return { id: id ?? '', ...(id && view ? view.posts(id) : NO_POSTS) };
  },
  initial: 'kept',
  states: {
    kept: {
      description: 'Knows where each message is on Discord, and which notices have yet to go out.',
      on: {
        posted: [
          { guard: 'isSubjectGone', target: 'removed', actions: 'rememberPost' },
          { actions: 'rememberPost' },
        ],
        noticePosted: [{ guard: 'isSubjectGone', target: 'removed' }, { actions: 'forgetNotice' }],
        ratingsDrawn: [
          { guard: 'areRatingsOutdated', actions: ['rememberRatings', 'drawAgain'] },
          { actions: 'rememberRatings' },
        ],
        queueNotice: [
          { guard: 'isCallForPlayers', actions: ['dropNotices', 'queueNotice'] },
          { actions: 'queueNotice' },
        ],
        dropNotices: { actions: 'dropNotices' },
        replacePlayer: ON_REPLACE_PLAYER,
        removeAll: 'removed',
      },
    },
    removed: {
      description: 'Its game or leaderboard is gone, and its messages are deleted.',
      type: 'final',
      entry: 'removeMessages',
    },
  },
});
