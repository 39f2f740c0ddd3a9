/** Commands and their options as Discord takes them, each named and described in both languages. */
import {
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandSubcommandOption as Subcommand,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Command,
} from 'discord.js';
import type { Locale } from '../../../../platform/wording/index.ts';
import type { Naming } from '../../locales/commands.ts';

export const IN_SERVERS = [InteractionContextType.Guild];

type Wording = Pick<Option, 'name' | 'name_localizations' | 'description' | 'description_localizations'>;

/** Makes each kind of thing under the names in one table of words. */
export class Builder<Name extends string> {
  readonly #words: Record<Name, Naming>;

  constructor(words: Record<Name, Naming>) {
    this.#words = words;
  }

  readonly command = (name: Name, ...options: (Option | Subcommand)[]): Command => ({
    ...this.#worded(name),
    type: ApplicationCommandType.ChatInput,
    contexts: IN_SERVERS,
    options,
  });

  readonly subcommand = (name: Name, ...options: Option[]): Subcommand => ({
    ...this.#worded(name),
    type: Type.Subcommand,
    options,
  });

  readonly user = (name: Name): Option => ({ ...this.#worded(name), type: Type.User });
  readonly role = (name: Name): Option => ({ ...this.#worded(name), type: Type.Role });
  readonly flag = (name: Name): Option => ({ ...this.#worded(name), type: Type.Boolean });
  readonly file = (name: Name): Option => ({ ...this.#worded(name), type: Type.Attachment });
  readonly suggested = (name: Name): Option => ({
    ...this.#worded(name),
    type: Type.String,
    autocomplete: true,
  });

  readonly text = (name: Name, maxLength: number): Option => ({
    ...this.#worded(name),
    type: Type.String,
    max_length: maxLength,
  });

  readonly count = (name: Name, max?: number): Option => ({
    ...this.#worded(name),
    type: Type.Integer,
    min_value: 1,
    max_value: max,
  });

  readonly channel = (name: Name): Option => ({
    ...this.#worded(name),
    type: Type.Channel,
    channel_types: [ChannelType.GuildText],
  });

  readonly oneOf = <Value extends string | number>(
    name: Name,
    values: readonly Value[],
    label: (locale: Locale, value: Value) => string = (_, value) => String(value),
  ): Option => ({
    ...this.#worded(name),
    type: Type.String,
    choices: values.map((value) => ({
      value: String(value),
      name: label('en', value),
      name_localizations: { uk: label('uk', value) },
    })),
  });

  #worded(name: Name): Wording {
    const [uk, description, ukDescription] = this.#words[name];
    return {
      name,
      name_localizations: { uk },
      description,
      description_localizations: { uk: ukDescription },
    };
  }
}

export function required(option: Option): Option {
  return { ...option, required: true };
}

/** Only hides it from others: a server can show it to anyone, and the statecharts still decide. */
export function forAdministrators(command: Command): Command {
  return { ...command, default_member_permissions: String(PermissionFlagsBits.ManageGuild) };
}
