import { ChannelType } from 'discord-api-types/v10';
import { Hono } from 'hono';
import * as z from 'zod';
import { refuse } from '../errors.ts';
import { textsOf } from '../forms/embeds.ts';
import { readForm, snowflake } from '../forms/form.ts';
import { isoTime, userPayload } from '../model/payloads.ts';
import type { State } from '../model/state.ts';
import { type Api, draftIn } from './call.ts';

const MAX_DIRECT_MESSAGES_KEPT = 100;

/** Direct messages go one way, from the bot. A user's channel for them has that user's id. */
export function directMessageRoutes(state: State): Hono<Api> {
  const { users, guilds, bot } = state.records;

  return new Hono<Api>()
    .post('/users/@me/channels', (c) => {
      const { recipient_id: id } = readForm(z.object({ recipient_id: snowflake }), c.var.body);
      const recipients = [userPayload(users.get(id) ?? refuse('unknownUser'))];
      return c.json({ id, type: ChannelType.DM, recipients });
    })
    .post('/channels/:channel/messages', async (c, next) => {
      const user = users.get(c.req.param('channel'));
      if (!user) return next();
      const draft = draftIn(c);
      const [content, embeds] = [draft.content ?? '', draft.embeds ?? []];
      const text = [content, ...embeds.flatMap(textsOf)].join('\n').trim() || refuse('emptyMessage');
      const acquainted = [...guilds.values()].some(
        ({ members }) => members.has(user.id) && members.has(bot.id),
      );
      if (!acquainted || user.closedToDirectMessages) refuse('cannotMessageUser');

      user.directMessages = [...(user.directMessages ?? []), text].slice(-MAX_DIRECT_MESSAGES_KEPT);
      state.changed();
      const sent = { id: state.snowflake(), type: 0, channel_id: user.id, timestamp: isoTime(state.now()) };
      return c.json({ ...sent, author: userPayload(bot), content, embeds });
    });
}
