import type { APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import type { State } from '../model/state.ts';

const DAILY_LOGINS = 1000;
const DAY_MS = 24 * 60 * 60_000;

/** The logins that a bot has left today. One too many costs it its token. */
export class LoginAllowance {
  isTokenReset = false;
  readonly #state: State;
  #remaining = DAILY_LOGINS;
  #renewsMs: number;

  constructor(state: State) {
    this.#state = state;
    this.#renewsMs = state.now() + DAY_MS;
  }

  get limit(): APIGatewaySessionStartLimit {
    if (this.#renewsMs <= this.#state.now()) this.set(DAILY_LOGINS, DAY_MS);
    const reset_after = this.#renewsMs - this.#state.now();
    return { total: DAILY_LOGINS, remaining: this.#remaining, reset_after, max_concurrency: 16 };
  }

  set(remaining: number, forMs: number): void {
    this.#remaining = remaining;
    this.#renewsMs = this.#state.now() + forMs;
  }

  /** Tells whether the login may go ahead. */
  spend(): boolean {
    if (this.limit.remaining === 0) this.isTokenReset = true;
    else this.#remaining--;
    return !this.isTokenReset;
  }
}
