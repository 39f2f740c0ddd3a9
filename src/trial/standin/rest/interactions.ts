import { type Context, Hono } from 'hono';
import { readForm } from '../forms/form.ts';
import { responseForm } from '../forms/response.ts';
import {
  acknowledge,
  awaitingResponse,
  followUp,
  holderOf,
  messageThrough,
  rewrite,
} from '../model/interactions.ts';
import { deleteMessage } from '../model/messages.ts';
import { messagePayload } from '../model/payloads.ts';
import type { InteractionRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, draftIn } from './call.ts';

function callbackPayload(state: State, { id, type, original, response }: InteractionRecord): object {
  return {
    interaction: {
      id,
      type,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original && original.viewer !== undefined,
    },
    resource: { type: response?.type, message: original && messagePayload(state, original) },
  };
}

export function interactionRoutes(state: State): Hono<Api> {
  const holder = (c: Context<Api>): InteractionRecord =>
    holderOf(state, c.req.param('application') ?? '', c.req.param('token') ?? '');

  return new Hono<Api>()
    .post('/interactions/:id/:token/callback', (c) => {
      const interaction = awaitingResponse(state, c.req.param('id'), c.req.param('token'));
      acknowledge(state, interaction, readForm(responseForm, c.var.body), c.var.files);
      return c.req.query('with_response') === 'true'
        ? c.json(callbackPayload(state, interaction))
        : c.body(null, 204);
    })
    .basePath('/webhooks/:application/:token')
    .post('/', (c) => c.json(messagePayload(state, followUp(state, holder(c), draftIn(c)))))
    .get('/messages/:message', (c) =>
      c.json(messagePayload(state, messageThrough(holder(c), c.req.param('message')))),
    )
    .patch('/messages/:message', (c) => {
      const interaction = holder(c);
      const message = messageThrough(interaction, c.req.param('message'));
      return c.json(messagePayload(state, rewrite(state, interaction, message, draftIn(c))));
    })
    .delete('/messages/:message', (c) => {
      deleteMessage(state, messageThrough(holder(c), c.req.param('message')));
      return c.body(null, 204);
    });
}
