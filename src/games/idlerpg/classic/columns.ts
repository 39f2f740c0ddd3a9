import type { Slot } from '../../../../machines/idlerpg/rules/items.ts';
import type { Penalty } from '../../../../machines/idlerpg/rules/penalties.ts';

/** In the file's order, as is the list below. */
export const PENALTY_COLUMNS = [
  ['pen_mesg', 'message'],
  ['pen_nick', 'nick'],
  ['pen_part', 'part'],
  ['pen_kick', 'kick'],
  ['pen_quit', 'quit'],
  ['pen_quest', 'quest'],
  ['pen_logout', 'logout'],
] as const satisfies [string, Penalty][];

export const ITEM_COLUMNS = [
  'amulet',
  'charm',
  'helm',
  'boots',
  'gloves',
  'ring',
  'leggings',
  'shield',
  'tunic',
  'weapon',
] as const satisfies Slot[];

/** The header of an `irpg.db`. */
export const COLUMNS = [
  'username',
  'pass',
  'is admin',
  'level',
  'class',
  'next ttl',
  'nick',
  'userhost',
  'online',
  'idled',
  'x pos',
  'y pos',
  ...PENALTY_COLUMNS.map(([column]) => column),
  'created',
  'last login',
  ...ITEM_COLUMNS,
  'alignment',
] as const;

export type Column = (typeof COLUMNS)[number];
