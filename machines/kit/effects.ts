import { enqueueActions, type ActionFunction, type EventObject, type MachineContext } from 'xstate';
import type { Address, Kind, Protocol } from './protocol.ts';

/** A machine emits these. The runtime performs them, and `actor.on` hears them in a plain actor. */
export type Effect =
  | { type: 'send'; to: Address; event: EventObject }
  | { type: 'create'; address: Address; input: unknown }
  | { type: 'broadcast'; kind: string; event: EventObject }
  | { type: 'tell' | 'announce'; fact: { type: string } }
  | { type: 'record'; log: string; entry: unknown }
  | { type: 'deliver'; key: string; delivery: unknown }
  | { type: 'keep'; name: string; bytes: Uint8Array; durable: boolean }
  | { type: 'forget' };

/** Why a step turned its event down. It says so by telling a fact of the type `refused`, with a `reason`. */
export function refusalIn(effects: Effect[]): string | undefined {
  for (const effect of effects) {
    if (effect.type === 'tell' && effect.fact.type === 'refused')
      return (effect.fact as { reason?: string }).reason ?? 'no reason given';
  }
  return undefined;
}

/** What an action may ask of the world. All of a turn's effects commit together or not at all. */
export class Effects<P extends Protocol> {
  readonly #emit: (effect: Effect) => void;

  constructor(emit: (effect: Effect) => void) {
    this.#emit = emit;
  }

  /** Delivered later in this turn, in order. A letter to an actor that does not exist is dropped. */
  send<K extends Kind<P>>(to: Address<K>, event: P['actors'][K]['event']): void {
    this.#emit({ type: 'send', to, event });
  }

  /** Queued like a letter. The turn fails if the address is taken. */
  create<K extends Kind<P>>(address: Address<K>, input: P['actors'][K]['input']): void {
    this.#emit({ type: 'create', address, input });
  }

  /** Reaches every actor of a kind once, in later turns, and each of them before any later event. */
  broadcast<K extends Kind<P>>(kind: K, event: P['actors'][K]['event']): void {
    this.#emit({ type: 'broadcast', kind, event });
  }

  /** Hands a fact to this process's edges once the turn is committed. It is not stored. */
  tell(fact: P['fact']): void {
    this.#emit({ type: 'tell', fact });
  }

  /** Tells a fact, and adds it to the world's public feed. */
  announce(fact: P['fact']): void {
    this.#emit({ type: 'announce', fact });
  }

  /** Appends to one of this actor's capped logs, which live outside its snapshot. */
  record<L extends keyof P['logs'] & string>(log: L, entry: P['logs'][L]): void {
    this.#emit({ type: 'record', log, entry });
  }

  /** Stays in the outbox until a courier has made it. It replaces an undelivered one with the same key. */
  deliver(key: string, delivery: P['delivery']): void {
    this.#emit({ type: 'deliver', key, delivery });
  }

  /** Replaces a named buffer of the world. Unless it is durable, only this process's memory has it. */
  keep(name: string, bytes: Uint8Array, { durable }: { durable: boolean }): void {
    this.#emit({ type: 'keep', name, bytes, durable });
  }

  /** Erases this actor's history and logs. On entry to a final state, nothing of the actor is left. */
  forget(): void {
    this.#emit({ type: 'forget' });
  }
}

export interface ActionArgs<P extends Protocol, Context, Event> {
  context: Context;
  event: Event;
  effects: Effects<P>;
}

export type Act<P extends Protocol, Context extends MachineContext, Event extends EventObject> = <
  Params extends object | undefined = undefined,
>(
  body: (args: ActionArgs<P, Context, Event>, params: Params) => Partial<Context> | void,
) => ActionFunction<Context, Event, Event, Params, never, never, never, never, never>;

/**
 * Gives one machine its way to write actions: as plain functions that ask for effects and return what
 * changes in the context. Such an action is fully typed wherever it is declared, not just inside `setup`.
 * To XState it is an `enqueueActions` of one `emit` for each effect, and an `assign`.
 */
export function actionsOf<
  P extends Protocol,
  Context extends MachineContext,
  Event extends EventObject,
>(): Act<P, Context, Event> {
  return (body) =>
    enqueueActions(({ context, event, enqueue }, params) => {
      const effects = new Effects<P>((effect) => enqueue.emit(effect));
      const changes = body({ context: context as Context, event: event as Event, effects }, params as never);
      if (changes) enqueue.assign(() => changes);
    }) as never;
}
