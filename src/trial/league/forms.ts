/** Slash commands and modals, as forms that the page can draw. */
import {
  ApplicationCommandType as CommandType,
  ComponentType,
  ApplicationCommandOptionType as OptionType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { clientWords } from '../locales/client.ts';
import type { Choice, FieldScreen, FormScreen } from '../screen.ts';
import { fullName, nameIn, type Runnable } from '../standin/driver/commands.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Modal } from '../standin/driver/outcome.ts';
import type { Option } from '../standin/forms/commands.ts';
import type { Field } from '../standin/forms/modal.ts';
import { channelChoices, choicesOf, memberChoices, roleChoices } from './choices.ts';
import type { Viewpoint } from './viewpoint.ts';

function helpIn(locale: string, about: Pick<Option, 'description' | 'description_localizations'>): string {
  return about.description_localizations?.[locale] ?? about.description;
}

function choicesFor(option: Option, { guild, locale, clientLocale }: Viewpoint): Choice[] | undefined {
  switch (option.type) {
    case OptionType.User:
      return memberChoices(guild);
    case OptionType.Role:
      return roleChoices(guild);
    case OptionType.Mentionable:
      return [...memberChoices(guild), ...roleChoices(guild)];
    case OptionType.Channel:
      return channelChoices(guild, option.channel_types);
    case OptionType.Boolean:
      return (['true', 'false'] as const).map((value) => ({ value, label: clientWords[locale](value) }));
    default:
      return option.choices?.map((choice) => ({
        value: String(choice.value),
        label: nameIn(clientLocale, choice),
      }));
  }
}

function kindOf({ type, autocomplete }: Option): FieldScreen['kind'] {
  if (autocomplete) return 'suggested';
  if (type === OptionType.Attachment) return 'file';
  return type === OptionType.Integer || type === OptionType.Number ? 'number' : 'line';
}

function optionField(option: Option, viewpoint: Viewpoint): FieldScreen {
  const choices = choicesFor(option, viewpoint);
  return {
    name: option.name,
    label: nameIn(viewpoint.clientLocale, option),
    help: helpIn(viewpoint.clientLocale, option),
    kind: choices?.length ? 'choice' : kindOf(option),
    required: option.required ?? false,
    choices,
    min: option.min_value ?? option.min_length ?? undefined,
    max: option.max_value ?? option.max_length ?? undefined,
  };
}

function commandForm(runnable: Runnable, viewpoint: Viewpoint): FormScreen {
  return {
    name: fullName(runnable),
    title: `/${fullName(runnable, viewpoint.clientLocale)}`,
    help: helpIn(viewpoint.clientLocale, runnable.path.at(-1) ?? runnable.command),
    fields: runnable.options.map((option) => optionField(option, viewpoint)),
  };
}

/** A command from the context menu of a user is offered like the others, and asks on whom. */
function userCommandForm(runnable: Runnable, { guild, locale, clientLocale }: Viewpoint): FormScreen {
  const target = {
    name: 'user',
    label: clientWords[locale]('user'),
    required: true,
    choices: memberChoices(guild),
  };
  return {
    name: fullName(runnable),
    title: fullName(runnable, clientLocale),
    fields: [{ ...target, kind: 'choice' }],
  };
}

export function commandForms(viewpoint: Viewpoint): FormScreen[] {
  const { member, channel } = viewpoint;
  return [
    ...member.commandsIn(channel).map((command) => commandForm(command, viewpoint)),
    ...member.commandsIn(channel, CommandType.User).map((command) => userCommandForm(command, viewpoint)),
  ];
}

function modalField({ label, description, input }: Field, guild: Guild): FieldScreen {
  const field = {
    name: input.custom_id,
    label,
    help: description ?? undefined,
    required: input.required ?? true,
    placeholder: input.placeholder ?? undefined,
  };
  if (input.type !== ComponentType.TextInput)
    return { ...field, kind: 'choice', choices: choicesOf(input, guild) };
  const kind = input.style === TextInputStyle.Short.valueOf() ? 'line' : 'paragraph';
  return { ...field, kind, value: input.value ?? undefined, min: input.min_length, max: input.max_length };
}

export function modalForm({ customId, title, fields }: Modal, guild: Guild): FormScreen {
  return { name: customId, title, fields: fields.map((field) => modalField(field, guild)) };
}
