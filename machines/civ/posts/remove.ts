import type { Effects } from '../../kit/effects.ts';
import type { CivProtocol } from '../protocol.ts';
import { NO_POSTS, type Posts } from './types.ts';

export function removeMessages(effects: Effects<CivProtocol>, { messages }: Posts): void {
  for (const post of Object.values(messages)) {
    effects.deliver(`post/${post.messageId}`, { type: 'removePost', post });
  }
}

/** Takes a game or the leaderboard off Discord. What it kept from version 1 goes with it, so is removed here. */
export function removePosts(effects: Effects<CivProtocol>, id: string, postsFromV1: Posts = NO_POSTS): void {
  removeMessages(effects, postsFromV1);
  effects.send(`posts/${id}`, { type: 'removeAll' });
}
