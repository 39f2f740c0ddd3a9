import type { Notice } from '../game/types.ts';
import type { ReplacePlayer } from '../rules/succession.ts';

/** The leaderboard's posts have this id. A game's have the game's. */
export const LEADERBOARD = 'leaderboard';

/** A message on Discord. A thread shares the id of the message that started it. */
export interface Post {
  channelId: string;
  messageId: string;
}

/** `call` is the latest call for players. */
export type PostName =
  | 'gatheringCard'
  | 'call'
  | 'thread'
  | 'gameCard'
  | 'nationPicker'
  | 'vote'
  | 'leaderboard';

export type PendingNotice = Notice & { id: number; atMs: number };

/** What a game or the leaderboard has on Discord, and what it has yet to say there. */
export interface Posts {
  messages: Partial<Record<PostName, Post>>;
  /** Oldest first. */
  notices: PendingNotice[];
  lastNoticeId: number;
  /** The ratings on a game's card, as `ratingsText` has them. */
  ratingsShown?: string;
}

export const NO_POSTS: Posts = { messages: {}, notices: [], lastNoticeId: 0 };

export interface PostsContext extends Posts {
  id: string;
}

export type PostsEvent =
  /** From the courier: where a message now is, or null once it has been removed. */
  | { type: 'posted'; name: PostName; post: Post | null }
  | { type: 'ratingsDrawn'; ratings: string }
  | { type: 'noticePosted'; id: number }
  /** From the game or the guild. */
  | { type: 'queueNotice'; notice: Notice }
  | { type: 'dropNotices' }
  | ReplacePlayer
  | { type: 'removeAll' };
