/** What the player's actions share. */
import { actionsOf, type ActionArgs } from '../../kit/effects.ts';
import { whoIs, type Character, type Who } from '../character.ts';
import type { PlayerEvent } from '../events.ts';
import type { Cause, Notice, Recipient, Shift } from '../facts.ts';
import type { IdleRpg, InRealm } from '../protocol.ts';
import { secondsLeft, shift, type Clock } from '../rules/clock.ts';
import { percentOf } from '../rules/growth.ts';

export type PlayerScene = ActionArgs<IdleRpg, Character, InRealm<PlayerEvent>>;

export const act = actionsOf<IdleRpg, Character, InRealm<PlayerEvent>>();

type Unaddressed<N> = N extends Notice ? Omit<N, 'to' | 'who'> : never;

export function addressOf(character: Character, nick: string): { to: Recipient; who: Who } {
  return { to: { nick, ...(character.locale && { locale: character.locale }) }, who: whoIs(character) };
}

/** An NPC has nobody to tell. */
export function notify({ context, effects }: PlayerScene, notice: Unaddressed<Notice>): void {
  if (!context.identity) return;
  const { to, who } = addressOf(context, context.identity.nick);
  effects.tell({ to, who, ...notice });
}

export interface Move {
  clock: Clock;
  shift: Shift;
}

/** The one way to change a wait, so that the ledger misses nothing. A broadcast counts from when it was made. */
export function moveClock(
  { context, event, effects }: PlayerScene,
  cause: Cause,
  by: number,
  other?: string,
): Move {
  const clock = shift(context.clock, by, event.dueMs);
  const seconds = Math.trunc((clock.leftMs - context.clock.leftMs) / 1000) || 0;
  const left = secondsLeft(clock, event.dueMs);
  effects.record('ledger', {
    wallMs: event.wallMs,
    cause,
    seconds,
    secondsLeft: left,
    ...(other && { other }),
  });
  return { clock, shift: { who: whoIs(context), seconds, secondsLeft: left } };
}

export function scaleClock(scene: PlayerScene, cause: Cause, percent: number, other?: string): Move {
  const left = secondsLeft(scene.context.clock, scene.event.dueMs);
  return moveClock(scene, cause, percentOf(left, percent), other);
}
