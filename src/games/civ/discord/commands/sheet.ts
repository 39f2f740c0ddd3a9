/** `/sheet`: how a moderator moves a league in and out with no help from the bot's operator. */
import {
  ApplicationCommandOptionType as Type,
  ApplicationCommandType,
  InteractionContextType,
  type APIApplicationCommandBasicOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { SHEET_COMMAND_WORDS } from '../../locales/sheets/commands.ts';
import { DATE_ORDERS } from '../../sheets/options.ts';
import type { Presses } from '../presses/press.ts';
import type { Commands } from './command.ts';
import { choices, worded, type Wording } from './wording.ts';

const MAX_TAB_LENGTH = 31;
const MAX_ENCODING_LENGTH = 32;

type Name = keyof typeof SHEET_COMMAND_WORDS;

const named = (name: Name): Wording => worded(SHEET_COMMAND_WORDS, name);
const flag = (name: Name): APIApplicationCommandBasicOption => ({ ...named(name), type: Type.Boolean });

export const SHEET_DEFINITION: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...named('sheet'),
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild],
  options: [
    {
      ...named('import'),
      type: Type.Subcommand,
      options: [
        { ...named('file'), type: Type.Attachment, required: true },
        flag('dry-run'),
        flag('overwrite'),
        { ...named('players'), type: Type.Attachment },
        { ...named('tab'), type: Type.String, max_length: MAX_TAB_LENGTH },
        { ...named('date-order'), type: Type.String, choices: choices(DATE_ORDERS, (_, order) => order) },
        { ...named('encoding'), type: Type.String, max_length: MAX_ENCODING_LENGTH },
      ],
    },
    { ...named('export'), type: Type.Subcommand, options: [flag('csv')] },
    { ...named('undo'), type: Type.Subcommand },
  ],
};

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
