import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { beforeAll, expect, vi, type TestContext } from 'vitest';
import { OPERATOR, type RealmRequest } from '../../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../../machines/idlerpg/index.ts';
import { REALM } from '../../../../../machines/idlerpg/protocol.ts';
import type { RealmSettingsInput } from '../../../../../src/games/idlerpg/settings/realm.ts';
import { openTestApp } from '../../../../support/app.ts';
import { PASSWORD, User } from '../../../../support/irc/user.ts';
import { PATIENCE } from '../../../../support/irc/wire.ts';
import { startRedis } from '../../../../support/redis.ts';
import { startRole } from '../../../../support/roles.ts';
import { scratchDir } from '../../../../support/scratch.ts';

export type Settings = Partial<RealmSettingsInput> & { places?: Record<string, object> };
export type Realm = Awaited<ReturnType<typeof launchRealm>>;

interface Ground {
  redisUrl: string;
  port: number;
  onTestFinished: TestContext['onTestFinished'];
}

const DUMP_SCRIPT = `
  local reads = {
    string = {'GET'}, hash = {'HGETALL'}, set = {'SMEMBERS'},
    list = {'LRANGE', 0, -1}, zset = {'ZRANGE', 0, -1}, stream = {'XRANGE', '-', '+'},
  }
  local all = {}
  for _, key in ipairs(redis.call('KEYS', '*')) do
    local read = reads[redis.call('TYPE', key).ok]
    all[key] = redis.call(read[1], key, unpack(read, 2))
  end
  return cjson.encode(all)`;

let realms = 0;

/** The real IRC role with a realm, a channel and a nick of its own, so that tests can share servers. */
export async function launchRealm({ redisUrl, port, onTestFinished }: Ground, settings: Settings = {}) {
  const id = `realm${++realms}`;
  const place = { port, channel: settings.channel ?? `#${id}`, bot: settings.nick ?? `Bot${realms}` };
  const cwd = scratchDir();
  const configure = (changes: Settings) => {
    const servers = [`irc://127.0.0.1:${port}`];
    const table = {
      servers,
      channel: place.channel,
      nick: place.bot,
      linesPerSecond: 0,
      ...settings,
      ...changes,
    };
    writeFileSync(join(cwd, 'troupe.toml'), stringify({ realms: { [id]: table } }));
  };
  configure({});
  const app = await openTestApp({ REDIS_URL: redisUrl }, { cwd });
  const role = await startRole('irc', app);
  const world = app.runtime.world(idlerpg, id);
  const users: User[] = [];
  onTestFinished(async () => {
    await role.stop();
    for (const user of users) user.socket.destroy();
    await app.close();
  });

  const condition = async () => (await app.health.report()).parts[`irc:${id}`]!;
  const decree = (event: RealmRequest) => world.submit({ to: REALM, event }, { cause: 'test' });
  const rate = () => world.read((reading) => reading.rate);
  const connect = async (nick: string, elsewhere: number | Partial<User['place']> = port) => {
    const user = await User.connect(nick, {
      ...place,
      ...(typeof elsewhere === 'number' ? { port: elsewhere } : elsewhere),
    });
    users.push(user);
    return user;
  };
  const player = async (nick: string, elsewhere = port) => {
    const user = await (await connect(nick, elsewhere)).join();
    await user.register();
    return user;
  };
  return {
    ...place,
    app,
    cwd,
    world,
    configure,
    condition,
    rate,
    decree,
    connect,
    player,
    reports: (detail: RegExp) => eventually(async () => expect((await condition()).detail).toMatch(detail)),
    ready: () => vi.waitUntil(async () => (await condition()).detail.startsWith('in #'), PATIENCE),
    profile: (name: string) =>
      world.read(({ view, nowMs }) => {
        const entry = view.byName(name);
        return entry && view.profile(entry.id, nowMs);
      }),
    async admin(nick: string) {
      const user = await player(nick);
      await decree({ type: 'command', by: OPERATOR, order: { type: 'mkadmin', name: nick } });
      await user.ask(`LOGIN ${nick} ${PASSWORD}`, /logged in|Ти в грі/);
      return user;
    },
  };
}

/** For one file: a Redis, and realms on it that are in their channels. */
export function realmsOn(server?: () => { port: number }) {
  let redis: Awaited<ReturnType<typeof startRedis>>;
  beforeAll(async () => {
    redis = await startRedis();
    return () => redis.stop();
  });
  const launch = ({ onTestFinished }: TestContext, settings?: Settings, { port } = server!()) =>
    launchRealm({ redisUrl: redis.url, port, onTestFinished }, settings);
  const open = async (...args: Parameters<typeof launch>) => {
    const realm = await launch(...args);
    await realm.ready();
    return realm;
  };
  /** Every key in this Redis, with all that it holds. */
  const dump = async () => String(await redis.call('EVAL', DUMP_SCRIPT, 0));
  return { launch, open, dump };
}

/** Waits until a check passes. Unlike `expect.poll`, it is safe among concurrent tests. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, PATIENCE);
