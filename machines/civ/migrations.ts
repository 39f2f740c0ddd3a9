/**
 * In version 1 a game and the guild held their own message ids. A migration sees one actor and cannot make
 * another, so it sets them aside as `postsFromV1`. The view answers from there until the `posts` actor gets
 * its first letter and takes them over.
 */
import type { Migration } from '../kit/definition.ts';
import type { GameContext } from './game/types.ts';
import { NO_OPTIONS } from './guild/types.ts';
import type { Post, Posts } from './posts/types.ts';

type SavesAndSeats = Pick<GameContext, 'seats' | 'saves' | 'saveSeats'>;

interface GameV1 extends Omit<Posts, 'messages'>, SavesAndSeats {
  posts: Posts['messages'];
}

interface GuildV1 {
  leaderboard: { channelId: string; post: Post | null } | null;
}

/** Version 1 kept the seats of the last save alone, and not the picks that saves had replaced. */
function savesToV2({ seats, saves, saveSeats }: SavesAndSeats): Omit<SavesAndSeats, 'saveSeats'> {
  const last = saves.at(-1);
  const read = saveSeats.map(({ seat, civ, nickname, steamId }) => ({ seat, civ, nickname, steamId }));
  return {
    saves: saves.map((save) => ({ ...save, seats: save === last ? read : [] })),
    seats: seats.map((seat) =>
      last && seat.fromSave ? { ...seat, beforeSave: { saveId: last.id, nation: null } } : seat,
    ),
  };
}

export const gameToV2: Migration = (old) => {
  const { posts: messages, notices, lastNoticeId, ...kept } = old.context as GameV1;
  const game = {
    ...kept,
    ...savesToV2(kept),
    proposals: [],
    lastProposalId: 0,
    kickedIds: [],
    standingBans: [],
    vote: null,
    votesHeld: 0,
  };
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
  value: { known: { presence: old.value, conduct: 'free', data: 'kept' } },
  context: { ...(old.context as object), suspension: null, suspensions: [] },
});
