/** The commands as Discord takes them. Their names are English in every language, as on IRC. */
import {
  ApplicationCommandOptionType as Type,
  ComponentType,
  InteractionContextType,
  TextInputStyle,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Form } from '../../../../platform/discord/card.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import {
  CHOICES,
  OPTIONS,
  SUMMARIES,
  type Bilingual,
  type SubcommandName,
} from '../../locales/discord/commands.ts';
import { CONTROLS } from './controls.ts';
import { SUBCOMMANDS, type Option, type Subcommand } from './subcommands.ts';

const MAX_FIELD_LENGTH = 400;

function described(
  name: string,
  { en, uk }: Bilingual,
): Pick<APIApplicationCommandBasicOption, 'name' | 'description' | 'description_localizations'> {
  return { name, description: en, description_localizations: { uk } };
}

function optionDefinition({ name, type, isOptional, choices }: Option): APIApplicationCommandBasicOption {
  const common = { ...described(name, OPTIONS[name]), required: !isOptional };
  if (type) return { ...common, type } as APIApplicationCommandBasicOption;
  return {
    ...common,
    type: Type.String,
    choices: choices?.map((value) => ({
      value,
      name: CHOICES[value].en,
      name_localizations: { uk: CHOICES[value].uk },
    })),
  };
}

/** Everyone is shown the admins' too: an admin is a character, whatever its player's roles. */
export const COMMAND_DEFINITIONS: RESTPostAPIApplicationCommandsJSONBody[] = (
  ['idle', 'idle-admin'] as const
).map((command) => ({
  ...described(command, SUMMARIES[command]),
  contexts: [InteractionContextType.Guild],
  options: Object.entries<Subcommand>(SUBCOMMANDS[command]).map(([name, { options = [] }]) => ({
    ...described(name, SUMMARIES[name as SubcommandName]),
    type: Type.Subcommand,
    options: options.map(optionDefinition),
  })),
}));

export function formOf(
  command: string,
  name: string,
  { fields }: Subcommand,
  locale: Locale,
): Form | undefined {
  return (
    fields && {
      custom_id: `${CONTROLS.form}:${name}`,
      title: `/${command} ${name}`,
      components: fields.map((field) => ({
        type: ComponentType.Label,
        label: OPTIONS[field][locale],
        component: {
          type: ComponentType.TextInput,
          custom_id: field,
          style: TextInputStyle.Short,
          max_length: MAX_FIELD_LENGTH,
        },
      })),
    }
  );
}
