/** The commands as Discord is told of them. Who may use one is decided by the statecharts, on each use. */
import {
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandSubcommandOption,
  type RESTPostAPIApplicationCommandsJSONBody,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { PERIODS } from '../../../../../machines/civ/menu/types.ts';
import {
  MAX_LINK_LENGTH,
  MAX_REASON_LENGTH,
  MAX_SEASON_NAME_LENGTH,
  MAX_SEASONS,
} from '../../../../../machines/civ/rules/limits.ts';
import { PLAYABLE_TYPES } from '../../../../../machines/civ/rules/modes.ts';
import { MAX_TURNS, VICTORIES } from '../../../../../machines/civ/rules/result.ts';
import { LOCALES, type Locale } from '../../../../platform/wording/index.ts';
import { COMMAND_WORDS, OPTION_WORDS, STATS_WORDS, SUBSTITUTE_WORDS } from '../../locales/commands.ts';
import { victoryLabel } from '../../locales/names.ts';
import { recordWords } from '../../locales/record.ts';
import { serverWords } from '../../locales/server.ts';
import { statsWords } from '../../locales/stats.ts';
import { OPTIONS_DEFINITION } from './options.ts';
import { PLAYER_DEFINITION } from './player-definition.ts';
import { LOSER_NUMBERS } from './record.ts';
import { SHEET_DEFINITION } from './sheet.ts';
import { choices, worded, type Wording } from './wording.ts';

export const SHOW_STATS = 'Show Stats';
export const SHOW_PROFILE = statsWords.en('profile');

type Option = APIApplicationCommandBasicOption;
type Subcommand = APIApplicationCommandSubcommandOption;

const MAX_DATE_LENGTH = 40;

const contexts = [InteractionContextType.Guild];

function command(
  name: keyof typeof COMMAND_WORDS,
  ...options: (Option | Subcommand)[]
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return { ...worded(COMMAND_WORDS, name), type: ApplicationCommandType.ChatInput, contexts, options };
}

function subcommand(name: keyof typeof COMMAND_WORDS, ...options: Option[]): Subcommand {
  return { ...worded(COMMAND_WORDS, name), type: Type.Subcommand, options };
}

type OptionName = keyof typeof OPTION_WORDS;

const named = (name: OptionName): Wording => worded(OPTION_WORDS, name);
const required = (option: Option): Option => ({ ...option, required: true });
const user = (name: OptionName): Option => ({ ...named(name), type: Type.User });
const role = (name: OptionName): Option => ({ ...named(name), type: Type.Role });
const flag = (name: OptionName): Option => ({ ...named(name), type: Type.Boolean });
const suggested = (name: OptionName): Option => ({ ...named(name), type: Type.String, autocomplete: true });
const text = (name: OptionName, max: number): Option => ({
  ...named(name),
  type: Type.String,
  max_length: max,
});
const count = (name: OptionName, max?: number): Option => ({
  ...named(name),
  type: Type.Integer,
  min_value: 1,
  max_value: max,
});
const channel = (name: OptionName): Option => ({
  ...named(name),
  type: Type.Channel,
  channel_types: [ChannelType.GuildText],
});
const oneOf = (name: OptionName, list: APIApplicationCommandOptionChoice<string>[]): Option => ({
  ...named(name),
  type: Type.String,
  choices: list,
});

/** One of several like options, as in `player-2`. */
function numbered(option: Option, number: number): Option {
  const name = `${option.name}-${number}`;
  const uk = `${option.name_localizations?.uk}-${number}`;
  const description = (locale: Locale): string =>
    recordWords[locale](option.type === Type.User ? 'playerNumber' : 'nationNumber', { number });
  return {
    ...option,
    name,
    name_localizations: { uk },
    description: description('en'),
    description_localizations: { uk: description('uk') },
  };
}

const game = count('game');
const winner = user('winner');
const victory = oneOf('victory', choices(VICTORIES, victoryLabel));
const turns = count('turns', MAX_TURNS);
const reason = required(text('reason', MAX_REASON_LENGTH));
const season = count('season', MAX_SEASONS);
const seasonName = text('name', MAX_SEASON_NAME_LENGTH);
const period = oneOf(
  'period',
  choices(PERIODS, (locale, value) => statsWords[locale](value)),
);

export const COMMAND_DEFINITIONS: RESTPostAPIApplicationCommandsJSONBody[] = [
  {
    ...command(
      'setup',
      required(channel('gathering')),
      required(channel('history')),
      oneOf(
        'language',
        choices(LOCALES, (_, language) => serverWords[language]('languageName')),
      ),
      suggested('time-zone'),
      role('moderator-role'),
      role('notify-role'),
      flag('site'),
      text('vanilla-link', MAX_LINK_LENGTH),
      text('patch-link', MAX_LINK_LENGTH),
      text('lek-link', MAX_LINK_LENGTH),
    ),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
  OPTIONS_DEFINITION,
  command('panel'),
  SHEET_DEFINITION,
  command(
    'game',
    subcommand('finish', required(winner), required(victory), required(turns), game),
    subcommand('refresh', game),
    subcommand(
      'substitute',
      required({ ...worded(SUBSTITUTE_WORDS, 'player'), type: Type.User }),
      required({ ...worded(SUBSTITUTE_WORDS, 'substitute'), type: Type.User }),
      game,
    ),
    subcommand('redraft', game),
    subcommand('rematch', game),
    subcommand('save', required({ ...named('file'), type: Type.Attachment }), game),
    subcommand('amend', reason, game, winner, victory, turns, user('player'), suggested('nation')),
    subcommand('void', reason, game),
    subcommand('restore', reason, game),
    subcommand('reopen', reason, game),
    subcommand('remove-save', game),
    subcommand(
      'record',
      required(winner),
      required(numbered(user('player'), 2)),
      required(victory),
      required(turns),
      required(
        oneOf(
          'type',
          choices(PLAYABLE_TYPES, (_, type) => type),
        ),
      ),
      ...LOSER_NUMBERS.slice(1).map((number) => numbered(user('player'), number)),
      suggested('winner-nation'),
      ...LOSER_NUMBERS.map((number) => numbered(suggested('nation'), number)),
      text('date', MAX_DATE_LENGTH),
      text('reason', MAX_REASON_LENGTH),
    ),
  ),
  PLAYER_DEFINITION,
  command(
    'season',
    subcommand('start', seasonName),
    subcommand('undo'),
    subcommand('rename', seasonName, season),
    subcommand('steep-losses', required(flag('enabled')), season),
  ),
  command(
    'leaderboard',
    subcommand('show', season),
    subcommand('place', required(channel('channel'))),
    subcommand('remove'),
  ),
  command('nations', period),
  {
    ...worded(STATS_WORDS, 'stats'),
    type: ApplicationCommandType.ChatInput,
    contexts,
    options: [
      {
        ...worded(STATS_WORDS, 'show'),
        type: Type.Subcommand,
        options: [{ ...worded(STATS_WORDS, 'user'), type: Type.User }],
      },
    ],
  },
  { type: ApplicationCommandType.User, name: SHOW_STATS, contexts },
  {
    type: ApplicationCommandType.User,
    name: SHOW_PROFILE,
    name_localizations: { uk: statsWords.uk('profile') },
    contexts,
  },
];
