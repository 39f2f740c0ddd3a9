/** The commands as Discord is told of them. Who may use one is decided by the statecharts, on each use. */
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type APIApplicationCommandBasicOption as Option,
  type RESTPostAPIApplicationCommandsJSONBody,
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
import { Builder, forAdministrators, IN_SERVERS, required } from './builders.ts';
import { OPTIONS_DEFINITION } from './options.ts';
import { PLAYER_DEFINITION } from './player-definition.ts';
import { LOSER_NUMBERS } from './record.ts';
import { SHEET_DEFINITION } from './sheet.ts';

export const SHOW_STATS = 'Show Stats';
export const SHOW_PROFILE = statsWords.en('profile');

const MAX_DATE_LENGTH = 40;

const { command, subcommand } = new Builder(COMMAND_WORDS);
const { user, role, flag, file, suggested, text, count, channel, oneOf } = new Builder(OPTION_WORDS);
const substitution = new Builder(SUBSTITUTE_WORDS);
const stats = new Builder(STATS_WORDS);

/** One of several like options, as in `player-2`. */
function numbered(option: Option, number: number): Option {
  const name = `${option.name}-${number}`;
  const uk = `${option.name_localizations?.uk}-${number}`;
  const description = (locale: Locale): string =>
    recordWords[locale](option.type === ApplicationCommandOptionType.User ? 'playerNumber' : 'nationNumber', {
      number,
    });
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
const victory = oneOf('victory', VICTORIES, victoryLabel);
const turns = count('turns', MAX_TURNS);
const reason = required(text('reason', MAX_REASON_LENGTH));
const season = count('season', MAX_SEASONS);
const seasonName = text('name', MAX_SEASON_NAME_LENGTH);
const period = oneOf('period', PERIODS, (locale, value) => statsWords[locale](value));

export const COMMAND_DEFINITIONS: RESTPostAPIApplicationCommandsJSONBody[] = [
  forAdministrators(
    command(
      'setup',
      required(channel('gathering')),
      required(channel('history')),
      oneOf('language', LOCALES, (_, language) => serverWords[language]('languageName')),
      suggested('time-zone'),
      role('moderator-role'),
      role('notify-role'),
      flag('site'),
      text('vanilla-link', MAX_LINK_LENGTH),
      text('patch-link', MAX_LINK_LENGTH),
      text('lek-link', MAX_LINK_LENGTH),
    ),
  ),
  OPTIONS_DEFINITION,
  command('panel'),
  SHEET_DEFINITION,
  command(
    'game',
    subcommand('finish', required(winner), required(victory), required(turns), game),
    subcommand('refresh', game),
    subcommand(
      'substitute',
      required(substitution.user('player')),
      required(substitution.user('substitute')),
      game,
    ),
    subcommand('redraft', game),
    subcommand('rematch', game),
    subcommand('save', required(file('file')), game),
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
      required(oneOf('type', PLAYABLE_TYPES)),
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
  stats.command('stats', stats.subcommand('show', stats.user('user'))),
  { type: ApplicationCommandType.User, name: SHOW_STATS, contexts: IN_SERVERS },
  {
    type: ApplicationCommandType.User,
    name: SHOW_PROFILE,
    name_localizations: { uk: statsWords.uk('profile') },
    contexts: IN_SERVERS,
  },
];
