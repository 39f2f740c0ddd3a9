import { randomUUID } from 'node:crypto';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import { startWeb } from '../../../../src/cli/web.ts';
/** The real site on Redis, with a local Discord and a local Steam. */
import { games } from '../../../../src/games/index.ts';
import { freePort } from '../../../../src/platform/setup/ports.ts';
import { openTestApp } from '../../../support/app.ts';
import { startDiscord } from '../../../support/discord.ts';
import { startRedis } from '../../../support/redis.ts';
import { startSteamMock, STEAM_KEY, steamId } from '../steam/mock.ts';
import { Client } from './client.ts';
import { callerOf, setUp, tell } from './history.ts';

export async function openStage({ settings = {}, env = {} } = {}) {
  const [redis, discord, steam, port] = await Promise.all([
    startRedis(),
    startDiscord(),
    startSteamMock(),
    freePort(),
  ]);
  let skewMs = 0;
  const app = await openTestApp(
    {
      REDIS_URL: redis.url,
      PORT: port,
      STEAM_API_KEY: STEAM_KEY,
      STEAM_API_URL: steam.url,
      ...discord.env,
      ...env,
    },
    { now: () => Date.now() + skewMs },
  );
  const web = await startWeb(app, games);
  const origin = `http://127.0.0.1:${port}`;

  const guild = discord.createGuild();
  const moderators = guild.createRole('Moderators');
  const world = app.runtime.world(civ, guild.id);
  await setUp(world, { moderatorRoleId: moderators.id, ...settings });

  const people = {
    orion: guild.join('Orion', { steamId: steamId(1) }),
    vega: guild.join('Vega'),
    kai: guild.join('Kai'),
    bystander: guild.join('Lyra'),
    moderator: guild.join('Mira', { roles: [moderators] }),
  };
  const path = `/league/${guild.id}`;

  return {
    ...people,
    app,
    redis,
    discord,
    steam,
    guild,
    moderators,
    world,
    origin,
    path,
    advance: (ms) => (skewMs += ms),

    /** Logged in as the member, or a stranger without one. */
    async visit(member) {
      const client = new Client(origin);
      if (member) await client.logIn(member);
      return client;
    },

    /** Gathers and starts a game by the events that Discord would send. The first player makes the bans. */
    async startGame({
      players = [people.orion, people.vega, people.kai],
      withDraft = false,
      bans = [],
    } = {}) {
      const id = randomUUID();
      const send = (member, event) => tell(world, `game/${id}`, { by: callerOf(member), ...event });
      const [creator, ...others] = players;
      await tell(world, GUILD, {
        type: 'createGame',
        by: callerOf(creator),
        gameId: id,
        mode: 'FFA',
        gameType: 'Patch',
      });
      for (const player of others) await send(player, { type: 'toggleSeat' });
      for (const nation of bans) await send(creator, { type: 'toggleBan', nation });
      for (const player of players) await send(player, { type: 'toggleReady' });
      const [{ number }] = await send(creator, { type: 'start', withDraft });

      const state = () => world.read(({ view }) => view.game(id));
      async function pickAll() {
        const nations = ['rome', 'inca', 'siam', 'korea', 'japan', 'egypt'];
        for (const [index, seat] of (await state()).seats.entries()) {
          await send(seat, { type: 'pick', playerId: seat.id, nation: seat.options[0] ?? nations[index] });
        }
      }
      return {
        id,
        number,
        path: `${path}/games/${number}`,
        send,
        state,
        notices: () => world.read(({ view }) => view.posts(id).notices),
        pickAll,
        seatOf: async (member) => (await state()).seats.find((seat) => seat.id === member.id),
        async finish(winner = creator) {
          await pickAll();
          await send(winner, { type: 'finish', winnerId: winner.id, victory: 'science', turns: 180 });
        },
      };
    },

    async close() {
      await web.stop();
      await app.close();
      steam.stop();
      await Promise.all([redis.stop(), discord.stop()]);
    },
  };
}
