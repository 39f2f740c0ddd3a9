import type { InteractionType } from 'discord-api-types/v10';
import type { CommandForm } from '../forms/commands.ts';
import type { Row } from '../forms/components.ts';
import type { Embed } from '../forms/embeds.ts';
import type { ResponseForm } from '../forms/response.ts';

export interface UserRecord {
  id: string;
  name: string;
  locale: string;
  bot: boolean;
  /** A Steam account that they have connected. */
  steamId?: string;
  closedToDirectMessages?: boolean;
  directMessages?: string[];
}

export interface RoleRecord {
  id: string;
  name: string;
  permissions: bigint;
  mentionable: boolean;
  /** 1 unless given, as a new role has on Discord. */
  position?: number;
  /** It is a bot's own. */
  managed?: boolean;
}

export interface MemberRecord {
  user: UserRecord;
  guild: GuildRecord;
  roleIds: Set<string>;
  joinedMs: number;
}

export interface GuildRecord {
  id: string;
  name: string;
  locale: string;
  ownerId: string;
  /** The role @everyone has the server's own id. */
  roles: Map<string, RoleRecord>;
  members: Map<string, MemberRecord>;
  channels: Map<string, ChannelRecord>;
  commands: CommandRecord[];
}

export interface ThreadDetails {
  parent: ChannelRecord;
  private: boolean;
  archived: boolean;
  locked: boolean;
  autoArchiveMinutes: number;
  changedMs: number;
  memberIds: Set<string>;
}

export interface ChannelRecord {
  id: string;
  guild: GuildRecord;
  name: string;
  /** Permissions taken away here, by user id. */
  denied: Map<string, bigint>;
  messages: Map<string, MessageRecord>;
  deleted: boolean;
  thread?: ThreadDetails;
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
}

export interface MessageRecord {
  id: string;
  channel: ChannelRecord;
  author: UserRecord;
  content: string;
  embeds: Embed[];
  components: Row[];
  attachments: Attachment[];
  /** The ids of the users and roles that were notified, and `everyone`. */
  pinged: string[];
  reactions: Set<string>;
  createdMs: number;
  editedMs?: number;
  edits: number;
  pinnedMs?: number;
  /** A deferred reply that is still "thinking". */
  loading: boolean;
  deleted: boolean;
  /** The only user who sees an ephemeral message. */
  viewer?: UserRecord;
  nonce?: string;
  replyTo?: MessageRecord;
  /** What each user's client shows as chosen in a menu, until the components are edited. */
  chosen?: Map<`${string} in ${string}`, string[]>;
  answers?: Pick<InteractionRecord, 'id' | 'type' | 'commandName'> & { user: UserRecord };
}

export interface CommandRecord extends CommandForm {
  id: string;
}

export interface InteractionRecord {
  id: string;
  token: string;
  type: InteractionType;
  member: MemberRecord;
  channel: ChannelRecord;
  createdMs: number;
  commandName?: string;
  /** The message whose component began it. */
  source?: MessageRecord;
  response?: ResponseForm;
  /** What its token calls `@original`. */
  original?: MessageRecord;
  /** The messages that its token sent or edited, in order. */
  written: Set<MessageRecord>;
}

/** Everything that Discord would remember. Plain data, so that it can be saved whole. */
export interface Records {
  bot: UserRecord;
  users: Map<string, UserRecord>;
  guilds: Map<string, GuildRecord>;
  channels: Map<string, ChannelRecord>;
  commands: CommandRecord[];
  /** By token, oldest first. */
  interactions: Map<string, InteractionRecord>;
}
