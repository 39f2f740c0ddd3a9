/**
 * The ids of buttons, lists and forms. An id says what is asked and of which actor, so it works after any
 * restart. It never says who may ask. Messages outlive releases: add controls, but change none.
 */
import * as z from 'zod';
import { PERIODS, TABS } from '../../../../machines/civ/menu/types.ts';
import { GAME_TYPES, MODES } from '../../../../machines/civ/rules/modes.ts';
import { NATION_IDS } from '../../../../machines/civ/rules/nations.ts';
import { LOCALES } from '../../../platform/wording/index.ts';

const id = z.string().regex(/^[\w-]{1,40}$/);
const [game, menu, player] = [id, id, id];
const mode = z.enum(MODES);
const nation = z.enum(NATION_IDS);
const page = z.coerce.number().int();
const vote = z.coerce.number().int();
const proposal = z.coerce.number().int();
const season = z.coerce.number().int();
/** Two arrows may lead to one page, and a message's ids have to differ. */
const arrow = z.string();

const ARGUMENTS = {
  mode: z.tuple([mode]),
  create: z.tuple([mode, z.enum(GAME_TYPES)]),
  information: z.tuple([]),
  playerList: z.tuple([]),

  seat: z.tuple([game]),
  /** The same as `seat`, under an id by which a call for players is told from the card. */
  answerCall: z.tuple([game]),
  ready: z.tuple([game]),
  bans: z.tuple([game]),
  ban: z.tuple([menu, nation]),
  banPage: z.tuple([menu, page, arrow]),
  kickList: z.tuple([game]),
  kick: z.tuple([game, player]),
  notify: z.tuple([game]),
  discard: z.tuple([game]),
  start: z.tuple([game, z.enum(['draft', 'open'])]),
  lobbyForm: z.tuple([game, z.enum(LOCALES)]),
  lobby: z.tuple([game]),

  draft: z.tuple([game, player, nation]),
  take: z.tuple([game, nation]),
  pickerPage: z.tuple([game, page, arrow]),
  pickFor: z.tuple([game, player]),
  give: z.tuple([game, player, nation]),
  givePage: z.tuple([game, player, page, arrow]),
  swap: z.tuple([game, player]),
  agree: z.tuple([game, vote]),
  object: z.tuple([game, vote]),
  askCancel: z.tuple([game]),
  cancel: z.tuple([game]),
  dismiss: z.tuple([]),
  removeSave: z.tuple([game, z.string().regex(/^[\w-]{1,64}$/)]),
  acceptProposal: z.tuple([game, proposal]),
  declineProposal: z.tuple([game, proposal]),

  player: z.tuple([menu, player]),
  tab: z.tuple([menu, z.enum(TABS)]),
  period: z.tuple([menu, z.enum(PERIODS)]),

  undoImport: z.tuple([z.coerce.number().int()]),
  /** The season in which it was asked, and the next one's name, which may hold colons. */
  startSeason: z.tuple([season], z.string()),
  undoSeason: z.tuple([season]),
  merge: z.tuple([player, player]),
  erase: z.tuple([]),
  keepData: z.tuple([]),
};

export type ControlName = keyof typeof ARGUMENTS;
export const CONTROL_NAMES = Object.keys(ARGUMENTS);

export type Arguments = { [Name in ControlName]: z.infer<(typeof ARGUMENTS)[Name]> };
export type Control<Name extends ControlName = ControlName> = {
  [Each in Name]: { name: Each; args: Arguments[Each] };
}[Name];

export function controlId<Name extends ControlName>(name: Name, ...args: Arguments[Name]): string {
  return joinId(name, ...args);
}

/** A list's id holds its control's first argument, and the chosen option holds the rest. */
export function listId(name: ControlName, actorId: string): string {
  return joinId(name, actorId);
}

export function joinId(...parts: (string | number)[]): string {
  return parts.join(':');
}

export function parseControl(customId: string, chosen: string[] = []): Control | undefined {
  const [name = '', ...parts] = joinId(customId, ...chosen).split(':');
  if (!Object.hasOwn(ARGUMENTS, name)) return undefined;
  const { data: args } = ARGUMENTS[name as ControlName].safeParse(parts);
  return args && ({ name, args } as Control);
}
