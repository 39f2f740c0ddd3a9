/** What lifts the snapshots of earlier releases. The names in here are those that were stored. */
import type { StateValue } from 'xstate';
import type { Migration, Timers } from '../kit/definition.ts';
import type { Character } from './character.ts';
import { creditFor } from './rules/achievements.ts';
import { DEFAULT_RULES } from './rules/book.ts';
import type { Settings } from './settings.ts';

/** An actor with one timer, which keeps its deadline under a new id. */
function moved(old: Parameters<Migration>[0], value: StateValue, timerId: string): ReturnType<Migration> {
  const timers: Timers = {};
  for (const { dueMs } of Object.values(old.timers)) timers[timerId] = { dueMs, event: { type: timerId } };
  return { value, context: old.context, timers };
}

export const fateMigrations: Migration[] = [
  // Version 1 was `brewing` whether or not an event was ahead.
  (old) =>
    (old.context as { omen?: string }).omen
      ? moved(old, 'pending', 'xstate.after.nextEvent.fate.pending')
      : moved(old, 'calm', 'xstate.after.nextDraw.fate.calm'),
];

export const mapMigrations: Migration[] = [
  // Version 1 was always `turning`.
  (old) => moved(old, 'waiting', 'xstate.after.tick.map.waiting'),
];

/** Version 1 knew one channel, which became the place `irc`, and kept its player as `identity`. */
function withSeats(old: Parameters<Migration>[0]): ReturnType<Migration> {
  const { identity, provenIn, ...context } = old.context as { identity?: object; provenIn?: number };
  if (!identity) return { ...old, context };
  const { offline = 'loggedOut' } = old.value as { offline?: string };
  const seat = old.value === 'online' ? { ...identity, provenIn } : { ...identity, vacant: offline };
  return { ...old, context: { ...context, seats: { irc: seat } } };
}

/** Version 1 had no achievements. */
function withCredit(old: Parameters<Migration>[0]): ReturnType<Migration> {
  const character = old.context as Character;
  return { ...old, context: { ...character, ...creditFor(character) } };
}

export const playerMigrations: Migration[] = [(old) => withCredit(withSeats(old))];

export const realmMigrations: Migration[] = [
  // Version 1 had no hourly battle, fewer rules to set, and one channel whose connections it counted.
  (old) => {
    const { settings, connection, ...rest } = old.context as { settings: Settings; connection: number };
    return {
      value: { ...(old.value as object), hourlyBattle: 'off' },
      context: {
        ...rest,
        connections: { irc: connection },
        settings: { ...settings, rules: { ...DEFAULT_RULES, ...settings.rules } },
      },
      timers: old.timers,
    };
  },
];
