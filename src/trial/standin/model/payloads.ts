/** Records as Discord puts them on the wire. */
import {
  ApplicationFlags,
  ChannelType,
  MessageFlags,
  MessageType,
  OverwriteType,
} from 'discord-api-types/v10';
import { attachmentPayload } from './attachments.ts';
import type {
  ChannelRecord,
  GuildRecord,
  MemberRecord,
  MessageRecord,
  RoleRecord,
  UserRecord,
} from './records.ts';
import type { State } from './state.ts';

export function isoTime(atMs: number): string {
  return new Date(atMs).toISOString();
}

export function userPayload({ id, name, bot }: UserRecord): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}

export function applicationPayload({ records: { bot }, privilegedIntents, isPublicBot }: State): object {
  const flags =
    (privilegedIntents.has('MessageContent') ? ApplicationFlags.GatewayMessageContentLimited : 0) |
    (privilegedIntents.has('GuildMembers') ? ApplicationFlags.GatewayGuildMembersLimited : 0);
  return {
    id: bot.id,
    name: bot.name,
    description: '',
    icon: null,
    bot: userPayload(bot),
    bot_public: isPublicBot,
    flags,
  };
}

export function memberPayload({ user, roleIds, joinedMs }: MemberRecord): object {
  return {
    user: userPayload(user),
    nick: null,
    roles: [...roleIds],
    joined_at: isoTime(joinedMs),
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function rolePayload({ permissions, ...role }: RoleRecord): object {
  return { position: 1, managed: false, ...role, permissions: String(permissions), color: 0, flags: 0 };
}

export function typeOf({ thread }: ChannelRecord): ChannelType {
  if (!thread) return ChannelType.GuildText;
  return thread.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
}

export function channelPayload(state: State, channel: ChannelRecord): object {
  const { id, guild, name, denied, thread } = channel;
  const common = { id, guild_id: guild.id, name, type: typeOf(channel), flags: 0 };
  if (!thread) {
    const overwrites = [...denied].map(([id, bits]) => ({
      id,
      type: OverwriteType.Member,
      allow: '0',
      deny: String(bits),
    }));
    return { ...common, parent_id: null, position: 0, permission_overwrites: overwrites };
  }
  return {
    ...common,
    parent_id: thread.parent.id,
    owner_id: state.records.bot.id,
    message_count: channel.messages.size,
    member_count: thread.memberIds.size,
    thread_metadata: {
      archived: thread.archived,
      locked: thread.locked,
      auto_archive_duration: thread.autoArchiveMinutes,
      archive_timestamp: isoTime(thread.changedMs),
    },
  };
}

export function guildPayload({ id, name, ownerId, locale, roles }: GuildRecord): object {
  return {
    id,
    name,
    icon: null,
    owner_id: ownerId,
    preferred_locale: locale,
    roles: [...roles.values()].map(rolePayload),
    emojis: [],
    stickers: [],
    features: [],
  };
}

/** GUILD_CREATE lists no member but the bot, and no archived thread. */
export function arrivingGuildPayload(state: State, guild: GuildRecord): object {
  const channels = [...guild.channels.values()];
  const bot = guild.members.get(state.records.bot.id);
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: bot && isoTime(bot.joinedMs),
    member_count: guild.members.size,
    members: bot ? [memberPayload(bot)] : [],
    channels: channels.filter(({ thread }) => !thread).map((channel) => channelPayload(state, channel)),
    threads: channels
      .filter(({ thread }) => thread?.archived === false)
      .map((thread) => channelPayload(state, thread)),
  };
}

function messageTypeOf({ answers, replyTo }: MessageRecord): MessageType {
  if (answers?.commandName) return MessageType.ChatInputCommand;
  return replyTo ? MessageType.Reply : MessageType.Default;
}

export function messagePayload(state: State, message: MessageRecord): object {
  const { channel, answers, pinged, replyTo } = message;
  const { users, bot } = state.records;
  const thread = channel.guild.channels.get(message.id);
  return {
    id: message.id,
    type: messageTypeOf(message),
    channel_id: channel.id,
    author: userPayload(message.author),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.attachments.map((attachment) => attachmentPayload(state, attachment)),
    timestamp: isoTime(message.createdMs),
    edited_timestamp: message.editedMs === undefined ? null : isoTime(message.editedMs),
    mentions: pinged.flatMap((id) => users.get(id) ?? []).map(userPayload),
    mention_roles: pinged.filter((id) => channel.guild.roles.has(id)),
    mention_everyone: pinged.includes('everyone'),
    pinned: message.pinnedMs !== undefined,
    tts: false,
    nonce: message.nonce,
    flags:
      (message.viewer ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0) |
      (thread ? MessageFlags.HasThread : 0),
    ...(thread && { thread: channelPayload(state, thread) }),
    ...(replyTo && {
      message_reference: { message_id: replyTo.id, channel_id: channel.id, guild_id: channel.guild.id },
    }),
    ...(answers && {
      webhook_id: bot.id,
      application_id: bot.id,
      interaction_metadata: {
        id: answers.id,
        type: answers.type,
        user: userPayload(answers.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}

/** Without the Message Content intent, a bot reads only its own messages and those that mention it. */
export function redact({ records: { bot } }: State, message: MessageRecord, payload: object): object {
  if (message.author === bot || message.pinged.includes(bot.id)) return payload;
  return { ...payload, content: '', embeds: [], components: [], attachments: [] };
}
