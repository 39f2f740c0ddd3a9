import type { Effects } from '../../kit/effects.ts';
import { requestOf, type GuardArgs } from '../events.ts';
import type { GameEvent } from '../game/types.ts';
import type { GuildEvent } from '../guild/types.ts';
import type { CivProtocol } from '../protocol.ts';
import { personOf, type Caller, type Person } from '../rules/authority.ts';
import { MAX_MENUS_EACH } from '../rules/limits.ts';
import type { MenuOpening, MenuScreen } from './types.ts';

export function hasTooManyMenus({ event }: GuardArgs<unknown, GameEvent | GuildEvent>): boolean {
  return event.view.menusOf(requestOf(event).by.id).length >= MAX_MENUS_EACH;
}

export function openMenu(
  effects: Effects<CivProtocol>,
  { by, menuId, language, secret, isPrivate = true }: MenuOpening & { by: Caller; isPrivate?: boolean },
  screen: MenuScreen,
): void {
  effects.create(`menu/${menuId}`, { id: menuId, ownerId: by.id, isPrivate, language, screen, secret });
}

export function statsScreen(player: Person): MenuScreen {
  return { type: 'stats', player: personOf(player), tab: 'record', period: 'season' };
}
