/** Explores a world with @xstate/graph, through the runtime's own turns and the game's own view. */
import { getAdjacencyMap } from '@xstate/graph';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Address, Letter, Protocol } from '../../machines/kit/protocol.ts';
import { labelOf, ruleOf, transitionsOf } from '../../src/ops/graph/chart.ts';
import { Replica } from '../../src/runtime/replica.ts';
import { earliestTimer, watchTransitions, type Actor } from '../../src/runtime/step.ts';
import { Turn } from '../../src/runtime/turn.ts';

export const START_WALL_MS = Date.UTC(2026, 0, 1);
const DEFAULT_LIMIT = 20_000;

/** A letter, or a wake-up call. With no `afterMs`, a call comes at the actor's next deadline. */
export type Move<P extends Protocol> = (Letter<P> | { wake: Address }) & { afterMs?: number; seed?: number };

export interface WorldState<P extends Protocol> {
  view: P['view'];
  nowMs: number;
  addresses: Address[];
  actor: (address: Address) => (Actor & { context: any }) | undefined;
  /** Of the move that led here. */
  facts: P['fact'][];
}

export interface Walk<P extends Protocol> {
  name: string;
  /** Played first, in order. */
  setUp?: (Move<P> | ((world: WorldState<P>) => Move<P>))[];
  /** Tried from every situation. */
  moves: (world: WorldState<P>) => Move<P>[];
  /** Worlds with the same abstraction count as one situation. Keep it small. */
  abstract: (world: WorldState<P>) => unknown;
  /** The most moves to make before the walk is taken for endless. */
  limit?: number;
}

export interface Position<P extends Protocol> {
  /** What is durable. Everything else is rebuilt for each move, as after a restart. */
  records: Map<string, string>;
  elapsedMs: number;
  world: WorldState<P>;
  parent?: Position<P>;
  move?: Move<P>;
  taken: AnyTransitionDefinition[];
}

/** A move as a turn: its event, then whatever it broadcast. */
export function play<P extends Protocol>(turn: Turn, move: Move<P>) {
  if ('wake' in move) turn.wake(move.wake);
  else turn.post(move.to, move.event);
  const { replica } = turn;
  for (const { kind, number } of replica.broadcasts.pending) {
    for (const address of replica.addresses().sort()) if (address.startsWith(`${kind}/`)) turn.hear(address);
    turn.retireBroadcasts(number);
  }
}

export function restore<P extends Protocol>(definition: WorldDefinition<P>, records: Map<string, string>) {
  const replica = new Replica(definition);
  replica.load([...records].sort(([a], [b]) => a.localeCompare(b)));
  return replica;
}

export function worldStateOf<P extends Protocol>(
  definition: WorldDefinition<P>,
  replica: Replica,
  elapsedMs: number,
  facts: P['fact'][],
): WorldState<P> {
  const actor = (address: Address) => replica.get(address);
  return {
    view: replica.view,
    nowMs: nowMsOf(definition, elapsedMs),
    addresses: replica.addresses(),
    actor,
    facts,
  };
}

function nowMsOf({ clock }: Pick<WorldDefinition, 'clock'>, elapsedMs: number) {
  return clock === 'own' ? elapsedMs : START_WALL_MS + elapsedMs;
}

export function nodesOf(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesOf)];
}

export function nameOf(transition: AnyTransitionDefinition) {
  return `${transition.source.id}: ${labelOf(ruleOf(transition))}`;
}

/** The transitions of a world's machines that are not among those taken. */
export function untaken<P extends Protocol>(
  definition: WorldDefinition<P>,
  taken: Pick<Set<AnyTransitionDefinition>, 'has'>,
) {
  return Object.values(definition.kinds)
    .flatMap(({ machine }) => nodesOf(machine.root).flatMap(transitionsOf))
    .filter((transition) => !taken.has(transition))
    .map(nameOf);
}

export function pathTo<P extends Protocol>(position: Position<P>): Position<P>[] {
  return position.parent ? [...pathTo(position.parent), position] : [];
}

export class Walker<P extends Protocol> {
  /** The first position to be reached by each transition. */
  readonly witnesses = new Map<AnyTransitionDefinition, Position<P>>();
  readonly #definition: WorldDefinition<P>;
  readonly #invariant: (world: WorldState<P>, before: WorldState<P>) => void;

  constructor(
    definition: WorldDefinition<P>,
    invariant: (world: WorldState<P>, before: WorldState<P>) => void,
  ) {
    this.#definition = definition;
    this.#invariant = invariant;
  }

  /** Returns how many situations there are. */
  explore({ setUp = [], moves, abstract, limit = DEFAULT_LIMIT }: Walk<P>) {
    const records = new Map<string, string>();
    let start: Position<P> = {
      records,
      elapsedMs: 0,
      world: worldStateOf(this.#definition, restore(this.#definition, records), 0, []),
      taken: [],
    };
    for (const move of setUp)
      start = this.#advance(start, typeof move === 'function' ? move(start.world) : move);

    const logic = { transition: (position: Position<P>, { move }: any) => this.#advance(position, move) };
    const situations = getAdjacencyMap<any, any, unknown>(logic as any, {
      fromState: start,
      events: ({ world }) => moves(world).map((move, index) => ({ type: String(index), move })),
      serializeEvent: ({ type }) => type,
      serializeState: ({ world }) => JSON.stringify([abstract(world)]),
      limit,
    });
    return Object.keys(situations).length;
  }

  #advance(parent: Position<P>, move: Move<P>) {
    const timer = 'wake' in move ? earliestTimer(parent.world.actor(move.wake)?.timers ?? {}) : undefined;
    const waitMs = move.afterMs ?? Math.max(0, (timer?.dueMs ?? 0) - parent.world.nowMs);
    const elapsedMs = parent.elapsedMs + waitMs;
    const replica = restore(this.#definition, parent.records);
    const times = { wallMs: START_WALL_MS + elapsedMs, nowMs: nowMsOf(this.#definition, elapsedMs) };
    const turn = new Turn(replica, { cause: 'walk', seed: move.seed ?? 1, ...times });
    const position: Position<P> = {
      ...parent,
      records: new Map(parent.records),
      elapsedMs,
      parent,
      move,
      taken: [],
    };

    const stopWatching = watchTransitions((transition) => position.taken.push(transition));
    try {
      play(turn, move);
      position.world = worldStateOf(this.#definition, replica, elapsedMs, turn.facts);
      this.#invariant(position.world, parent.world);
    } catch (error) {
      const moves = pathTo(position).map((step) => JSON.stringify(step.move).slice(0, 300));
      (error as Error).message += `\nafter these moves:\n${moves.join('\n')}`;
      throw error;
    } finally {
      stopWatching();
    }

    for (const write of turn.writes) {
      if (write.type !== 'record') continue;
      if (write.text === undefined) position.records.delete(write.key);
      else position.records.set(write.key, write.text);
    }
    for (const taken of position.taken) if (!this.witnesses.has(taken)) this.witnesses.set(taken, position);
    return position;
  }
}
