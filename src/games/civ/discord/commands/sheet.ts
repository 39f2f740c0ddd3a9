/** `/sheet`: how a moderator moves a league in and out with no help from the bot's operator. */
import { SHEET_COMMAND_WORDS } from '../../locales/sheets/commands.ts';
import { DATE_ORDERS } from '../../sheets/options.ts';
import type { Presses } from '../presses/press.ts';
import { Builder, required } from './builders.ts';
import type { Commands } from './command.ts';

const MAX_TAB_LENGTH = 31;
const MAX_ENCODING_LENGTH = 32;

const { command, subcommand, file, flag, text, oneOf } = new Builder(SHEET_COMMAND_WORDS);

export const SHEET_DEFINITION = command(
  'sheet',
  subcommand(
    'import',
    required(file('file')),
    flag('dry-run'),
    flag('overwrite'),
    file('players'),
    text('tab', MAX_TAB_LENGTH),
    oneOf('date-order', DATE_ORDERS),
    text('encoding', MAX_ENCODING_LENGTH),
  ),
  subcommand('export', flag('csv')),
  subcommand('undo'),
);

/** The readers of sheets are large, and seldom wanted. */
const handlers = (): Promise<typeof import('../sheets.ts')> => import('../sheets.ts');

export const sheetCommands: Commands = {
  'sheet import': {
    replyStyle: 'private',
    handle: async (exchange, { options }) => (await handlers()).importSheet(exchange, options),
  },
  'sheet export': {
    replyStyle: 'private',
    handle: async (exchange, { options }) =>
      (await handlers()).exportSheet(exchange, options.getBoolean('csv') ? 'csv' : 'xlsx'),
  },
  'sheet undo': {
    replyStyle: 'private',
    handle: async (exchange) => (await handlers()).askToUndo(exchange),
  },
};

export const sheetPresses: Presses<'undoImport'> = {
  undoImport: {
    replyStyle: 'replacing',
    handle: async (exchange, [importNumber]) => (await handlers()).undoImport(exchange, importNumber),
  },
};
