import {
  ApplicationCommandOptionType as OptionType,
  ApplicationCommandType as CommandType,
  Locale,
} from 'discord-api-types/v10';
import * as z from 'zod';
import { allDistinct, lengthOf, mistake, sum, text } from './form.ts';

const MAX_COMMAND_LENGTH = 8000;
const MAX_SLASH_COMMANDS = 100;
const MAX_MENU_COMMANDS = 15;

export type Translations = Partial<Record<string, string>> | null | undefined;

export interface Named {
  name: string;
  name_localizations?: Translations;
}

export interface Choice extends Named {
  value: string | number;
}

interface Described extends Named {
  description: string;
  description_localizations?: Translations;
  options?: Option[] | null;
}

export interface Option extends Described {
  type: OptionType;
  required?: boolean | null;
  autocomplete?: boolean | null;
  choices?: Choice[] | null;
  channel_types?: number[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
}

export function isSubcommand({ type }: Option): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function isSlashName(name: string): boolean {
  return /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u.test(name) && name === name.toLowerCase();
}

function namesOf({ name, name_localizations }: Named): string[] {
  return [name, ...Object.values(name_localizations ?? {}).flatMap((name) => name ?? [])];
}

/** No name may be shared within a language, nor a translation equal a sibling's default name. */
function haveDistinctNames(siblings: readonly Named[]): boolean {
  const locales = siblings.flatMap(({ name_localizations }) => Object.keys(name_localizations ?? {}));
  return ['default', ...new Set(locales)].every((locale) =>
    allDistinct(
      siblings.flatMap(({ name, name_localizations }) => [
        ...new Set([name, name_localizations?.[locale] ?? name]),
      ]),
    ),
  );
}

/** Only the longest translation of each text counts towards a command's size. */
function sizeOf(node: Described & Pick<Option, 'choices'>): number {
  const longest = (named: Named): number => Math.max(...namesOf(named).map(lengthOf));
  return sum([
    longest(node),
    longest({ name: node.description, name_localizations: node.description_localizations }),
    ...(node.choices ?? []).map((choice) => longest(choice) + lengthOf(String(choice.value))),
    ...(node.options ?? []).map(sizeOf),
  ]);
}

function nestsProperly({ type, options }: Option): boolean {
  const children = options ?? [];
  if (type === OptionType.SubcommandGroup)
    return children.every(({ type }) => type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !children.some(isSubcommand) : children.length === 0;
}

function translated(schema: z.ZodString): z.ZodType<Translations> {
  return z.partialRecord(z.enum(Locale), schema).nullish();
}

const badName = mistake('APPLICATION_COMMAND_INVALID_NAME', 'Command name is invalid');
const slashName = z.string().refine(isSlashName, badName);

export const choices = z
  .array(
    z.object({
      name: text(1, 100),
      name_localizations: translated(text(1, 100)),
      value: z.union([text(0, 100), z.number()]),
    }),
  )
  .max(25);

const option: z.ZodType<Option> = z
  .object({
    type: z.enum(OptionType),
    name: slashName,
    name_localizations: translated(slashName),
    description: text(1, 100),
    description_localizations: translated(text(1, 100)),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: choices.nullish(),
    channel_types: z.array(z.int()).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
    options: z.lazy(() => options).nullish(),
  })
  .refine(nestsProperly, mistake('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Options are nested wrongly'))
  .refine(
    ({ autocomplete, choices }) => !autocomplete || !choices?.length,
    mistake('APPLICATION_COMMAND_OPTION_CHOICES_AUTOCOMPLETE', 'Autocomplete excludes choices'),
  )
  .refine(
    ({ type, choices }) =>
      (choices ?? []).every(({ value }) => (typeof value === 'string') === (type === OptionType.String)),
    mistake('APPLICATION_COMMAND_OPTION_CHOICE_TYPE_INVALID', "A choice must have its option's type"),
  );

const options: z.ZodType<Option[]> = z
  .array(option)
  .max(25)
  .refine(
    haveDistinctNames,
    mistake('APPLICATION_COMMAND_OPTIONS_NAME_ALREADY_EXISTS', 'Option name is already used'),
  )
  .refine(
    (options) => options.every(isSubcommand) || !options.some(isSubcommand),
    mistake('APPLICATION_COMMAND_OPTIONS_TYPE_INVALID', 'Sub-commands exclude other option types'),
  )
  .refine(
    (options) =>
      options.every((option, index) => !option.required || index === 0 || options[index - 1]?.required),
    mistake(
      'APPLICATION_COMMAND_OPTIONS_REQUIRED_INVALID',
      'Required options must be placed before non-required options',
    ),
  );

const command = z
  .object({
    type: z
      .literal([CommandType.ChatInput, CommandType.User, CommandType.Message])
      .default(CommandType.ChatInput),
    name: text(1, 32),
    name_localizations: translated(text(1, 32)),
    description: text(0, 100).default(''),
    description_localizations: translated(text(1, 100)),
    options: options.nullish(),
    default_member_permissions: z.coerce.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.int().min(0).max(2)).nullish(),
    integration_types: z.array(z.int().min(0).max(1)).nullish(),
  })
  .refine((command) => command.type !== CommandType.ChatInput || namesOf(command).every(isSlashName), badName)
  .refine(
    ({ type, description, options }) =>
      type === CommandType.ChatInput ? description : !description && !options?.length,
    mistake(
      'APPLICATION_COMMAND_DESCRIPTION_INVALID',
      'Slash commands, and they alone, have a description and options',
    ),
  )
  .refine(
    (command) => sizeOf(command) <= MAX_COMMAND_LENGTH,
    mistake('APPLICATION_COMMAND_TOO_LARGE', `Command exceeds maximum size (${MAX_COMMAND_LENGTH})`),
  );

export type CommandForm = z.output<typeof command>;

function byType(commands: CommandForm[]): CommandForm[][] {
  return [CommandType.ChatInput, CommandType.User, CommandType.Message].map((type) =>
    commands.filter((command) => command.type === type),
  );
}

export const commandsForm = z
  .array(command)
  .refine(
    (commands) => byType(commands).every(haveDistinctNames),
    mistake('APPLICATION_COMMANDS_DUPLICATE_NAME', 'Application command names must be unique'),
  )
  .refine(
    (commands) =>
      byType(commands).every(
        ({ length }, index) => length <= (index === 0 ? MAX_SLASH_COMMANDS : MAX_MENU_COMMANDS),
      ),
    mistake('BASE_TYPE_MAX_LENGTH', 'Too many commands of one type'),
  );
