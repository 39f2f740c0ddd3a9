import { withoutSecrets } from './history.ts';
import { messageOf } from './problem.ts';
import type { OutboxEntry, Store } from './store/store.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15 * 60 * 1000;
/** What has failed for this long is given up, which is what bounds the outbox of a server that is gone. */
const DELIVERY_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

export interface StoredDelivery {
  id: string;
  wallMs: number;
  delivery: unknown;
}

export interface FailedDelivery {
  attempts: number;
  error: string;
  wallMs: number;
  retryAtMs: number;
}

export interface PendingDelivery extends StoredDelivery {
  key: string;
  failure?: FailedDelivery;
}

/** Must be safe to repeat: a crash can come between a delivery and its acknowledgement. */
export type Courier<Delivery = never> = (worldId: string, delivery: Delivery) => Promise<void>;

/** What a world has committed to deliver, and has not yet. */
export class Outbox {
  readonly #store: Store;
  readonly #worldId: string;
  readonly #now: () => number;

  constructor(store: Store, worldId: string, now: () => number) {
    this.#store = store;
    this.#worldId = worldId;
    this.#now = now;
  }

  /** Oldest first, with secrets hidden. */
  async pending(): Promise<PendingDelivery[]> {
    const entries = await this.#store.outbox(this.#worldId);
    return entries.map((entry) => withoutSecrets(open(entry))).sort((a, b) => a.wallMs - b.wallMs);
  }

  /** The keys of all but those that are waiting out a failure. */
  async due(): Promise<string[]> {
    const pending = await this.pending();
    return pending.filter(({ failure }) => (failure?.retryAtMs ?? 0) <= this.#now()).map(({ key }) => key);
  }

  /** One attempt at whatever is under the key. Tells whether that settled it. A failure is noted and thrown on. */
  async deliver(key: string, courier: Courier): Promise<boolean> {
    const entry = await this.#store.outboxEntry(this.#worldId, key);
    if (!entry) return true;
    const { delivery, wallMs, failure } = open(entry);
    try {
      await courier(this.#worldId, delivery as never);
    } catch (error) {
      const isHopeless = this.#now() - wallMs > DELIVERY_LIFE_MS;
      if (isHopeless) await this.#store.acknowledge(this.#worldId, key, entry.text);
      else await this.#store.noteFailure(this.#worldId, key, JSON.stringify(this.#failure(error, failure)));
      throw error;
    }
    return this.#store.acknowledge(this.#worldId, key, entry.text);
  }

  #failure(error: unknown, previous: FailedDelivery | undefined): FailedDelivery {
    const attempts = (previous?.attempts ?? 0) + 1;
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);
    return { attempts, error: messageOf(error), wallMs: this.#now(), retryAtMs: this.#now() + waitMs };
  }
}

function open({ key, text, failure }: OutboxEntry): PendingDelivery {
  return { key, ...(JSON.parse(text) as StoredDelivery), failure: failure && JSON.parse(failure) };
}
