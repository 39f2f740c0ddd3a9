import {
  InteractionContextType,
  InteractionResponseType as Type,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { refuse } from '../errors.ts';
import { invalidForm } from '../forms/form.ts';
import type { Draft, Upload } from '../forms/message.ts';
import type { ResponseForm } from '../forms/response.ts';
import { MAX_UPLOAD_BYTES } from './attachments.ts';
import { addMessage, editMessage } from './messages.ts';
import { channelPayload, memberPayload, messagePayload } from './payloads.ts';
import { permissionsIn } from './permissions.ts';
import type { InteractionRecord, MessageRecord } from './records.ts';
import { randomToken, type State, trim } from './state.ts';

export const ACKNOWLEDGE_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;
const MAX_INTERACTIONS_KEPT = 50_000;

export type Opening = Pick<InteractionRecord, 'type' | 'member' | 'channel' | 'source' | 'commandName'> & {
  data: object;
};

export function openInteraction(state: State, { data, ...opening }: Opening): InteractionRecord {
  const { member, channel, source, type } = opening;
  const { guild } = channel;
  const { bot, interactions } = state.records;
  const interaction: InteractionRecord = {
    ...opening,
    id: state.snowflake(),
    token: randomToken(),
    createdMs: state.now(),
    written: new Set(),
  };
  interactions.set(interaction.token, interaction);
  trim(interactions, MAX_INTERACTIONS_KEPT);
  state.dispatch({
    name: 'INTERACTION_CREATE',
    guild,
    data: {
      id: interaction.id,
      token: interaction.token,
      type,
      data,
      version: 1,
      application_id: bot.id,
      context: InteractionContextType.Guild,
      guild_id: guild.id,
      guild: { id: guild.id, locale: guild.locale, features: [] },
      guild_locale: guild.locale,
      locale: member.user.locale,
      channel_id: channel.id,
      channel: channelPayload(state, channel),
      member: { ...memberPayload(member), permissions: String(permissionsIn(member.user, channel)) },
      message: source && messagePayload(state, source),
      app_permissions: String(permissionsIn(bot, channel)),
      attachment_size_limit: MAX_UPLOAD_BYTES,
      entitlements: [],
      authorizing_integration_owners: { 0: guild.id },
    },
  });
  return interaction;
}

/** An interaction that nobody acknowledged in time is gone, token and all. */
export function expire(state: State, interaction: InteractionRecord): void {
  state.records.interactions.delete(interaction.token);
}

function suits({ type, source }: InteractionRecord, response: Type): boolean {
  const suggests = response === Type.ApplicationCommandAutocompleteResult;
  if (suggests || type === InteractionType.ApplicationCommandAutocomplete) {
    return suggests && type === InteractionType.ApplicationCommandAutocomplete;
  }
  if (response === Type.Modal) return type !== InteractionType.ModalSubmit;
  return source !== undefined || (response !== Type.UpdateMessage && response !== Type.DeferredMessageUpdate);
}

function reply(state: State, interaction: InteractionRecord, draft: Draft, loading = false): MessageRecord {
  const { id, type, commandName, channel } = interaction;
  const { user } = interaction.member;
  const viewer = (draft.flags ?? 0) & MessageFlags.Ephemeral ? user : undefined;
  const answers = { id, type, commandName, user };
  const message = addMessage(state, { channel, author: state.records.bot, viewer, answers, loading }, draft);
  interaction.written.add(message);
  return message;
}

export function rewrite(
  state: State,
  interaction: InteractionRecord,
  message: MessageRecord,
  draft: Draft,
): MessageRecord {
  editMessage(state, message, draft);
  interaction.written.add(message);
  return message;
}

/** Carries a response out, and returns the message that `@original` means from now on. */
function carryOut(
  state: State,
  interaction: InteractionRecord,
  response: ResponseForm,
  files: Upload[],
): MessageRecord | undefined {
  const { source } = interaction;
  switch (response.type) {
    case Type.ChannelMessageWithSource:
      return reply(state, interaction, { ...response.data, files });
    case Type.DeferredChannelMessageWithSource:
      return reply(state, interaction, { ...response.data }, true);
    case Type.UpdateMessage:
      return source && rewrite(state, interaction, source, { ...response.data, files });
    case Type.DeferredMessageUpdate:
      return source;
    default:
      return undefined;
  }
}

export function awaitingResponse(state: State, id: string, token: string): InteractionRecord {
  const interaction = state.records.interactions.get(token);
  if (interaction?.id !== id) refuse('unknownInteraction');
  if (interaction.response) refuse('alreadyAcknowledged');
  if (state.now() - interaction.createdMs > ACKNOWLEDGE_WITHIN_MS) refuse('unknownInteraction');
  return interaction;
}

export function acknowledge(
  state: State,
  interaction: InteractionRecord,
  response: ResponseForm,
  files: Upload[],
): void {
  if (!suits(interaction, response.type)) {
    throw invalidForm({
      path: ['type'],
      code: 'BASE_TYPE_CHOICES',
      message: 'Not a response to this interaction',
    });
  }
  interaction.original = carryOut(state, interaction, response, files);
  interaction.response = response;
  state.changed();
}

/** The acknowledged interaction behind a webhook token that still works. */
export function holderOf(state: State, applicationId: string, token: string): InteractionRecord {
  const interaction = state.records.interactions.get(token);
  if (applicationId !== state.records.bot.id || !interaction?.response) refuse('unknownWebhook');
  if (state.now() - interaction.createdMs > TOKEN_LIFE_MS) refuse('invalidWebhookToken');
  return interaction;
}

export function messageThrough(interaction: InteractionRecord, id: string): MessageRecord {
  const { original, written } = interaction;
  const message =
    id === '@original' ? original : [original, ...written].find((message) => message?.id === id);
  return message && !message.deleted ? message : refuse('unknownMessage');
}

/** The first follow-up after a deferred reply fills that reply in, and so takes on its privacy. */
export function followUp(state: State, interaction: InteractionRecord, draft: Draft): MessageRecord {
  const { original } = interaction;
  return original?.loading && !original.deleted
    ? rewrite(state, interaction, original, draft)
    : reply(state, interaction, draft);
}
