import { GatewayIntentBits } from 'discord-api-types/v10';
import { refuse } from '../errors.ts';
import { invalidForm } from '../forms/form.ts';
import type { Draft } from '../forms/message.ts';
import { storeUpload } from './attachments.ts';
import { reopen } from './channels.ts';
import { whoIsPinged } from './mentions.ts';
import { memberPayload, messagePayload, redact } from './payloads.ts';
import { canSee, demand, may } from './permissions.ts';
import type { ChannelRecord, MessageRecord, UserRecord } from './records.ts';
import type { State } from './state.ts';

const MAX_MESSAGES_PER_CHANNEL = 2000;
const NONCE_LIFE_MS = 2 * 60_000;

type Body = Pick<MessageRecord, 'content' | 'embeds' | 'components' | 'attachments'>;
type Origin = Pick<MessageRecord, 'channel' | 'author'> &
  Partial<Pick<MessageRecord, 'viewer' | 'answers' | 'loading' | 'replyTo'>>;

const blank: Body = { content: '', embeds: [], components: [], attachments: [] };

function revise(state: State, body: Body, draft: Draft): Body {
  const kept = draft.attachments?.map(({ id }) => id);
  const revised = {
    content: draft.content === undefined ? body.content : (draft.content ?? '').trim(),
    embeds: draft.embeds === undefined ? body.embeds : (draft.embeds ?? []),
    components: draft.components === undefined ? body.components : (draft.components ?? []),
    attachments: [
      ...body.attachments.filter(({ id }) => kept?.includes(id) ?? true),
      ...(draft.files ?? []).map((file) => storeUpload(state, file)),
    ],
  };
  if (Object.values(revised).every(({ length }) => length === 0)) refuse('emptyMessage');
  return revised;
}

function announce(state: State, name: string, message: MessageRecord): void {
  const { channel, author } = message;
  if (message.viewer || !canSee(state.records.bot, channel)) return state.changed();
  const member = channel.guild.members.get(author.id);
  const data = {
    ...messagePayload(state, message),
    guild_id: channel.guild.id,
    member: member && memberPayload(member),
  };
  const intent = GatewayIntentBits.GuildMessages;
  state.dispatch({ name, guild: channel.guild, intent, data, redacted: redact(state, message, data) });
}

/** Private replies go first, as they do when a member reloads Discord, and cards with controls go last. */
function forgetOldest({ messages }: ChannelRecord): void {
  const all = [...messages.values()];
  const oldest =
    all.find(({ viewer }) => viewer) ?? all.find(({ components }) => components.length === 0) ?? all[0];
  if (oldest) messages.delete(oldest.id);
}

/** Adds a message with no question of permissions, as an interaction's token does. */
export function addMessage(state: State, origin: Origin, draft: Draft): MessageRecord {
  const { channel } = origin;
  if (channel.deleted) refuse('unknownChannel');
  const message: MessageRecord = {
    id: state.snowflake(),
    ...(origin.loading ? blank : revise(state, blank, draft)),
    pinged: [],
    reactions: new Set(),
    createdMs: state.now(),
    edits: 0,
    loading: false,
    deleted: false,
    nonce: draft.nonce?.toString(),
    ...origin,
  };
  message.pinged = whoIsPinged(message, draft.allowed_mentions);
  for (const id of message.pinged) if (channel.guild.members.has(id)) channel.thread?.memberIds.add(id);
  if (channel.messages.size >= MAX_MESSAGES_PER_CHANNEL) forgetOldest(channel);
  channel.messages.set(message.id, message);
  announce(state, 'MESSAGE_CREATE', message);
  return message;
}

function sentEarlier(state: State, channel: ChannelRecord, draft: Draft): MessageRecord | undefined {
  if (!draft.enforce_nonce || !draft.nonce) return undefined;
  return [...channel.messages.values()].findLast(
    ({ nonce, createdMs }) => nonce === String(draft.nonce) && state.now() - createdMs < NONCE_LIFE_MS,
  );
}

function repliedTo(author: UserRecord, channel: ChannelRecord, draft: Draft): MessageRecord | undefined {
  const reference = draft.message_reference;
  if (!reference) return undefined;
  if (!may(author, 'ReadMessageHistory', channel)) refuse('replyNeedsHistory');
  const message = channel.messages.get(reference.message_id);
  if (message || reference.fail_if_not_exists === false) return message;
  throw invalidForm({
    path: ['message_reference'],
    code: 'REPLIES_UNKNOWN_MESSAGE',
    message: 'Unknown message',
  });
}

export function sendMessage(
  state: State,
  author: UserRecord,
  channel: ChannelRecord,
  draft: Draft,
): MessageRecord {
  demand(author, channel.thread ? 'SendMessagesInThreads' : 'SendMessages', channel);
  if (draft.embeds?.length) demand(author, 'EmbedLinks', channel);
  if (draft.files?.length) demand(author, 'AttachFiles', channel);
  const earlier = sentEarlier(state, channel, draft);
  if (earlier) return earlier;
  const replyTo = repliedTo(author, channel, draft);
  reopen(state, author, channel);
  return addMessage(state, { channel, author, replyTo }, draft);
}

export function editMessage(state: State, message: MessageRecord, draft: Draft): void {
  if (message.channel.deleted) refuse('unknownChannel');
  if (message.deleted) refuse('unknownMessage');
  if (message.channel.thread?.archived && !message.viewer) refuse('threadArchived');
  Object.assign(message, revise(state, message, draft));
  if (draft.components !== undefined) message.chosen = undefined;
  if (!message.loading) {
    message.editedMs = state.now();
    message.edits++;
  }
  message.loading = false;
  announce(state, 'MESSAGE_UPDATE', message);
}

export function deleteMessage(state: State, message: MessageRecord): void {
  const { id, channel } = message;
  if (message.deleted) refuse('unknownMessage');
  message.deleted = true;
  channel.messages.delete(id);
  if (message.viewer) return state.changed();
  state.dispatch({
    name: 'MESSAGE_DELETE',
    guild: channel.guild,
    intent: GatewayIntentBits.GuildMessages,
    data: { id, channel_id: channel.id, guild_id: channel.guild.id },
  });
}
