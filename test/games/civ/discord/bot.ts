import { afterAll, beforeAll, expect, vi } from 'vitest';
import { civ } from '../../../../machines/civ/index.ts';
import { createCourier } from '../../../../src/games/civ/discord/courier.ts';
import { leagueOnDiscord } from '../../../../src/games/civ/discord/index.ts';
import { startDiscord as startGateway } from '../../../../src/platform/discord/role.ts';
import { startJobs } from '../../../../workers/jobs.ts';
import { openTestApp } from '../../../support/app.ts';
import { startDiscord } from '../../../support/discord.ts';
import { startRedis } from '../../../support/redis.ts';

export const SITE = 'https://league.example';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

const PATIENCE = { timeout: 20_000, interval: 10 };

export const eventually = (probe) => expect.poll(probe, PATIENCE);

/** The bot between a real Redis and the stand-in, for the tests of one file. */
export function useBot(standinOptions = {}) {
  const bot = new Bot();
  beforeAll(async () => {
    [bot.redis, bot.discord] = await Promise.all([startRedis(), startDiscord(standinOptions)]);
    await bot.start();
  });
  afterAll(async () => {
    await bot.stop();
    await Promise.all([bot.discord.stop(), bot.redis.stop()]);
  });
  return bot;
}

class Bot {
  redis;
  discord;
  app;
  /** For the next start. */
  settings = {};
  #gateway;
  #jobs;
  #aheadMs = 0;

  get env() {
    return { REDIS_URL: this.redis.url, PUBLIC_URL: SITE, ...this.discord.env, ...this.settings };
  }

  async start() {
    this.app = await openTestApp(this.env, { now: () => Date.now() + this.#aheadMs });
    this.#gateway = await startGateway(this.app, [leagueOnDiscord]);
    this.startJobs();
    await vi.waitUntil(async () => (await this.app.health.report()).isOk, PATIENCE);
  }

  async stop() {
    // The restarts of a whole file would pass for a crash loop.
    for (const key of await this.app.redis.keys('*:discord-logins:*')) await this.app.redis.del(key);
    await Promise.all([this.#gateway.stop(), this.stopJobs()]);
    await this.app.close();
  }

  /** Nothing but Redis and Discord lasts through it. */
  async restart({ afterMs = 0 } = {}) {
    await this.stop();
    this.#aheadMs += afterMs;
    this.discord.advance(afterMs);
    await this.start();
  }

  startJobs() {
    this.#jobs = startJobs(this.app, {
      couriers: new Map([['civ', createCourier(this.app)]]),
      sweepEveryMs: 200,
    });
  }

  async stopJobs() {
    await this.#jobs?.stop();
    this.#jobs = undefined;
  }

  world(guild) {
    return this.app.runtime.world(civ, guild.id);
  }

  read(guild, reader) {
    return this.world(guild).read(({ view }) => reader(view));
  }

  /** Waits until Discord has been shown all that this server has committed. */
  settled(guild) {
    return eventually(() => this.world(guild).outbox.pending()).toEqual([]);
  }
}
