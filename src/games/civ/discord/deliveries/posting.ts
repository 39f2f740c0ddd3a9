/**
 * Sends a message exactly once, though the process may die between Discord's answer and our record of it.
 * So a message with no record is first looked for in its channel. A nonce covers what the search cannot
 * see: a request that is still on its way.
 */
import type { APIMessage } from 'discord.js';
import type { Post } from '../../../../../machines/civ/posts/types.ts';
import { nonceOf, PAGE_OF_MESSAGES, type DiscordApi } from '../../../../platform/discord/api.ts';
import type { Card } from '../../../../platform/discord/card.ts';
import { isFailure, unless } from '../../../../platform/discord/errors.ts';

const MAX_PAGES_SEARCHED = 10;

export interface Search {
  channelId: string;
  /** Tells this message from the bot's others, whatever state it shows. */
  isIt: (message: APIMessage) => boolean;
  /** A Discord id from before the message can have been sent. Without one, only the latest page is searched. */
  sinceId?: string;
}

export interface Posting extends Search {
  /** Unique among all that the bot ever sends. */
  name: string;
  card: Card;
  /** Brings the recorded message up to date, where one edit with `card` would not do. */
  edit?: (post: Post) => Promise<unknown>;
}

/** Brings the recorded message up to date, or replaces it if it is gone or belongs in another channel. */
export async function showLatest(
  api: DiscordApi,
  posting: Posting,
  recorded: Post | undefined,
): Promise<Post> {
  if (recorded?.channelId === posting.channelId) {
    try {
      await (posting.edit?.(recorded) ?? api.edit(recorded, posting.card));
      return recorded;
    } catch (error) {
      // Discord allows an old message only so many edits, and a new one starts afresh.
      if (!isFailure(error, 'messageGone', 'editLimit')) throw error;
    }
  }
  if (recorded) await unless(['forbidden'], remove(api, recorded));
  return postOnce(api, posting, recorded);
}

export async function postOnce(api: DiscordApi, posting: Posting, replaced?: Post): Promise<Post> {
  const [found] = await findPosts(api, posting);
  if (found) {
    await api.edit(found, posting.card);
    return found;
  }
  return api.send(posting.channelId, posting.card, nonceOf(`${posting.name}/${replaced?.messageId}`));
}

/** The newest first. */
export async function findPosts(api: DiscordApi, { channelId, isIt, sinceId }: Search): Promise<Post[]> {
  const { id: botId } = await api.self();
  const since = sinceId !== undefined && /^\d+$/.test(sinceId) ? BigInt(sinceId) : undefined;
  const recent: APIMessage[] = [];

  for (let pages = since ? MAX_PAGES_SEARCHED : 1; pages > 0; pages--) {
    const page = await api.messages(channelId, recent.at(-1)?.id);
    const fresh = page.filter(({ id }) => !since || BigInt(id) > since);
    recent.push(...fresh);
    if (fresh.length < PAGE_OF_MESSAGES) break;
  }
  return recent
    .filter((each) => each.author.id === botId && !each.interaction_metadata && isIt(each))
    .map(({ id }) => ({ channelId, messageId: id }));
}

export async function remove(api: DiscordApi, post: Post): Promise<void> {
  await unless(['messageGone', 'channelGone'], api.delete(post));
}

export function hasControl({ components = [] }: APIMessage, customId: string): boolean {
  const widgets = components.flatMap((row) => ('components' in row ? [...row.components] : []));
  return widgets.some((widget) => 'custom_id' in widget && widget.custom_id === customId);
}

export function isStampedAt({ embeds: [embed] }: APIMessage, atMs: number): boolean {
  return Date.parse(embed?.timestamp ?? '') === atMs;
}
