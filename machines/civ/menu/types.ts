import type { Language } from '../guild/types.ts';
import type { Caller, Person } from '../rules/authority.ts';
import type { NationId } from '../rules/nations.ts';

export const TABS = ['record', 'style', 'relations', 'achievements'] as const;
export type Tab = (typeof TABS)[number];

export const PERIODS = ['season', 'global'] as const;
export type Period = (typeof PERIODS)[number];

export type MenuScreen =
  | { type: 'bans'; gameId: string; page: number }
  | { type: 'playerList' }
  | { type: 'stats'; player: Person; tab: Tab; period: Period };

export interface MenuOpening {
  /** New and unique, such as the interaction's id. */
  menuId: string;
  language: Language;
  /** The interaction's token, which is the only way to change a private message later. */
  secret: string;
}

export interface Menu {
  id: string;
  ownerId: string;
  /** Only its owner may use a private menu. */
  isPrivate: boolean;
  language: Language;
  screen: MenuScreen;
}

export interface MenuContext extends Menu {
  /** The token of the latest press. */
  secret: string;
}

export type MenuEvent = { by: Caller; secret: string } & (
  | { type: 'turnPage'; page: number }
  | { type: 'toggleBan'; nation: NationId }
  /** Turns the list of players into that player's card. */
  | { type: 'choosePlayer'; player: Person }
  | { type: 'showTab'; tab: Tab }
  | { type: 'showPeriod'; period: Period }
);
