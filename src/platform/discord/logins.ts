/** Discord resets the token of a bot that logs in more than 1,000 times in a day, whatever made it. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SimpleIdentifyThrottler, type IIdentifyThrottler } from 'discord.js';
import { waitAtMost, within } from '../../runtime/patience.ts';
import type { App } from '../app.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { DiscordApi } from './api.ts';

const REMEMBERED_MS = 60 * 60_000;
/** Enough for an operator who is trying out settings. */
const PROMPT_LOGINS = 5;
const FIRST_GAP_MS = 20_000;
const LONGEST_GAP_MS = 5 * 60_000;
const REDIS_PATIENCE_MS = 1000;

/** How long a shard has to wait, given when it has logged in before. */
export function backOffMs(loginsMs: number[], nowMs: number): number {
  const recent = recentOf(loginsMs, nowMs);
  if (recent.length < PROMPT_LOGINS) return 0;
  const gapMs = Math.min(FIRST_GAP_MS * 2 ** (recent.length - PROMPT_LOGINS), LONGEST_GAP_MS);
  return Math.max(0, Math.max(...recent) + gapMs - nowMs);
}

/** One in the future was noted by a clock that has since been put back. */
function recentOf(loginsMs: number[], nowMs: number): number[] {
  return loginsMs.filter((atMs) => atMs > nowMs - REMEMBERED_MS && atMs <= nowMs);
}

/** Paces each shard's logins. They are noted in Redis, so a process that keeps crashing is paced too. */
export class Logins {
  /** Why a shard is being held back, by its id. */
  readonly waits = new Map<number, string>();
  readonly #app: App;
  readonly #keyPrefix: string;
  /** What this process knows without Redis, which a login does not wait for. */
  readonly #known = new Map<number, number[]>();

  constructor(app: App, { token }: DiscordConfig) {
    this.#app = app;
    const tokenId = createHash('sha256').update(token).digest('hex').slice(0, 16);
    this.#keyPrefix = `${app.namespace}:discord-logins:${tokenId}`;
  }

  /** discord.js asks it before each login. It may fail only when aborted: after any other failure, the login goes ahead. */
  throttler(api: DiscordApi, maxConcurrency: number): IIdentifyThrottler {
    const spacing = new SimpleIdentifyThrottler(maxConcurrency);
    return {
      waitForIdentify: async (shard, signal) => {
        const earlier = await this.#recall(shard);
        await this.#wait(
          shard,
          backOffMs(earlier, this.#app.now()),
          'The bot has logged in to Discord too often.',
          signal,
        );
        await this.#wait(
          shard,
          await untilAllowedMs(api),
          'The bot has used up Discord’s logins for the day.',
          signal,
        );
        await spacing.waitForIdentify(shard, signal);
        signal.throwIfAborted();
        const nowMs = this.#app.now();
        await this.#note(shard, [...recentOf(earlier, nowMs), nowMs]);
        signal.throwIfAborted();
      },
    };
  }

  async #wait(shard: number, waitMs: number, reason: string, signal: AbortSignal): Promise<void> {
    if (waitMs <= 0) return;
    const trouble = `${reason} It will log in at ${new Date(this.#app.now() + waitMs).toISOString()}.`;
    this.#app.log.warn({ shard }, trouble);
    this.waits.set(shard, trouble);
    await sleep(waitMs, undefined, { signal }).finally(() => this.waits.delete(shard));
  }

  async #recall(shard: number): Promise<number[]> {
    const reading = this.#app.redis.get(`${this.#keyPrefix}:${shard}`);
    const stored = await within(REDIS_PATIENCE_MS, reading).catch(() => null);
    return [...new Set([...(stored?.split(' ').map(Number) ?? []), ...(this.#known.get(shard) ?? [])])];
  }

  async #note(shard: number, loginsMs: number[]): Promise<void> {
    this.#known.set(shard, loginsMs);
    const writing = this.#app.redis.set(
      `${this.#keyPrefix}:${shard}`,
      loginsMs.join(' '),
      'PX',
      REMEMBERED_MS,
    );
    await waitAtMost(REDIS_PATIENCE_MS, writing);
  }
}

/** Every shard may be asking at this moment, so there has to be a login left for each. */
async function untilAllowedMs(api: DiscordApi): Promise<number> {
  const gateway = await api.gateway().catch(() => undefined);
  if (!gateway) return 0;
  const { remaining, reset_after: resetMs } = gateway.session_start_limit;
  return remaining < gateway.shards ? resetMs : 0;
}
