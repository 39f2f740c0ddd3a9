import { InteractionResponseType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { choices } from './commands.ts';
import { messageForm } from './message.ts';
import { modalForm } from './modal.ts';

/** The one acknowledgement that an interaction gets. */
export const responseForm = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Type.ChannelMessageWithSource), data: messageForm }),
  z.object({
    type: z.literal(Type.DeferredChannelMessageWithSource),
    data: messageForm.pick({ flags: true }).nullish(),
  }),
  z.object({ type: z.literal(Type.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Type.UpdateMessage), data: messageForm.nullish() }),
  z.object({ type: z.literal(Type.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.object({ type: z.literal(Type.Modal), data: modalForm }),
]);

export type ResponseForm = z.output<typeof responseForm>;
