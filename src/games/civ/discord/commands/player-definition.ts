/** `/player`, as Discord is told of it. */
import {
  MAX_NAME_LENGTH,
  MAX_REASON_LENGTH,
  MAX_SUSPENSION_DAYS,
} from '../../../../../machines/civ/rules/limits.ts';
import { PLAYER_COMMAND_WORDS, PLAYER_OPTION_WORDS } from '../../locales/players.ts';
import { Builder, required } from './builders.ts';

const { command, subcommand } = new Builder(PLAYER_COMMAND_WORDS);
const { user, text, count } = new Builder(PLAYER_OPTION_WORDS);

const player = required(user('player'));

export const PLAYER_DEFINITION = command(
  'player',
  subcommand(
    'suspend',
    player,
    required(count('days', MAX_SUSPENSION_DAYS)),
    required(text('reason', MAX_REASON_LENGTH)),
  ),
  subcommand('pardon', player),
  subcommand('record', player),
  // An imported name has no account that Discord could offer.
  subcommand('merge', required(text('from', 2 * MAX_NAME_LENGTH)), required(user('into'))),
  subcommand('erase'),
);
