/** A world at rest, from which any number of turns can be tried in memory. */
import type { AnyTransitionDefinition, StateValue } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Effect } from '../../machines/kit/effects.ts';
import type { Address, Protocol } from '../../machines/kit/protocol.ts';
import { BUFFER_KEY_PREFIX, encodeBuffer } from '../../src/runtime/buffers.ts';
import type { Replica } from '../../src/runtime/replica.ts';
import { earliestTimer, watchTransitions } from '../../src/runtime/step.ts';
import { Turn } from '../../src/runtime/turn.ts';
import { play, restore, worldStateOf, START_WALL_MS, type Move, type WorldState } from './walk.ts';

/** What a turn did, as seen from one actor. */
export interface Outcome<P extends Protocol> {
  before: WorldState<P>;
  after: WorldState<P>;
  /** Also the final state of an actor that has ended. */
  value: StateValue | undefined;
  fired: string | undefined;
  taken: AnyTransitionDefinition[];
  lists: Record<'announces' | 'tells' | 'delivers' | 'sends' | 'records', object[]>;
  forgets: boolean;
}

export class Checkpoint<P extends Protocol> {
  readonly #definition: WorldDefinition<P>;
  readonly #records: Map<string, string>;
  readonly #elapsedMs: number;
  /** Rows share their beginnings, so each move is made once. */
  readonly #next = new Map<object, Checkpoint<P>>();
  #unchanged: Replica | undefined;

  constructor(definition: WorldDefinition<P>, records = new Map<string, string>(), elapsedMs = 0) {
    this.#definition = definition;
    this.#records = records;
    this.#elapsedMs = elapsedMs;
  }

  look(afterMs = 0): WorldState<P> {
    this.#unchanged ??= restore(this.#definition, this.#records);
    return worldStateOf(this.#definition, this.#unchanged, this.#elapsedMs + afterMs, []);
  }

  after(given: Move<P> | ((world: WorldState<P>) => Move<P>)): Checkpoint<P> {
    if (this.#next.has(given)) return this.#next.get(given)!;
    const move = typeof given === 'function' ? given(this.look()) : given;
    const waitMs = this.#waitMs(move);
    const turn = this.#turn(move, waitMs);
    const records = new Map(this.#records);
    // Buffers that only memory has are carried over too, as in a process that goes on running.
    turn.onStep = (_, { effects }) => {
      for (const kept of effects.filter((effect) => effect.type === 'keep'))
        records.set(BUFFER_KEY_PREFIX + kept.name, encodeBuffer(this.#definition, kept.name, kept.bytes));
    };
    play(turn, move);
    for (const write of turn.writes) {
      if (write.type !== 'record' || write.key.startsWith(BUFFER_KEY_PREFIX)) continue;
      if (write.text === undefined) records.delete(write.key);
      else records.set(write.key, write.text);
    }
    const next = new Checkpoint(this.#definition, records, this.#elapsedMs + waitMs);
    this.#next.set(given, next);
    return next;
  }

  /** With a timer's id, the actor's other timers are held back, and that one fires alone. */
  watch(address: Address, move: Move<P>, fired?: string): Outcome<P> {
    const waitMs = this.#waitMs(move, fired);
    const turn = this.#turn(move, waitMs);
    const before = this.look(waitMs);
    const actor = turn.replica.get(address);
    const held = Object.entries(actor?.timers ?? {}).filter(
      ([id, { dueMs }]) => fired && id !== fired && dueMs <= before.nowMs,
    );
    const outcome: Outcome<P> = {
      before,
      after: worldStateOf(this.#definition, turn.replica, this.#elapsedMs + waitMs, turn.facts),
      value: actor?.value,
      fired,
      taken: [],
      lists: { announces: [], tells: [], delivers: [], sends: [], records: [] },
      forgets: false,
    };
    if (actor && held.length > 0) {
      const putOff = held.map(([id, timer]) => [id, { ...timer, dueMs: before.nowMs + 1 }]);
      const waiting = { ...actor, timers: { ...actor.timers, ...Object.fromEntries(putOff) } };
      turn.replica.put(address, actor, waiting);
      outcome.before = { ...before, actor: (at) => (at === address ? waiting : before.actor(at)) };
    }

    turn.onStep = (at, step) => {
      if (at === address) outcome.value = step.actor.value;
      for (const effect of step.effects) note(outcome, effect, at === address);
    };
    const stopWatching = watchTransitions((transition) => {
      if (turn.visit?.to === address) outcome.taken.push(transition);
    });
    try {
      play(turn, move);
    } finally {
      stopWatching();
    }
    outcome.after.addresses = turn.replica.addresses();
    return outcome;
  }

  #waitMs(move: Move<P>, timerId?: string) {
    if (move.afterMs !== undefined || !('wake' in move)) return move.afterMs ?? 0;
    const { actor, nowMs } = this.look();
    const timers = actor(move.wake)?.timers ?? {};
    return Math.max(0, ((timerId ? timers[timerId] : earliestTimer(timers))?.dueMs ?? 0) - nowMs);
  }

  #turn({ seed = 1 }: Move<P>, waitMs: number) {
    const times = { wallMs: START_WALL_MS + this.#elapsedMs + waitMs, nowMs: this.look(waitMs).nowMs };
    return new Turn(restore(this.#definition, this.#records), { cause: 'walk', seed, ...times });
  }
}

function note<P extends Protocol>(outcome: Outcome<P>, effect: Effect, isOwn: boolean) {
  const { lists } = outcome;
  if (effect.type === 'announce') lists.announces.push(effect.fact);
  if (effect.type === 'tell') lists.tells.push(effect.fact);
  if (effect.type === 'deliver') {
    const others = lists.delivers.filter(({ key }: any) => key !== effect.key);
    lists.delivers = [...others, { ...(effect.delivery as object), key: effect.key }];
  }
  if (!isOwn) return;
  if (effect.type === 'send') lists.sends.push({ ...effect.event, to: effect.to });
  if (effect.type === 'broadcast') lists.sends.push({ ...effect.event, to: `${effect.kind}/*` });
  if (effect.type === 'create')
    lists.sends.push({ type: 'created', input: effect.input, to: effect.address });
  if (effect.type === 'record') lists.records.push({ log: effect.log, entry: effect.entry });
  if (effect.type === 'forget') outcome.forgets = true;
}
