/** Each subcommand is the IRC command of its name, but `join` for REGISTER and `leave` for LOGOUT. */
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { ALIGNMENTS } from '../../../../../machines/idlerpg/character.ts';
import type { Entry } from '../../../../../machines/idlerpg/view/view.ts';
import { LOCALES } from '../../../../platform/wording/index.ts';
import { accountCommands } from '../../commands/account.ts';
import { adminCommands, connectionCommands } from '../../commands/admin.ts';
import type { Action, Question } from '../../commands/command.ts';
import { questions } from '../../commands/questions.ts';
import type { ChoiceValue, OptionName, SubcommandName } from '../../locales/discord/commands.ts';
import { TOPICS } from '../../locales/index.ts';
import * as handlers from './handlers.ts';
import type { DiscordRequest } from './request.ts';

export interface Option {
  name: OptionName;
  type?: Type.Integer | Type.Number;
  isOptional?: boolean;
  choices?: readonly ChoiceValue[];
}

/** The handler is given its options or fields in order, and '' for one that was left out. */
export type Subcommand = (Pick<Question, 'ask'> | Pick<Action<DiscordRequest>, 'run'>) & {
  options?: Option[];
  /** Asked for in a form, since Discord shows a command's options beside its answer and keeps them as a draft. */
  fields?: ('name' | 'password')[];
  /** Why the form is not worth filling in, given the asker's character. */
  objection?(own: Entry | undefined, request: DiscordRequest): string | undefined;
};

const NAME: Option = { name: 'name' };
const CLASS: Option = { name: 'class' };
const optional = (option: Option): Option => ({ ...option, isOptional: true });

const forPlayers = {
  join: { run: handlers.join, options: [optional(NAME), optional(CLASS)] },
  leave: accountCommands.logout,
  link: { run: handlers.link, options: [optional({ name: 'code' })] },
  login: { run: handlers.login, fields: ['name', 'password'] },
  ...questions,
  status: { ...questions.status, options: [optional(NAME)] },
  items: { ...questions.items, options: [optional(NAME)] },
  why: accountCommands.why,
  fame: { ...accountCommands.fame, options: [optional({ name: 'season', type: Type.Integer })] },
  align: { ...accountCommands.align, options: [{ name: 'alignment', choices: ALIGNMENTS }] },
  class: { ...accountCommands.class, options: [CLASS] },
  lang: { run: handlers.chooseLanguage, options: [{ name: 'language', choices: LOCALES }] },
  newpass: {
    run: handlers.setPassword,
    fields: ['password'],
    objection: (own, { text }) => (own ? undefined : text('noCharacter')),
  },
  removeme: { run: handlers.offerErasure },
  help: { run: handlers.help, options: [optional({ name: 'topic', choices: TOPICS })] },
} satisfies Record<string, Subcommand>;

const forHolder = connectionCommands(handlers.passToHolder);

const forAdmins = {
  ...adminCommands,
  push: { ...adminCommands.push, options: [NAME, { name: 'seconds', type: Type.Integer }] },
  del: { ...adminCommands.del, options: [NAME] },
  undel: { ...adminCommands.undel, options: [NAME] },
  delold: { ...adminCommands.delold, options: [{ name: 'days', type: Type.Number }] },
  chpass: {
    run: handlers.resetPassword,
    fields: ['name', 'password'],
    objection: (own, { words }) => (own?.admin ? undefined : words('refused.notAdmin')),
  },
  chuser: { ...adminCommands.chuser, options: [NAME, { name: 'new-name' }] },
  chclass: { ...adminCommands.chclass, options: [NAME, CLASS] },
  mkadmin: { ...adminCommands.mkadmin, options: [NAME] },
  deladmin: { ...adminCommands.deladmin, options: [NAME] },
  silent: { ...adminCommands.silent, options: [{ name: 'mode', choices: ['0', '1', '2', '3'] }] },
  announce: { ...adminCommands.announce, options: [{ name: 'text' }] },
  ...forHolder,
  jump: { ...forHolder.jump, options: [{ name: 'server' }] },
} satisfies Record<string, Subcommand>;

/** A new command of the game fails to compile here until it has its description. */
type Described<Table> = Record<keyof Table, Subcommand> & Record<Exclude<keyof Table, SubcommandName>, never>;

export const SUBCOMMANDS: { idle: Described<typeof forPlayers>; 'idle-admin': Described<typeof forAdmins> } =
  {
    idle: forPlayers,
    'idle-admin': forAdmins,
  };

const byName = new Map<string, Subcommand>(Object.entries({ ...forPlayers, ...forAdmins }));

export function subcommandNamed(name: string): Subcommand | undefined {
  return byName.get(name);
}
