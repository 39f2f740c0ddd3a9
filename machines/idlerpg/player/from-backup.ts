/** How one character from a backup fits into a realm that has played on. */
import type { BackedUpAt, TimedState } from '../../kit/definition.ts';
import type { Character } from '../character.ts';
import { stop } from '../rules/clock.ts';
import { isLive, type Seats } from '../rules/seats.ts';
import { freshStart } from '../season/fresh-start.ts';
import type { RealmView } from '../view/view.ts';

/** Anyone may have taken their nicks since. */
function vacated(seats: Seats): Seats {
  const left = Object.entries(seats).map(([place, seat]) => [
    place,
    isLive(seat) ? { ...seat, vacant: 'away', provenIn: undefined } : seat,
  ]);
  return Object.fromEntries(left);
}

function goneOffline({ context }: TimedState<Character>, nowMs: number): TimedState<Character> {
  const { npc, seats, clock } = context;
  return {
    value: npc ? 'benched' : { offline: 'away' },
    context: { ...context, seats: seats && vacated(seats), clock: stop(clock, nowMs), loginMs: undefined },
    timers: {},
  };
}

export function playerFromBackup(
  old: TimedState<Character>,
  then: BackedUpAt,
  view: RealmView,
): TimedState<Character> | string {
  const { id, name } = old.context;
  if ((view.byName(name)?.id ?? id) !== id)
    return `it is ${name} there, and another character has that name now`;

  const actor = old.value === 'online' ? goneOffline(old, then.nowMs) : old;
  if (view.season.beganWallMs <= then.wallMs) return actor;
  return { ...actor, context: { ...actor.context, ...freshStart(actor.context, view.rules, then.nowMs) } };
}
