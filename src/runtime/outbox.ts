import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { decodeDelivery, type StoredDelivery } from './delivery.ts';
import { DeliveryGivenUpError } from './errors.ts';
import { withoutSecrets } from './history.ts';
import { messageOf, Problem } from './problem.ts';
import type { OutboxEntry, Store } from './store/store.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15 * 60 * 1000;
/** What has failed for this long is given up, which is what bounds the outbox of a server that is gone. */
const DELIVERY_LIFE_MS = 30 * 24 * 60 * 60 * 1000;
/** About a day's worth. By a clock that is far ahead, every delivery is old and every certificate has expired. */
const LEAST_ATTEMPTS = 100;

export interface FailedDelivery {
  attempts: number;
  error: string;
  wallMs: number;
  retryAtMs: number;
  /** The recipient turned it down, which is nothing that an operator can mend. */
  isRefused?: boolean;
}

export interface PendingDelivery extends StoredDelivery {
  key: string;
  failure?: FailedDelivery;
  /** Why this release cannot read it. Such a delivery is kept, and fails each time. */
  fault?: string;
}

/**
 * Must be safe to repeat: a crash can come between a delivery and its acknowledgement. An error with an HTTP
 * `status` of 4xx, other than 401 and 429, says that this one recipient turns it down.
 */
export type Courier<Delivery = never> = (worldId: string, delivery: Delivery) => Promise<void>;

/** What a world has committed to deliver, and has not yet. */
export class Outbox {
  readonly #store: Store;
  readonly #worldId: string;
  readonly #definition: WorldDefinition;
  readonly #now: () => number;

  constructor(store: Store, worldId: string, definition: WorldDefinition, now: () => number) {
    this.#store = store;
    this.#worldId = worldId;
    this.#definition = definition;
    this.#now = now;
  }

  /** Oldest first, with secrets hidden. */
  async pending(): Promise<PendingDelivery[]> {
    const entries = await this.#store.outbox(this.#worldId);
    return entries.map((entry) => withoutSecrets(this.#open(entry))).sort((a, b) => a.wallMs - b.wallMs);
  }

  /** The keys of all but those that are waiting out a failure. */
  async due(): Promise<string[]> {
    const pending = await this.pending();
    const isWaiting = ({ failure }: PendingDelivery): boolean => {
      const waitMs = (failure?.retryAtMs ?? 0) - this.#now();
      // A longer wait was set by a clock that has since been put back.
      return waitMs > 0 && waitMs <= LONGEST_RETRY_MS;
    };
    return pending.filter((entry) => !isWaiting(entry)).map(({ key }) => key);
  }

  /**
   * One attempt at whatever is under the key. Tells whether that settled it. A failure is noted and thrown on.
   * What no courier has tried is never given up.
   */
  async deliver(key: string, courier: Courier | undefined): Promise<boolean> {
    const entry = await this.#store.outboxEntry(this.#worldId, key);
    if (!entry) return true;
    const { delivery, wallMs, failure, fault } = this.#open(entry);
    try {
      if (fault) throw new Error(fault);
      if (!courier) throw new Error(`${this.#definition.name} has no courier in this process`);
      await courier(this.#worldId, delivery as never);
    } catch (error) {
      const isHopeless =
        this.#now() - wallMs > DELIVERY_LIFE_MS && (failure?.attempts ?? 0) >= LEAST_ATTEMPTS;
      if (courier && !fault && isHopeless) {
        await this.#store.acknowledge(this.#worldId, key, entry.text);
        throw new DeliveryGivenUpError(messageOf(error));
      }
      await this.#store.noteFailure(this.#worldId, key, JSON.stringify(this.#failure(error, failure)));
      throw error;
    }
    return this.#store.acknowledge(this.#worldId, key, entry.text);
  }

  #failure(error: unknown, previous: FailedDelivery | undefined): FailedDelivery {
    const attempts = (previous?.attempts ?? 0) + 1;
    const waitMs = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);
    const wallMs = this.#now();
    return {
      attempts,
      error: messageOf(error),
      wallMs,
      retryAtMs: wallMs + waitMs,
      isRefused: isRefused(error),
    };
  }

  /** An entry that cannot be read must not hold up the others. */
  #open({ key, text, failure: note }: OutboxEntry): PendingDelivery {
    const failure = readFailure(note);
    try {
      return { key, ...decodeDelivery(this.#definition, text), failure };
    } catch (error) {
      const fault = error instanceof Problem ? error.message : 'The stored delivery cannot be read.';
      return { key, id: key, wallMs: failure?.wallMs ?? this.#now(), delivery: {}, failure, fault };
    }
  }
}

/** A note that cannot be read is as good as none: the next attempt replaces it. */
function readFailure(note: string | undefined): FailedDelivery | undefined {
  try {
    return note ? (JSON.parse(note) as FailedDelivery) : undefined;
  } catch {
    return undefined;
  }
}

function isRefused(error: unknown): boolean {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 0;
  return status >= 400 && status < 500 && status !== 401 && status !== 429;
}
