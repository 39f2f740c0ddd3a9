import { setTimeout as sleep } from 'node:timers/promises';
import { REST, type InternalRequest } from 'discord.js';
import { Bucket } from '../rate-limit.ts';

/** A little under Discord's 50 a second, so that discord.js seldom has to step in. */
export const PACE = { size: 10, perSecond: 45 };

/**
 * Spreads a backlog evenly. Left to itself, discord.js lets a whole second's requests go at once,
 * and presses then wait behind them to be acknowledged.
 */
export class PacedRest extends REST {
  readonly #bucket = new Bucket(PACE);

  override async request(options: InternalRequest): Promise<unknown> {
    const waitMs = this.#bucket.waitMs();
    this.#bucket.spend(1);
    if (waitMs > 0) await sleep(waitMs);
    return super.request(options);
  }
}
