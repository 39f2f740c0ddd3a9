import { prevent } from '../errors.ts';
import type { Upload } from '../forms/message.ts';
import { attachmentPayload, storeUpload } from '../model/attachments.ts';
import { channelPayload, memberPayload, rolePayload, typeOf, userPayload } from '../model/payloads.ts';
import { permissionsIn } from '../model/permissions.ts';
import type { ChannelRecord, UserRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';

/** What a member can fill an option or a menu with. A user, role or channel is given as itself or as its id. */
export type Value = string | number | boolean | { id: string } | Upload;

export function textOf(value: Value): string {
  if (typeof value !== 'object') return String(value);
  return 'id' in value ? value.id : value.name;
}

/** Gathers an interaction's `resolved`: the users, roles, channels and files that its values name by id. */
export class Resolver {
  readonly resolved: Record<string, Record<string, object>> = {};
  readonly #state: State;
  readonly #actor: UserRecord;
  readonly #place: ChannelRecord;

  constructor(state: State, actor: UserRecord, place: ChannelRecord) {
    this.#state = state;
    this.#actor = actor;
    this.#place = place;
  }

  user(value: Value): string {
    const user = this.#state.records.users.get(textOf(value)) ?? prevent('There is no such user.');
    const member = this.#place.guild.members.get(user.id);
    if (member) {
      const permissions = String(permissionsIn(user, this.#place));
      this.#add('members', user.id, { ...memberPayload(member), user: undefined, permissions });
    }
    return this.#add('users', user.id, userPayload(user));
  }

  role(value: Value): string {
    const role = this.#place.guild.roles.get(textOf(value)) ?? prevent('This server has no such role.');
    return this.#add('roles', role.id, rolePayload(role));
  }

  mentionable(value: Value): string {
    return this.#place.guild.roles.has(textOf(value)) ? this.role(value) : this.user(value);
  }

  channel(value: Value, types: number[] | null | undefined): string {
    const channel =
      this.#place.guild.channels.get(textOf(value)) ?? prevent('This server has no such channel.');
    if (types?.length && !types.includes(typeOf(channel)))
      prevent(`#${channel.name} is the wrong kind of channel.`);
    const permissions = String(permissionsIn(this.#actor, channel));
    return this.#add('channels', channel.id, { ...channelPayload(this.#state, channel), permissions });
  }

  attachment(value: Value): string {
    if (typeof value !== 'object' || !('data' in value)) prevent('That option takes a file.');
    const attachment = storeUpload(this.#state, value);
    return this.#add('attachments', attachment.id, attachmentPayload(this.#state, attachment));
  }

  #add(kind: string, id: string, payload: object): string {
    (this.resolved[kind] ??= {})[id] = payload;
    return id;
  }
}
