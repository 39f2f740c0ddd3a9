import { GatewayIntentBits } from 'discord-api-types/v10';
import { refuse } from '../errors.ts';
import { channelPayload } from './payloads.ts';
import { demand, may } from './permissions.ts';
import type { ChannelRecord, GuildRecord, ThreadDetails, UserRecord } from './records.ts';
import type { State } from './state.ts';

const MAX_ACTIVE_THREADS = 1000;

export function announceChannel(
  state: State,
  verb: 'CREATE' | 'UPDATE' | 'DELETE',
  channel: ChannelRecord,
): void {
  state.dispatch({
    name: `${channel.thread ? 'THREAD' : 'CHANNEL'}_${verb}`,
    guild: channel.guild,
    intent: GatewayIntentBits.Guilds,
    data: { ...channelPayload(state, channel), newly_created: verb === 'CREATE' },
  });
}

export function addChannel(
  state: State,
  guild: GuildRecord,
  { id = state.snowflake(), name, thread }: { id?: string; name: string; thread?: ThreadDetails },
): ChannelRecord {
  const channel = { id, guild, name, thread, denied: new Map(), messages: new Map(), deleted: false };
  guild.channels.set(id, channel);
  state.records.channels.set(id, channel);
  announceChannel(state, 'CREATE', channel);
  return channel;
}

export function threadsOf(channel: ChannelRecord): ChannelRecord[] {
  return [...channel.guild.channels.values()].filter(({ thread }) => thread?.parent === channel);
}

export function deleteChannel(state: State, channel: ChannelRecord): void {
  for (const gone of [...threadsOf(channel), channel]) {
    gone.deleted = true;
    for (const message of gone.messages.values()) message.deleted = true;
    gone.messages.clear();
    gone.guild.channels.delete(gone.id);
    state.records.channels.delete(gone.id);
  }
  announceChannel(state, 'DELETE', channel);
}

interface NewThread extends Pick<ThreadDetails, 'private' | 'autoArchiveMinutes'> {
  name: string;
  /** The message that starts it, whose id it shares. */
  id?: string;
}

export function startThread(
  state: State,
  parent: ChannelRecord,
  { id, name, ...details }: NewThread,
): ChannelRecord {
  const { bot } = state.records;
  const { guild } = parent;
  if (parent.thread) refuse('wrongChannelType');
  demand(bot, details.private ? 'CreatePrivateThreads' : 'CreatePublicThreads', parent);
  if (id && guild.channels.has(id)) refuse('threadExists');
  const active = [...guild.channels.values()].filter(({ thread }) => thread?.archived === false);
  if (active.length >= MAX_ACTIVE_THREADS) refuse('tooManyThreads');
  const thread = {
    ...details,
    parent,
    archived: false,
    locked: false,
    changedMs: state.now(),
    memberIds: new Set([bot.id]),
  };
  return addChannel(state, guild, { id, name, thread });
}

export function changeThread(state: State, channel: ChannelRecord, changes: Partial<ThreadDetails>): void {
  Object.assign(channel.thread ?? refuse('wrongChannelType'), changes, { changedMs: state.now() });
  announceChannel(state, 'UPDATE', channel);
}

/** Activity brings an archived thread back, unless it is locked against this user. */
export function reopen(state: State, user: UserRecord, channel: ChannelRecord): void {
  if (channel.thread?.locked && !may(user, 'ManageThreads', channel)) refuse('threadLocked');
  if (channel.thread?.archived) changeThread(state, channel, { archived: false });
}
