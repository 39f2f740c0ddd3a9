import { GatewayIntentBits } from 'discord-api-types/v10';
import { prevent } from '../errors.ts';
import { addChannel } from '../model/channels.ts';
import { arrivingGuildPayload, rolePayload } from '../model/payloads.ts';
import { bitsOf, type Permission } from '../model/permissions.ts';
import type { GuildRecord, RoleRecord, UserRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { Channel } from './channel.ts';
import { announceMember, Member } from './member.ts';

const everyonesPermissions: Permission[] = [
  'ViewChannel',
  'ReadMessageHistory',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'AddReactions',
  'UseApplicationCommands',
];
const botsExtraPermissions: Permission[] = ['ManageThreads', 'PinMessages', 'ManageRoles'];

export interface GuildOptions {
  id?: string;
  name?: string;
  locale?: string;
  owner?: { name: string; id?: string };
}

export interface MemberOptions extends Pick<UserRecord, 'steamId' | 'closedToDirectMessages'> {
  /** The same id in two servers is the same user. */
  id?: string;
  locale?: string;
  roles?: { id: string }[];
}

interface RoleOptions extends Partial<Pick<RoleRecord, 'mentionable' | 'position' | 'managed'>> {
  permissions?: Permission[];
}

/** A made-up server, and what its owner can do to it. */
export class Guild {
  readonly id: string;
  readonly #state: State;
  readonly #record: GuildRecord;

  /** Founds a server with an owner, and invites the bot. */
  static create(state: State, options: GuildOptions = {}): Guild {
    const { guilds, bot } = state.records;
    // An id's time picks the shard, so consecutive milliseconds deal servers round the shards.
    const foundedMs = state.startedMs + guilds.size;
    const {
      id = state.snowflake(foundedMs),
      name = 'Civ League',
      locale = 'en-US',
      owner = { name: 'Admin' },
    } = options;
    const everyone = {
      id,
      name: '@everyone',
      permissions: bitsOf(everyonesPermissions),
      mentionable: false,
      position: 0,
    };
    const record: GuildRecord = {
      id,
      name,
      locale,
      ownerId: owner.id ?? state.snowflake(),
      roles: new Map([[id, everyone]]),
      members: new Map(),
      channels: new Map(),
      commands: [],
    };
    guilds.set(id, record);
    const guild = new Guild(state, record);
    guild.join(owner.name, { id: record.ownerId });
    const role = guild.createRole(bot.name, { permissions: botsExtraPermissions, managed: true });
    record.members.set(bot.id, {
      user: bot,
      guild: record,
      roleIds: new Set([role.id]),
      joinedMs: state.now(),
    });
    guild.#announce('GUILD_CREATE', arrivingGuildPayload(state, record));
    return guild;
  }

  constructor(state: State, record: GuildRecord) {
    this.id = record.id;
    this.#state = state;
    this.#record = record;
  }

  get record(): GuildRecord {
    return this.#record;
  }

  get name(): string {
    return this.#record.name;
  }

  get owner(): Member {
    return this.members.find(({ id }) => id === this.#record.ownerId) ?? prevent('The owner has left.');
  }

  /** Everyone but the bot. */
  get members(): Member[] {
    return [...this.#record.members.values()]
      .filter(({ user }) => !user.bot)
      .map((member) => new Member(this.#state, member));
  }

  /** Text channels and threads, oldest first. */
  get channels(): Channel[] {
    return [...this.#record.channels.values()].map((channel) => new Channel(this.#state, channel));
  }

  get threads(): Channel[] {
    return this.channels.filter(({ record }) => record.thread);
  }

  createChannel(name: string, id?: string): Channel {
    return new Channel(this.#state, addChannel(this.#state, this.#record, { name, id }));
  }

  createRole(name: string, { permissions = [], ...options }: RoleOptions = {}): RoleRecord {
    const role = {
      id: this.#state.snowflake(),
      name,
      permissions: bitsOf(permissions),
      mentionable: false,
      ...options,
    };
    this.#record.roles.set(role.id, role);
    this.#announce('GUILD_ROLE_CREATE', { guild_id: this.id, role: rolePayload(role) });
    return role;
  }

  deleteRole({ id }: { id: string }): void {
    this.#record.roles.delete(id);
    for (const { roleIds } of this.#record.members.values()) roleIds.delete(id);
    this.#announce('GUILD_ROLE_DELETE', { guild_id: this.id, role_id: id });
  }

  join(name: string, options: MemberOptions = {}): Member {
    const { id = this.#state.snowflake(), locale = this.#record.locale, roles = [], ...settings } = options;
    const { users } = this.#state.records;
    const user = users.get(id) ?? { id, name, locale, bot: false, ...settings };
    const member = {
      user,
      guild: this.#record,
      roleIds: new Set(roles.map((role) => role.id)),
      joinedMs: this.#state.now(),
    };
    users.set(id, user);
    this.#record.members.set(id, member);
    announceMember(this.#state, 'ADD', member);
    return new Member(this.#state, member);
  }

  removeBot(): void {
    this.#record.members.delete(this.#state.records.bot.id);
    this.#announce('GUILD_DELETE', { id: this.id });
  }

  #announce(name: string, data: object): void {
    this.#state.dispatch({ name, guild: this.#record, intent: GatewayIntentBits.Guilds, data });
  }
}
