import { ComponentType } from 'discord-api-types/v10';
import type { Choice } from '../screen.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Select } from '../standin/forms/components.ts';
import { typeOf } from '../standin/model/payloads.ts';

export function memberChoices(guild: Guild): Choice[] {
  return guild.members.map(({ id, name }) => ({ value: id, label: name }));
}

export function roleChoices(guild: Guild): Choice[] {
  return [...guild.record.roles.values()].map(({ id, name }) => ({ value: id, label: name }));
}

export function channelChoices(guild: Guild, types: number[] | null | undefined): Choice[] {
  return guild.channels
    .filter(({ record }) => !types?.length || types.includes(typeOf(record)))
    .map(({ id, name }) => ({ value: id, label: `#${name}` }));
}

export function choicesOf(select: Select, guild: Guild): Choice[] {
  switch (select.type) {
    case ComponentType.StringSelect:
      return select.options.map(({ value, label, description, emoji, default: isDefault }) => ({
        value,
        label: [emoji?.name, label, description && `· ${description}`].filter(Boolean).join(' '),
        isDefault: isDefault ?? undefined,
      }));
    case ComponentType.UserSelect:
      return memberChoices(guild);
    case ComponentType.RoleSelect:
      return roleChoices(guild);
    case ComponentType.MentionableSelect:
      return [...memberChoices(guild), ...roleChoices(guild)];
    case ComponentType.ChannelSelect:
      return channelChoices(guild, select.channel_types);
  }
}
