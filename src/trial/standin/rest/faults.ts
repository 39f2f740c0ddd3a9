import { EventEmitter, once } from 'node:events';
import type { Call } from './call.ts';
import { tooManyRequests } from './rate-limits.ts';

export interface Match {
  method?: string;
  path?: RegExp;
}

export interface HeldRequest {
  arrived: Promise<unknown>;
  /** Lets it go on, as if Discord had only been slow. */
  release(): void;
  /** Cuts its connection. */
  drop(): void;
}

/** Decides a request's fate. With no response, the connection is cut. */
type Interference = (proceed: () => Promise<Response>) => Promise<Response | undefined>;

/** Trouble arranged in advance, each for the next requests that match it. */
export class Faults {
  #pending: { match: Match; times: number; interfere: Interference }[] = [];
  readonly #held = new Set<HeldRequest>();

  fail(match: Match, { status = 500, code = 0, times = 1 } = {}): void {
    const interfere: Interference = async () =>
      Response.json({ code, message: `${status}: injected` }, { status });
    this.#pending.push({ match, times, interfere });
  }

  rateLimit(match: Match, { retryAfterMs = 100, times = 1, cause = {} } = {}): Pick<HeldRequest, 'arrived'> {
    const signals = new EventEmitter();
    const interfere: Interference = async () => {
      signals.emit('arrived');
      return tooManyRequests(retryAfterMs, { cause });
    };
    this.#pending.push({ match, times, interfere });
    return { arrived: once(signals, 'arrived') };
  }

  /** The request takes effect, but its sender never hears so. */
  loseAnswer(match: Match, { times = 1 } = {}): void {
    this.#pending.push({ match, times, interfere: (proceed) => proceed().then(() => undefined) });
  }

  /** Keeps one request waiting: before it takes effect or, if `applied`, after. */
  hold(match: Match, { applied = false } = {}): HeldRequest {
    const signals = new EventEmitter();
    const verdict = once(signals, 'verdict');
    const held: HeldRequest = {
      arrived: once(signals, 'arrived'),
      release: () => signals.emit('verdict', true),
      drop: () => signals.emit('verdict', false),
    };
    const interfere: Interference = async (proceed) => {
      const response = applied ? await proceed() : undefined;
      signals.emit('arrived');
      const [released] = await verdict;
      this.#held.delete(held);
      return released ? (response ?? proceed()) : undefined;
    };
    this.#held.add(held);
    this.#pending.push({ match, times: 1, interfere });
    return held;
  }

  /** Forgets the faults to come, and drops the requests being held. */
  clear(): void {
    this.#pending = [];
    for (const held of this.#held) held.drop();
    this.#held.clear();
  }

  apply({ method, path }: Call, proceed: () => Promise<Response>): Promise<Response | undefined> {
    const fault = this.#pending.find(
      ({ match }) => (match.method ?? method) === method && (match.path?.test(path) ?? true),
    );
    if (!fault) return proceed();
    if (--fault.times <= 0) this.#pending = this.#pending.filter((other) => other !== fault);
    return fault.interfere(proceed);
  }
}
