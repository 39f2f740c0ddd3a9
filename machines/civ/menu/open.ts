import type { Effects } from '../../effects.ts';
import type { CivProtocol } from '../protocol.ts';
import { personOf, type Caller, type Person } from '../rules/authority.ts';
import { MAX_OPEN_MENUS } from '../rules/limits.ts';
import type { LeagueView } from '../view/types.ts';
import type { MenuOpening, Screen } from './types.ts';

export function hasTooManyMenus({ event }: { event: { view: LeagueView } }): boolean {
  return event.view.openMenus >= MAX_OPEN_MENUS;
}

export function openMenu(
  effects: Effects<CivProtocol>,
  { by, menuId, language, secret, isPrivate = true }: MenuOpening & { by: Caller; isPrivate?: boolean },
  screen: Screen,
): void {
  effects.create(`menu/${menuId}`, { id: menuId, ownerId: by.id, isPrivate, language, screen, secret });
}

export function statsScreen(player: Person): Screen {
  return { type: 'stats', player: personOf(player), tab: 'record', period: 'season' };
}
