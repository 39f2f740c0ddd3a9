/** `/player`, as Discord is told of it. */
import {
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  InteractionContextType,
  type APIApplicationCommandBasicOption as Option,
  type APIApplicationCommandSubcommandOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import {
  MAX_NAME_LENGTH,
  MAX_REASON_LENGTH,
  MAX_SUSPENSION_DAYS,
} from '../../../../../machines/civ/rules/limits.ts';
import { PLAYER_COMMAND_WORDS, PLAYER_OPTION_WORDS } from '../../locales/players.ts';
import { worded, type Wording } from './wording.ts';

function subcommand(
  name: keyof typeof PLAYER_COMMAND_WORDS,
  ...options: Option[]
): APIApplicationCommandSubcommandOption {
  return { ...worded(PLAYER_COMMAND_WORDS, name), type: Type.Subcommand, options };
}

function required(name: keyof typeof PLAYER_OPTION_WORDS): Wording & { required: true } {
  return { ...worded(PLAYER_OPTION_WORDS, name), required: true };
}

const player: Option = { ...required('player'), type: Type.User };

export const PLAYER_DEFINITION: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...worded(PLAYER_COMMAND_WORDS, 'player'),
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild],
  options: [
    subcommand(
      'suspend',
      player,
      { ...required('days'), type: Type.Integer, min_value: 1, max_value: MAX_SUSPENSION_DAYS },
      { ...required('reason'), type: Type.String, max_length: MAX_REASON_LENGTH },
    ),
    subcommand('pardon', player),
    subcommand('record', player),
    // An imported name has no account that Discord could offer.
    subcommand(
      'merge',
      { ...required('from'), type: Type.String, max_length: 2 * MAX_NAME_LENGTH },
      { ...required('into'), type: Type.User },
    ),
    subcommand('erase'),
  ],
};
