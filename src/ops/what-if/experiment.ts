import { setImmediate as pause } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { EventObject, StateValue } from 'xstate';
import type { WorldDefinition } from '../../../machines/kit/definition.ts';
import { refusalIn, type Effect } from '../../../machines/kit/effects.ts';
import { splitAddress, type Address } from '../../../machines/kit/protocol.ts';
import { timerNotes } from '../../runtime/effect-notes.ts';
import { eventName } from '../../runtime/event-name.ts';
import { changesBetween } from '../../runtime/history.ts';
import { Replica } from '../../runtime/replica.ts';
import type { Actor, Step } from '../../runtime/step.ts';
import { Turn } from '../../runtime/turn.ts';
import { describeChanges, type FieldChange } from '../inspect/steps.ts';
import type { Copy } from './copies.ts';
import { withVerdicts, type Verdict } from './verdicts.ts';

/** A typed event may hold a number that no gateway would let through, and this process has games to serve. */
const MAX_TURN_MS = 2000;
const BROADCAST_PAGE = 250;

/** One actor's part in a turn. */
export interface TriedStep {
  address: Address;
  name: string;
  verdicts: Verdict[];
  before: StateValue | undefined;
  after: StateValue;
  changes: FieldChange[];
  refused: string | undefined;
  effects: Effect[];
  /** Those that were set or moved, in ms from now, and those that were stopped. */
  timers: { name: string; inMs: number | undefined }[];
}

/** The runtime's own turns, played on a private copy of a world that has no store to write to. */
export class Experiment {
  readonly replica: Replica;
  /** The actor that is watched. */
  readonly address: Address;
  /** As of its latest step, which may have been its last. */
  actor: Actor | undefined;
  /** Those of the latest move. */
  steps: TriedStep[] = [];
  nowMs: number;
  moveCount = 0;
  readonly #wallOffsetMs: number;
  #seed: number;
  #turn: Turn | undefined;
  #verdicts: (Verdict & { visit: Turn['visit'] })[] = [];

  static async on(
    definition: WorldDefinition,
    copy: Copy,
    address: Address,
    seed: number,
  ): Promise<Experiment> {
    const experiment = new Experiment(definition, copy, address, seed);
    for (const page of copy.pages) {
      experiment.replica.load(page);
      await pause();
    }
    experiment.actor = experiment.replica.get(address);
    return experiment;
  }

  private constructor(definition: WorldDefinition, { nowMs, wallMs }: Copy, address: Address, seed: number) {
    this.replica = new Replica(
      withVerdicts(definition, (verdict) => this.#verdicts.push({ ...verdict, visit: this.#turn?.visit })),
    );
    this.address = address;
    this.nowMs = nowMs;
    this.#wallOffsetMs = wallMs - nowMs;
    // Spread, so that one experiment's second turn does not roll as the next one's first.
    this.#seed = seed << 8;
  }

  get hasEnded(): boolean {
    return this.replica.text(this.address) === undefined;
  }

  create(input: unknown): Promise<void> {
    return this.#move((turn) => turn.create(this.address, input));
  }

  post(event: EventObject, to = this.address): Promise<void> {
    return this.#move((turn) => turn.post(to, event));
  }

  /** Fires the actor's timers up to then. Another actor's fire when a letter reaches it. */
  waitUntil(dueMs: number): Promise<void> {
    this.nowMs = Math.max(this.nowMs, dueMs);
    return this.#move((turn) => turn.wake(this.address));
  }

  async #move(work: (turn: Turn) => void): Promise<void> {
    this.steps = [];
    this.moveCount++;
    this.#play(work);
    for (let next; (next = this.replica.broadcasts.pending[0]);)
      await this.#broadcast(next.kind, next.number);
    await pause();
  }

  /** It reaches everyone, but only the watched actor's steps are kept. */
  async #broadcast(kind: string, number: number): Promise<void> {
    const receivers = this.replica.addresses().filter((address) => splitAddress(address).kind === kind);
    const earlier = this.steps.length;
    for (let from = 0; from < receivers.length; from += BROADCAST_PAGE) {
      this.#play((turn) => receivers.slice(from, from + BROADCAST_PAGE).forEach((to) => turn.hear(to)));
      this.steps = this.steps.filter(({ address }, index) => index < earlier || address === this.address);
      await pause();
    }
    this.#play((turn) => turn.retireBroadcasts(number));
  }

  #play(work: (turn: Turn) => void): void {
    const { replica, nowMs } = this;
    const arrival = { cause: 'what if', nowMs, wallMs: nowMs + this.#wallOffsetMs, seed: this.#seed++ };
    const turn = (this.#turn = new Turn(replica, arrival));
    turn.onStep = (address, step) => this.#note(turn, address, step);
    runInNewContext('play()', { play: () => work(turn) }, { timeout: MAX_TURN_MS });
    replica.confirm(replica.meta);
  }

  #note({ visit }: Turn, address: Address, { actor, effects }: Step): void {
    const before = this.replica.get(address);
    // XState may ask a guard more than once.
    const verdicts = new Map(
      this.#verdicts.filter((each) => each.visit === visit).map((each) => [each.rule, each.holds]),
    );
    this.#verdicts = [];
    const timers = timerNotes(visit?.event.type ?? '', before?.timers ?? {}, actor.timers, this.nowMs);
    this.steps.push({
      address,
      name: eventName(visit?.event.type ?? ''),
      verdicts: [...verdicts].map(([rule, holds]) => ({ rule, holds })),
      before: before?.value,
      after: actor.value,
      changes: describeChanges(changesBetween(before?.context, actor.context)),
      refused: refusalIn(effects),
      effects,
      timers: timers.map(([, name, inMs]) => ({ name, inMs })),
    });
    if (address === this.address) this.actor = actor;
  }
}
