import type { Character } from '../../../../machines/idlerpg/character.ts';
import {
  MAX_IMPORTS_PER_TURN,
  OPERATOR,
  type Order,
  type PlayerRequest,
} from '../../../../machines/idlerpg/events.ts';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { stoppedClock } from '../../../../machines/idlerpg/rules/clock.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { NO_GEAR } from '../../../../machines/idlerpg/rules/items.ts';
import { levelSeconds } from '../../../../machines/idlerpg/rules/levels.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../../machines/idlerpg/settings.ts';
import { startWeb } from '../../../../src/cli/web.ts';
import { games } from '../../../../src/games/index.ts';
import type { App } from '../../../../src/platform/app.ts';
import { freePort } from '../../../../src/platform/setup/ports.ts';
import { openTestApp } from '../../../support/app.ts';
import { startRedis } from '../../../support/redis.ts';

export const OPS_TOKEN = 'a-token-for-the-tests';
export const HOST = 'home.private.example';
export const HASH = '$scrypt$not-for-any-eyes';

export type Hero = Partial<Character> & { name: string; online?: boolean; position?: Point };

const origin = { cause: 'test' };
export const identityOf = (name: string) => ({ nick: `${name}_irc`, user: 'idler', host: HOST });

function imported(
  { online = true, position = { x: 100, y: 100 }, level = 0, ...rest }: Hero,
  wallMs: number,
) {
  const character = {
    class: 'Loafer',
    level,
    clock: stoppedClock(levelSeconds(level, DEFAULT_RULES)),
    gear: NO_GEAR,
    alignment: 'neutral' as const,
    penalties: {},
    identity: identityOf(rest.name),
    createdWallMs: wallMs,
    seenWallMs: wallMs,
    ...rest,
  };
  return { character, online, position };
}

/** Plays the bot's part in one realm. */
export function realmOf(app: App, id = 'main') {
  const world = app.runtime.world(idlerpg, id);
  const send = (event: any) => world.submit({ to: REALM, event }, origin);
  return {
    world,
    send,
    connect: (settings: Partial<Settings> = {}) =>
      send({ type: 'connected', settings: { ...DEFAULT_SETTINGS, ...settings } }),
    order: (order: Order) => send({ type: 'command', by: OPERATOR, order }),
    register: (name: string, calling = 'Loafer') =>
      send({ type: 'register', name, class: calling, identity: identityOf(name), secret: HASH }),
    async admit(heroes: Hero[]) {
      for (let from = 0; from < heroes.length; from += MAX_IMPORTS_PER_TURN) {
        const characters = heroes
          .slice(from, from + MAX_IMPORTS_PER_TURN)
          .map((hero) => imported(hero, app.now()));
        await send({
          type: 'importCharacters',
          characters,
          secret: characters.map(() => HASH),
          overwrite: false,
        });
      }
    },
    play: (name: string, event: PlayerRequest) =>
      world.submit((view) => ({ to: playerAt(view.byName(name)!.id), event }), { cause: `${name}_irc` }),
  };
}

/** The real site on a port, over a real Redis. `clock.aheadMs` moves its wall clock. */
export async function startSite(env: Record<string, string> = {}) {
  const [redis, port] = await Promise.all([startRedis(), freePort()]);
  const clock = { aheadMs: 0 };
  const app = await openTestApp(
    {
      REDIS_URL: redis.url,
      PORT: port,
      OPS_TOKEN,
      IRC_URL: 'irc://:server-password@127.0.0.1:6667/idlerpg?key=channel-key',
      ...env,
    },
    { now: () => Date.now() + clock.aheadMs },
  );
  const web = await startWeb(app, games);
  const url = `http://127.0.0.1:${port}`;
  const get = (path: string, init: RequestInit = {}) => fetch(url + path, { redirect: 'manual', ...init });
  return {
    app,
    redis,
    clock,
    url,
    realm: realmOf(app),
    get,
    text: async (path: string, init?: RequestInit) => (await get(path, init)).text(),
    json: async (path: string, init?: RequestInit): Promise<any> => (await get(path, init)).json(),
    async stop() {
      await web.stop();
      await app.close();
      await redis.stop();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
