/** The golden worlds, restored afresh for each test, with seeded dice and a clock that only the test moves. */
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { civ } from '../../machines/civ/index.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt } from '../../machines/idlerpg/protocol.ts';
import { createCourier } from '../../src/games/civ/discord/courier.ts';
import { restore } from '../../src/platform/backup/restore.ts';
import { realEnvironment } from '../../src/runtime/environment.ts';
import { Lease } from '../../src/runtime/lease.ts';
import { openTestApp } from '../support/app.ts';
import { startRedis } from '../support/redis.ts';
import { startRecordedDiscord } from './discord.ts';
import { FIRST } from './files.ts';

export const LEAGUES = {
  english: '1586546847252480010',
  ukrainian: '1586546847256674387',
  notSetUp: '1586546847260868719',
};

export function useGoldenWorlds({ path, recordedMs } = FIRST) {
  let redis;
  beforeAll(async () => {
    redis = await startRedis();
  });
  afterAll(() => redis.stop());

  async function restored(env = {}) {
    await redis.flush();
    let seed = 0;
    vi.spyOn(realEnvironment, 'seed').mockImplementation(() => ++seed);
    const clock = { nowMs: recordedMs };
    const app = await openTestApp({ REDIS_URL: redis.url, ...env }, { now: () => clock.nowMs });
    onTestFinished(() => app.close());
    await restore(app, path);
    return { app, clock };
  }

  return {
    restored,
    openRealm: async (id) => realmIn(await restored(), id),
    openLeague: async (id = LEAGUES.english) => {
      const discord = await startRecordedDiscord();
      onTestFinished(() => discord.stop());
      return leagueIn(await restored(discord.env), discord, id);
    },
  };
}

async function fireDue({ timekeeper }) {
  while ((await timekeeper.fireDue()).hasMore);
  await timekeeper.idle();
}

async function realmIn({ app, clock }, id) {
  const world = app.runtime.world(idlerpg, id);
  const lease = (await Lease.claim(world, app.store, 'test'))!;
  const facts: object[] = [];
  world.onFact((fact) => facts.push(fact));
  const read = (reader) => world.read(({ view, nowMs }) => reader(view, nowMs));
  const idOf = (name) => read((view) => (view.byName(name) ?? view.deleted(name)).id);
  const post = async (to, event) => (await lease.submit({ to, event } as never, { cause: 'test' })).facts;

  return {
    world,
    read,
    post,
    send: async (name, event) => post(playerAt(await idOf(name)), event),
    ledger: async (name) => world.log(playerAt(await idOf(name)), 'ledger'),
    async profile(name) {
      const playerId = await idOf(name);
      return read((view, nowMs) => view.profile(playerId, nowMs));
    },
    /** Returns what was told meanwhile. It all passes in one millisecond, so the lease never runs out. */
    async wait(seconds) {
      facts.length = 0;
      await lease.setRate(seconds * 1000);
      clock.nowMs++;
      await lease.setRate(0);
      await fireDue(world);
      return [...facts];
    },
  };
}

function leagueIn({ app, clock }, discord, id) {
  const world = app.runtime.world(civ, id);
  const guild = discord.guilds.find((each) => each.id === id);
  const courier = createCourier(app);
  const member = (name) => guild.members.find((each) => each.name === name);
  const channel = (name) => guild.channels.find((each) => each.name.split(' ')[0] === name);

  return {
    app,
    discord,
    world,
    member,
    /** A game's thread goes by the game's number. */
    channel,
    texts: (name) => channel(name).messages.map(({ text }) => text),
    read: (reader) => world.read(({ view }) => reader(view)),
    async wait(seconds) {
      clock.nowMs += seconds * 1000;
      discord.advance(seconds * 1000);
      await fireDue(world);
    },
    async deliver() {
      for (const key of await world.outbox.due()) await world.outbox.deliver(key, courier);
    },
  };
}
