import type { Protocol } from '../../machines/kit/protocol.ts';
import type { Store } from './store/store.ts';
import type { Origin, Receipt, Submission, World } from './world.ts';

/** The time for which one process holds a world's lease, and with it the world's clock. */
export class Lease<P extends Protocol = Protocol> {
  readonly world: World<P>;
  /** Settles when the lease is over, for whatever reason. */
  readonly ended: Promise<void>;
  readonly #holder: string;

  /** Nothing, while someone else has the lease. The clock starts out stopped. */
  static async claim<P extends Protocol>(
    world: World<P>,
    store: Store,
    holder: string,
    deadHolder?: string,
  ): Promise<Lease<P> | undefined> {
    if (!(await store.acquire(world.id, holder, deadHolder))) return undefined;
    // The last holder can commit no more, so this reads the clock as it left it.
    await world.read(() => {});
    return new Lease(world, holder);
  }

  private constructor(world: World<P>, holder: string) {
    this.world = world;
    this.#holder = holder;
    world.queue.holder = holder;
    world.queue.clock.run(0);
    this.ended = new Promise((resolve) => world.queue.once('leaseLost', () => resolve()));
  }

  get isOver(): boolean {
    return this.world.queue.holder !== this.#holder;
  }

  /** Like the world's own, but it takes effect only under this lease: otherwise, LeaseLostError. */
  submit(submission: Submission<P>, origin: Origin): Promise<Receipt<P>> {
    return this.world.submit(submission, origin, this.#holder);
  }

  /** Takes effect at once, and settles when it is stored. 0 stops the clock. */
  setRate(rate: number): Promise<void> {
    if (!this.isOver) this.world.queue.clock.run(rate);
    return this.pulse();
  }

  /** Stores the clock's reading and renews the lease, as any commit does. */
  pulse(): Promise<void> {
    return this.world.queue.enqueue({
      cause: 'pulse',
      nature: 'pulse',
      holder: this.#holder,
      work: () => {},
    });
  }

  end(): void {
    this.world.queue.giveUp(this.#holder);
  }
}
