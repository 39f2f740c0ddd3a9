/** What the tables build their worlds from. Ids follow the order of `bring`, which has Bob first and Ann second. */
import {
  OPERATOR,
  type Order,
  type PlayerEvent,
  type RealmEvent,
} from '../../../../machines/idlerpg/events.ts';
import type { Goal } from '../../../../machines/idlerpg/facts.ts';
import { MAP, playerAt, QUEST, REALM, seasonAt } from '../../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES, type Rules } from '../../../../machines/idlerpg/rules/book.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { equip, NO_GEAR, type Item } from '../../../../machines/idlerpg/rules/items.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../../machines/idlerpg/settings.ts';
import { identityOf, importOf, type Traits } from '../realm.ts';

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const BOB = playerAt(1);
export const ANN = playerAt(2);
export const bob = { id: 1, name: 'Bob' };
export const ann = { id: 2, name: 'Ann' };
export const PARTY = [bob, ann, { id: 3, name: 'Eve' }, { id: 4, name: 'Joe' }];

export const toRealm = (event: RealmEvent) => ({ to: REALM, event });
export const toBob = (event: PlayerEvent) => ({ to: BOB, event });
export const toAnn = (event: PlayerEvent) => ({ to: ANN, event });

export const bring = (cast: Record<string, Traits>) => toRealm(importOf(cast));

export const bringParty = (traits: Traits, exceptions: Record<string, Traits> = {}) =>
  bring({ ...Object.fromEntries(PARTY.map(({ name }) => [name, traits])), ...exceptions });

export const settingsWith = (changes: Partial<Settings> = {}) => ({ ...DEFAULT_SETTINGS, ...changes });

export const configure = (changes: Partial<Settings> = {}) =>
  toRealm({ type: 'configure', settings: settingsWith(changes) });

export const ruling = (rules: Partial<Rules>) => configure({ rules: { ...DEFAULT_RULES, ...rules } });

export const endSeason = (number = 1) =>
  ({ to: seasonAt(number), event: { type: 'end', backup: 'file' } }) as const;

export const command = (order: Order, more = {}) =>
  toRealm({ type: 'command', by: OPERATOR, order, ...more });

export const login = (nick: string, secret = 'hash') =>
  ({ type: 'login', identity: identityOf(nick), secret }) as const;

export const joined = (nick: string, more = {}) =>
  ({ type: 'joined', identity: identityOf(nick, more) }) as const;

/** Only the realm's own timers fire meanwhile. */
export const pass = (seconds: number) => ({ wake: REALM, afterMs: seconds * SECOND_MS });

export const vigil = (hours: number): Goal => ({ kind: 'vigil', endsMs: hours * HOUR_MS });

export const journey = (first: Point, leg: 0 | 1 = 0): Goal => ({
  kind: 'journey',
  waypoints: [first, { x: 400, y: 400 }],
  leg,
});

export const beginQuest = (goal: Goal) => ({
  to: QUEST,
  event: { type: 'begin', quest: { party: PARTY, tale: { variant: 0 }, goal } },
});

export const ring = (level: number): Item => ({ slot: 'ring', level });

export const wearing = (item: Item) => ({ gear: equip(NO_GEAR, item) });

export const scatter = (at: Point, item: Item, ageSeconds = 0) => ({
  to: MAP,
  event: { type: 'scatter', litter: [{ ...at, item, ageSeconds }] },
});
