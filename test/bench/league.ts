import { setTimeout as sleep } from 'node:timers/promises';
import { GUILD } from '../../machines/civ/guild/types.ts';
import { civ } from '../../machines/civ/index.ts';
import { startStandin } from '../../src/trial/standin/standin.ts';
import { callerOf, importGames, madeUpGames, setUp, tell } from '../games/civ/site/history.ts';
import { onSchedule, percentile, report, reportAtMost, timeMs, until, usageOf } from './measure.ts';
import type { Stage } from './stage.ts';

const SERVERS = 1000;
const PRESSES_PER_SECOND = 200;
const PRESSING_SECONDS = 20;
const JOINS_EACH = (PRESSES_PER_SECOND * PRESSING_SECONDS) / SERVERS;
/** Time for the process to load the league, which it does unasked. */
const PRELOAD_MS = 5000;
export const GAMES = 20_000;

export async function openDiscord(stage: Stage) {
  const discord = await startStandin({ rateLimits: false });
  stage.defer(() => discord.stop());
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_CLIENT_SECRET: discord.clientSecret,
  };

  async function openGuild(members: number) {
    const guild = discord.createGuild();
    const channel = guild.createChannel('games');
    const people = Array.from({ length: members }, (_, index) => guild.join(`Member ${index}`));
    const world = stage.app.runtime.world(civ, guild.id);
    await setUp(world, { gatheringChannelId: channel.id, historyChannelId: channel.id });
    return { guild, channel, people, world };
  }

  /** 400 members, the first of whom has played the most. */
  async function openOldGuild() {
    const old = await openGuild(400);
    await importGames(old.world, old.people, madeUpGames(old.people, GAMES, Date.now()));
    old.world.queue.unload();
    globalThis.gc?.();
    return old;
  }

  return { discord, env, openGuild, openOldGuild };
}

export async function presses(stage: Stage) {
  const { discord, env, openGuild } = await openDiscord(stage);
  const servers = [];
  for (let server = 0; server < SERVERS; server++) {
    const { channel, people, world } = await openGuild(1 + JOINS_EACH);
    await tell(world, GUILD, {
      type: 'createGame',
      by: callerOf(people[0]!),
      gameId: '1',
      mode: 'FFA',
      gameType: 'Patch',
    });
    servers.push({ channel, visitors: people.slice(1), world });
  }
  const { pid } = await stage.start(env);
  await discord.ready();
  const all = servers;
  await until(() => all.every(({ channel }) => channel.messages.length > 0));

  // Players only join, so a card that shows fewer than before has been overwritten by an older one.
  const seated = new Map<string, number>();
  let stepsBack = 0;
  let lastChangeMs = 0;
  discord.state.on('dispatch', ({ name, guild, data }: any) => {
    if (name !== 'MESSAGE_UPDATE') return;
    const [before, after] = [
      seated.get(guild.id) ?? 1,
      Number(/(\d)\/6/.exec(data.embeds[0].description)![1]),
    ];
    if (after < before) stepsBack++;
    if (after !== before) lastChangeMs = performance.now();
    seated.set(guild.id, after);
  });

  let lastPressMs = 0;
  const press = (index: number) => {
    const { channel, visitors } = all[index % SERVERS]!;
    lastPressMs = performance.now();
    return visitors[Math.floor(index / SERVERS)]!.press(channel.messages[0]!, 'Join | Leave');
  };
  const cpuSeconds = () => [pid, process.pid, stage.redis.pid].map((each) => usageOf(each).cpuSeconds);
  const before = cpuSeconds();
  const outcomes = await onSchedule(
    1000 / PRESSES_PER_SECOND,
    (index) => index < PRESSES_PER_SECOND * PRESSING_SECONDS,
    press,
  );
  const acksMs = outcomes.map(({ ackMs }) => ackMs);
  report('Acknowledgement, p50', percentile(acksMs, 0.5), 'ms');
  reportAtMost('Acknowledgement, p99', percentile(acksMs, 0.99), 'ms', 50);
  report('  after the first 5 s', percentile(acksMs.slice(5 * PRESSES_PER_SECOND), 0.99), 'ms');
  const [troupeMs, standinMs, redisMs] = cpuSeconds().map(
    (after, at) => (1000 * (after - before[at]!)) / acksMs.length,
  );
  report('  CPU for each', troupeMs!, 'ms');
  report('  and of the stand-in', standinMs!, 'ms');
  report('  and of Redis', redisMs!, 'ms');
  for (const { world } of all) await until(async () => (await world.outbox.pending()).length === 0);
  report('Every card current for good, after the last press', (lastChangeMs - lastPressMs) / 1000, 's');
  report('The outbox empty, after the last press', (performance.now() - lastPressMs) / 1000, 's');
  report('Cards that went back for a moment', stepsBack, '');
  reportAtMost(
    'Cards left stale',
    SERVERS - [...seated.values()].filter((count) => count > JOINS_EACH).length,
    '',
    0,
  );
}

export async function statistics(stage: Stage) {
  const { discord, env, openGuild, openOldGuild } = await openDiscord(stage);
  const [young, old] = [await openGuild(2), await openOldGuild()];
  await importGames(young.world, young.people, madeUpGames(young.people, 1, Date.now()));
  await stage.start(env);
  await discord.ready();
  await sleep(PRELOAD_MS);

  async function ask({ channel, people }: typeof old, members: number) {
    const timesMs = { season: [] as number[], allTime: [] as number[] };
    for (const member of people.slice(0, members)) {
      let card: any;
      timesMs.season.push(
        await timeMs(async () => (card = await (await member.run(channel, 'stats show')).answer('Rank'))),
      );
      timesMs.allTime.push(await timeMs(async () => (await member.choose(card, 'All time')).answer()));
    }
    return timesMs;
  }

  report("The process's first command, in a league of one game", (await ask(young, 1)).season[0]!, 'ms');
  const timesMs = await ask(old, 100);
  reportAtMost('First card of the large league', timesMs.season[0]!, 'ms', 50);
  reportAtMost('Season card, from command to answer, p99', percentile(timesMs.season, 0.99), 'ms', 50);
  reportAtMost('All-time card, from press to answer, p99', percentile(timesMs.allTime, 0.99), 'ms', 50);
}
