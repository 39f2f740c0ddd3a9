/** An event, a timer or a broadcast, and the letters that followed. A step that sent none needs only its history. */
import type { EventObject, StateValue } from 'xstate';
import type { Address } from '../../machines/kit/protocol.ts';
import type { EffectNote } from './effect-notes.ts';
import { safeJson } from './history.ts';

const MAX_STEPS = 40;
const MAX_LENGTH = 8000;

export interface TracedStep {
  to: Address;
  label?: string;
  from?: Address;
  type: string;
  /** The type of what the event carries, such as a notice. Its other fields may be private, and are not kept. */
  subject?: string;
  /** The state that it entered, if it left another. */
  entered?: StateValue;
  refused?: string;
  effects: EffectNote[];
}

export interface TracedTurn {
  id: string;
  wallMs: number;
  cause: string;
  /** In the order in which they were taken. */
  steps: TracedStep[];
  /** How many more there were. */
  omitted: number;
}

export function subjectOf(event: EventObject): string | undefined {
  const { secret: _, ...fields }: Record<string, unknown> = { ...event };
  return Object.values(fields)
    .map((field) => (field as { type?: unknown } | null | undefined)?.type)
    .find((type) => typeof type === 'string');
}

export class TurnTrace {
  /** Unless some history points here, nobody could ask for it. */
  isLinked = false;
  readonly #turn: TracedTurn;

  constructor(id: string, wallMs: number, cause: string) {
    this.#turn = { id, wallMs, cause, steps: [], omitted: 0 };
  }

  get id(): string {
    return this.#turn.id;
  }

  add(step: TracedStep): void {
    if (this.#turn.steps.length < MAX_STEPS) this.#turn.steps.push(step);
    else this.#turn.omitted++;
  }

  encode(): string {
    const turn = this.#turn;
    let text = safeJson(turn);
    while (text.length > MAX_LENGTH && turn.steps.length > 0) {
      const kept = Math.floor((turn.steps.length * MAX_LENGTH) / text.length);
      turn.omitted += turn.steps.splice(kept).length;
      text = safeJson(turn);
    }
    return text;
  }
}
