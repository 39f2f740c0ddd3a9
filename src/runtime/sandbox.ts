import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { Dice } from '../../machines/kit/dice.ts';
import type { Protocol } from '../../machines/kit/protocol.ts';
import type { Environment } from './environment.ts';
import { Lease } from './lease.ts';
import { Runtime } from './runtime.ts';
import { MemoryStore } from './store/memory-store.ts';
import type { Store } from './store/store.ts';
import type { World } from './world.ts';

const DEFAULT_START_MS = Date.UTC(2026, 0, 1);

export interface SandboxOptions {
  seed: number;
  /** The wall clock's first reading. A world's own clock starts at 0. */
  startMs?: number;
  /** In memory unless one is given. */
  store?: Store;
}

/** One world on the real runtime, in memory and on virtual time. The same seed plays the same game. */
export class Sandbox<P extends Protocol> {
  readonly world: World<P>;
  /** Every fact so far. Empty it in a long run. */
  readonly facts: P['fact'][] = [];
  readonly #store: Store;
  #lease: Lease<P> | undefined;
  #wallMs: number;
  #timerErrors: unknown[] = [];

  /** A world with its own clock is held, and running at rate 1. */
  static async open<P extends Protocol>(
    definition: WorldDefinition<P>,
    options: SandboxOptions,
  ): Promise<Sandbox<P>> {
    const sandbox = new Sandbox(definition, options);
    if (definition.clock === 'own')
      sandbox.#lease = await Lease.claim(sandbox.world, sandbox.#store, 'sandbox');
    await sandbox.setRate(1);
    return sandbox;
  }

  private constructor(
    definition: WorldDefinition<P>,
    { seed, store, startMs = DEFAULT_START_MS }: SandboxOptions,
  ) {
    const dice = new Dice(seed);
    let serial = 0;
    const environment: Environment = {
      now: () => this.#wallMs,
      seed: () => dice.bits(),
      uniqueId: () => String(++serial),
      sleep: async () => {},
      longestStrideMs: Infinity,
    };
    this.#wallMs = startMs;
    this.#store = store ?? new MemoryStore(environment.now);
    const runtime = new Runtime({ store: this.#store, definitions: [definition], environment });
    runtime.events.on('failure', ({ cause, error }) => {
      if (cause === 'timer' || cause === 'broadcast') this.#timerErrors.push(error);
    });
    this.world = runtime.world(definition, 'sandbox');
    this.world.onFact((fact) => this.facts.push(fact));
  }

  get wallMs(): number {
    return this.#wallMs;
  }

  async setRate(rate: number): Promise<void> {
    await this.#lease?.setRate(rate);
  }

  /** Lets wall time pass. Each timer fires at its deadline, broadcasts arrive, and what they throw is thrown. */
  async advance(durationMs: number): Promise<void> {
    const { timekeeper } = this.world;
    const endMs = this.#wallMs + durationMs;
    for (;;) {
      const wakeMs = await timekeeper.nextWakeMs();
      if (wakeMs === undefined || wakeMs > endMs) break;
      this.#wallMs = Math.max(this.#wallMs, wakeMs);
      await timekeeper.fireDue();
      await timekeeper.idle();
      if (this.#timerErrors.length > 0) throw this.#timerErrors.splice(0)[0];
    }
    this.#wallMs = endMs;
  }

  /** Lets wall time pass as it does for a frozen process: nothing fires. */
  freeze(durationMs: number): void {
    this.#wallMs += durationMs;
  }

  /** Takes everything out of the outbox, as a courier would. */
  async deliveries(): Promise<P['delivery'][]> {
    const made: P['delivery'][] = [];
    for (const key of await this.world.outbox.due()) {
      await this.world.outbox.deliver(key, async (_, delivery) => void made.push(delivery));
    }
    return made;
  }
}
