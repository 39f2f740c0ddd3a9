/** What a player sees of a character, and the changes to it that many rows share. */
import type { IdleRpg } from '../../../../../machines/idlerpg/protocol.ts';
import { at, type Seat } from '../../../../../machines/idlerpg/rules/seats.ts';
import type { Row } from '../../../../support/rows.ts';
import { START_WALL_MS } from '../../../../support/walk.ts';
import { MINUTE_MS, SECOND_MS } from '../moves.ts';

export type Rows = Row<IdleRpg>[];

export function sheetOf({ actor, view, nowMs }, address) {
  const { id, clock, penalties, secret, seats = {}, link, locale, loginMs } = actor(address).context;
  const profile = view.profile(id, nowMs);
  const { vacant: _, leftWallMs: __, provenIn, ...identity } = seats.irc ?? {};
  return {
    name: profile.name,
    class: profile.class,
    level: profile.level,
    alignment: profile.alignment,
    admin: profile.admin,
    clock: profile.secondsToLevel,
    clockRuns: clock.sinceMs !== undefined,
    items: profile.items.filter(({ level }) => level > 0),
    penalties,
    password: secret,
    identity,
    seats: Object.entries<Seat>(seats)
      .map(([place, { vacant }]) => `${place} ${vacant ?? 'live'}`)
      .join(', '),
    linkCode: link && {
      secret: link.secret,
      minutesLeft: (link.untilWallMs - START_WALL_MS - nowMs) / MINUTE_MS,
    },
    locale,
    gavePassword: provenIn === view.connection('irc'),
    loggedInSeconds: loginMs === undefined ? null : (nowMs - loginMs) / SECOND_MS,
    justSeen: profile.seenWallMs === START_WALL_MS + nowMs,
  };
}

/** Whoever is online gets the next level when the clock runs out. */
export function usualTimers({ actor, view, nowMs }, address) {
  const profile = actor(address) && view.profile(actor(address).context.id, nowMs);
  return profile?.online ? { nextLevel: profile.secondsToLevel * SECOND_MS } : {};
}

export const clockStops = { clockRuns: false, justSeen: true };
export const goesOffline = { ...clockStops, loggedInSeconds: null, seats: 'irc away' };
export const comesOnline = { clockRuns: true, justSeen: true, loggedInSeconds: 0, seats: 'irc live' };

/** The ledger says why. */
export const clockMoves = (cause: string, seconds: unknown, more = {}) => ({
  clockGrowsBy: seconds,
  records: { log: 'ledger', entry: { cause, seconds, ...more } },
});

export const sessionEnded = (why: string) => ({ type: 'sessionEnded', why, to: { nick: 'Bob' } });

export const sessionBegan = (how: string, nick = 'Bob') => ({
  type: 'sessionBegan',
  how,
  secondsLeft: 1000,
  to: { nick },
});

export const seatTaken = (how: string, place: string) => ({ type: 'sessionBegan', how, to: at(place) });
