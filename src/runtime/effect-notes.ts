/** What a step did beyond its own state, in few bytes, since every step stores it. */
import type { Timer, Timers } from '../../machines/kit/definition.ts';
import type { Effect } from '../../machines/kit/effects.ts';
import type { Address } from '../../machines/kit/protocol.ts';
import { eventName } from './event-name.ts';
import type { Step } from './step.ts';

const MAX_NOTES = 16;

type TimerNote = [type: 'setTimer', name: string, inMs: number] | [type: 'stopTimer', name: string];

/** Only an announcement, which is public, is kept in full. Letters and other facts may hold a nick or a host. */
export type EffectNote =
  | TimerNote
  | [type: 'send', event: string, to: Address]
  | [type: 'broadcast', event: string, kind: string]
  | [type: 'announce', fact: { type: string }]
  | [type: 'tell', fact: string]
  | [type: 'deliver', key: string]
  | [type: 'more', count: number];

export function notesOf(
  eventType: string,
  before: Timers,
  { actor, effects }: Step,
  nowMs: number,
): EffectNote[] {
  const notes: EffectNote[] = [];
  for (const effect of effects) {
    const note = noteOf(effect);
    if (note) notes.push(note);
  }
  notes.push(...timerNotes(eventType, before, actor.timers, nowMs));
  if (notes.length <= MAX_NOTES) return notes;
  return [...notes.slice(0, MAX_NOTES), ['more', notes.length - MAX_NOTES]];
}

/** The timers that a step set, moved or stopped. The one that it answered is merely spent. */
export function timerNotes(eventType: string, before: Timers, after: Timers, nowMs: number): TimerNote[] {
  const notes: TimerNote[] = [];
  for (const id in before) {
    const { event } = before[id] as Timer;
    if (!after[id] && event.type !== eventType) notes.push(['stopTimer', eventName(event.type)]);
  }
  for (const id in after) {
    const { event, dueMs } = after[id] as Timer;
    if (dueMs !== before[id]?.dueMs)
      notes.push(['setTimer', eventName(event.type), Math.round(dueMs - nowMs)]);
  }
  return notes;
}

function noteOf(effect: Effect): EffectNote | undefined {
  switch (effect.type) {
    case 'send':
      return ['send', effect.event.type, effect.to];
    case 'create':
      return ['send', 'created', effect.address];
    case 'broadcast':
      return ['broadcast', effect.event.type, effect.kind];
    case 'announce':
      return ['announce', effect.fact];
    case 'tell':
      return ['tell', effect.fact.type];
    case 'deliver':
      return ['deliver', effect.key];
    default:
      return undefined;
  }
}
