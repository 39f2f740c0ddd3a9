import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { refuse } from '../errors.ts';
import { isEmoji } from '../forms/components.ts';
import { readForm } from '../forms/form.ts';
import { deleteMessage, editMessage, sendMessage } from '../model/messages.ts';
import { isoTime, messagePayload, redact } from '../model/payloads.ts';
import { demand, may } from '../model/permissions.ts';
import type { MessageRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, channelIn, draftIn } from './call.ts';

const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: z.coerce.bigint().optional(),
  after: z.coerce.bigint().optional(),
});

/** An ephemeral message does not exist on these routes. */
export function messageIn(state: State, c: Context<Api>): MessageRecord {
  const message = channelIn(state, c).messages.get(c.req.param('message') ?? '');
  return message && !message.viewer ? message : refuse('unknownMessage');
}

export function messageRoutes(state: State): Hono<Api> {
  const { bot } = state.records;

  function show(message: MessageRecord): object {
    const payload = messagePayload(state, message);
    return state.privilegedIntents.has('MessageContent') ? payload : redact(state, message, payload);
  }

  function history(c: Context<Api>): MessageRecord[] {
    const channel = channelIn(state, c);
    if (!may(bot, 'ReadMessageHistory', channel)) return [];
    return [...channel.messages.values()].filter(({ viewer }) => !viewer);
  }

  function markable(c: Context<Api>, permission: 'PinMessages' | 'AddReactions'): MessageRecord {
    const message = messageIn(state, c);
    demand(bot, permission, message.channel);
    if (message.channel.thread?.archived) refuse('threadArchived');
    state.changed();
    return message;
  }

  return new Hono<Api>()
    .basePath('/channels/:channel/messages')
    .post('/', (c) => c.json(show(sendMessage(state, bot, channelIn(state, c), draftIn(c)))))
    .get('/', (c) => {
      const { limit, before, after } = readForm(pageQuery, c.req.query());
      const range = history(c).filter(
        ({ id }) => BigInt(id) > (after ?? 0n) && (!before || BigInt(id) < before),
      );
      const page = after === undefined ? range.slice(-limit) : range.slice(0, limit);
      return c.json(page.toReversed().map(show));
    })
    .get('/pins', (c) => {
      const items = history(c).flatMap((message) =>
        message.pinnedMs === undefined
          ? []
          : { pinned_at: isoTime(message.pinnedMs), message: show(message) },
      );
      return c.json({ items, has_more: false });
    })
    .on(['PUT', 'DELETE'], '/pins/:message', (c) => {
      markable(c, 'PinMessages').pinnedMs = c.req.method === 'PUT' ? state.now() : undefined;
      return c.body(null, 204);
    })
    .get('/:message', (c) => {
      if (!may(bot, 'ReadMessageHistory', channelIn(state, c))) refuse('missingAccess');
      return c.json(show(messageIn(state, c)));
    })
    .patch('/:message', (c) => {
      const message = messageIn(state, c);
      const draft = draftIn(c);
      if (message.author !== bot) refuse('notTheAuthor');
      if (draft.embeds?.length) demand(bot, 'EmbedLinks', message.channel);
      editMessage(state, message, draft);
      return c.json(show(message));
    })
    .delete('/:message', (c) => {
      const message = messageIn(state, c);
      if (message.author !== bot) demand(bot, 'ManageMessages', message.channel);
      deleteMessage(state, message);
      return c.body(null, 204);
    })
    .put('/:message/reactions/:emoji/@me', (c) => {
      const emoji = c.req.param('emoji');
      markable(c, 'AddReactions').reactions.add(isEmoji(emoji) ? emoji : refuse('unknownEmoji'));
      return c.body(null, 204);
    });
}
