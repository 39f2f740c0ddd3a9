/** How one character from a backup fits into a realm that has played on. */
import type { BackedUpAt, TimedState } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import type { Character, Presence } from '../character.ts';
import { stop } from '../rules/clock.ts';
import { isLive, vacated, type Seats } from '../rules/seats.ts';
import { freshStart } from '../season/fresh-start.ts';
import type { RealmView } from '../view/view.ts';
import { playerMachine } from './machine.ts';

const tagsOf = tagReader<Presence>(playerMachine);

/** Anyone may have taken their nicks since. */
function withoutLive(seats: Seats): Seats {
  const left = Object.entries(seats).map(([place, seat]) => [
    place,
    isLive(seat) ? vacated(seat, 'away') : seat,
  ]);
  return Object.fromEntries(left);
}

function goneOffline({ context }: TimedState<Character>, nowMs: number): TimedState<Character> {
  const { npc, seats, clock } = context;
  return {
    value: npc ? 'benched' : { offline: 'away' },
    context: {
      ...context,
      seats: seats && withoutLive(seats),
      clock: stop(clock, nowMs),
      loginMs: undefined,
    },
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

  const actor = tagsOf(old.value).has('online') ? goneOffline(old, then.nowMs) : old;
  if (view.season.beganWallMs <= then.wallMs) return actor;
  return { ...actor, context: { ...actor.context, ...freshStart(actor.context, view.rules, then.nowMs) } };
}
