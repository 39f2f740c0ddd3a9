/**
 * In version 1 a game and the guild held their own message ids. A migration sees one actor and cannot make
 * another, so it sets them aside as `postsFromV1`. The view answers from there until the `posts` actor gets
 * its first letter and takes them over.
 */
import type { Migration } from '../kit/definition.ts';
import { NO_OPTIONS } from './guild/types.ts';
import type { Post, Posts } from './posts/types.ts';

interface GameV1 extends Omit<Posts, 'messages'> {
  posts: Posts['messages'];
}

interface GuildV1 {
  leaderboard: { channelId: string; post: Post | null } | null;
}

export const gameToV2: Migration = (old) => {
  const { posts: messages, notices, lastNoticeId, ...kept } = old.context as GameV1;
  const game = { ...kept, kickedIds: [], standingBans: [], vote: null, votesHeld: 0 };
  const hasPosts = Object.keys(messages).length > 0 || lastNoticeId > 0;
  return {
    ...old,
    value: old.value === 'ongoing' ? { ongoing: 'playing' } : old.value,
    context: hasPosts ? { ...game, postsFromV1: { messages, notices, lastNoticeId } } : game,
  };
};

export const guildToV2: Migration = (old) => {
  const guild = { ...(old.context as GuildV1), options: NO_OPTIONS };
  if (!guild.leaderboard) return { ...old, context: guild };
  const { channelId, post } = guild.leaderboard;
  const postsFromV1: Posts = { messages: post ? { leaderboard: post } : {}, notices: [], lastNoticeId: 0 };
  return { ...old, context: { ...guild, leaderboard: { channelId, postsFromV1 } } };
};

export const memberToV2: Migration = (old) => ({
  ...old,
  value: { known: { presence: old.value, conduct: 'free' } },
  context: { ...(old.context as object), suspension: null, suspensions: [] },
});
