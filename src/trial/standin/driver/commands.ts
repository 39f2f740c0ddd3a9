/** The part of Discord's client that turns a typed command into an interaction, or declines to. */
import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
} from 'discord-api-types/v10';
import { prevent } from '../errors.ts';
import { isSubcommand, type Named, type Option } from '../forms/commands.ts';
import { lengthOf } from '../forms/form.ts';
import { may, permissionsIn } from '../model/permissions.ts';
import type { ChannelRecord, CommandRecord, UserRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Resolver, textOf, type Value } from './resolver.ts';

const MAX_STRING_LENGTH = 6000;

export type Values = Record<string, Value | undefined>;

/** A command that can be run, with the subcommands that lead to it. */
export interface Runnable {
  command: CommandRecord;
  path: Option[];
  options: Option[];
}

export function nameIn(locale: string | undefined, { name, name_localizations }: Named): string {
  return (locale && name_localizations?.[locale]) ?? name;
}

export function fullName({ command, path }: Runnable, locale?: string): string {
  return [command, ...path].map((named) => nameIn(locale, named)).join(' ');
}

function leavesOf(command: CommandRecord, path: Option[] = []): Runnable[] {
  const options = (path.at(-1) ?? command).options ?? [];
  return options.some(isSubcommand)
    ? options.flatMap((option) => leavesOf(command, [...path, option]))
    : [{ command, path, options }];
}

/** What a user is offered in a channel. A command whose permissions they lack is hidden from them. */
export function commandsFor(
  state: State,
  user: UserRecord,
  channel: ChannelRecord,
  type: CommandType,
): Runnable[] {
  const permitted = ({ default_member_permissions: needed }: CommandRecord): boolean => {
    if (needed === '0') return may(user, 'Administrator', channel);
    return (BigInt(needed ?? 0) & ~permissionsIn(user, channel)) === 0n;
  };
  return [...state.records.commands, ...channel.guild.commands]
    .filter((command) => command.type === type && permitted(command))
    .flatMap((command) => leavesOf(command));
}

export function findCommand(offered: Runnable[], user: UserRecord, typed: string): Runnable {
  const name = typed.replace(/^\//, '');
  return (
    offered.find((runnable) => fullName(runnable) === name || fullName(runnable, user.locale) === name) ??
    prevent(`${user.name} has no command /${name}.`)
  );
}

export function findOption(runnable: Runnable, locale: string, name: string): Option {
  return (
    runnable.options.find((option) => option.name === name || nameIn(locale, option) === name) ??
    prevent(`/${fullName(runnable)} has no option ${name}.`)
  );
}

function readNumber({ name, type, min_value, max_value }: Option, text: string): number {
  const number = text.trim() === '' ? Number.NaN : Number(text);
  if (type === OptionType.Integer && !Number.isSafeInteger(number))
    prevent(`${name} must be a whole number.`);
  if (!Number.isFinite(number)) prevent(`${name} must be a number.`);
  if (number < (min_value ?? -Infinity)) prevent(`${name} must be at least ${min_value}.`);
  if (number > (max_value ?? Infinity)) prevent(`${name} must be at most ${max_value}.`);
  return number;
}

function readString({ name, min_length, max_length }: Option, text: string): string {
  const [min, max] = [min_length ?? 1, max_length ?? MAX_STRING_LENGTH];
  if (lengthOf(text) < min || lengthOf(text) > max) prevent((say) => say('badLength', { name, min, max }));
  return text;
}

function readValue(
  option: Option,
  value: Value,
  locale: string,
  resolver: Resolver,
): string | number | boolean {
  const text = textOf(value);
  if (option.choices?.length) {
    const choice = option.choices.find((choice) =>
      [String(choice.value), choice.name, nameIn(locale, choice)].includes(text),
    );
    return choice?.value ?? prevent(`${text} is not a choice for ${option.name}.`);
  }
  switch (option.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return readNumber(option, text);
    case OptionType.Boolean:
      return text === 'true' || (text !== 'false' && prevent(`${option.name} must be true or false.`));
    case OptionType.User:
      return resolver.user(value);
    case OptionType.Role:
      return resolver.role(value);
    case OptionType.Mentionable:
      return resolver.mentionable(value);
    case OptionType.Channel:
      return resolver.channel(value, option.channel_types);
    case OptionType.Attachment:
      return resolver.attachment(value);
    default:
      return readString(option, text);
  }
}

interface Typing {
  values: Values;
  locale: string;
  resolver: Resolver;
  /** The option being typed in, when the client is only asking for suggestions. */
  focus?: { option: Option; text: string };
}

/** The `data` of a command's interaction. It carries default names, whatever language it was typed in. */
export function commandData(runnable: Runnable, { values, locale, resolver, focus }: Typing): object {
  const filled: { name: string; type: OptionType; value: unknown; focused?: true }[] = [];
  for (const [typedName, value] of Object.entries(values)) {
    const option = findOption(runnable, locale, typedName);
    if (value === undefined || option === focus?.option) continue;
    filled.push({ name: option.name, type: option.type, value: readValue(option, value, locale, resolver) });
  }
  const missing = runnable.options.find(
    ({ name, required }) => required && !filled.some((option) => option.name === name),
  );
  if (focus)
    filled.push({ name: focus.option.name, type: focus.option.type, value: focus.text, focused: true });
  else if (missing) prevent(`/${fullName(runnable, locale)} needs ${nameIn(locale, missing)}.`);

  const { id, name, type } = runnable.command;
  const options = runnable.path.reduceRight<object[]>(
    (options, { name, type }) => [{ name, type, options }],
    filled,
  );
  return { id, name, type, options, resolved: resolver.resolved };
}
