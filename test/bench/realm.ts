/** One realm from its start to a storm of talk, with each floor timed right beside the part that it is a floor for. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Dice } from '../../machines/kit/dice.ts';
import { paths } from '../../src/games/idlerpg/site/paths.ts';
import { openChannel, populate } from './channel.ts';
import { fourImports, secondsToReadRealm, transitionsPerSecond } from './floor.ts';
import { onSchedule, percentile, report, reportAtLeast, reportAtMost, usageOf } from './measure.ts';
import type { Stage } from './stage.ts';

/** V8 is still compiling for a while after the start. */
const SETTLE_SECONDS = 15;
const QUIET_SECONDS = 15;
const BURST = 200_000;
const STARTS = 5;
const START_TIMES_FLOOR = 1.5;

interface Targets {
  messagesOfFloor?: number;
  memoryTimesFloor?: number;
  memoryMiB?: number;
  peakMiB?: number;
  cpuPercent?: number;
  whoamiMs?: number;
}

type Running = Awaited<ReturnType<typeof start>>;

export async function realm(stage: Stage, players: number, targets: Targets) {
  await populate(stage, players);
  const running = await start(stage, players, targets);
  await quiet(running, targets);
  await burst(running, targets);
}

async function timeStart(stage: Stage, players: number) {
  const channel = await openChannel(stage, players);
  const readSeconds = await secondsToReadRealm(stage, players);
  const imports = await fourImports();
  const startMs = performance.now();
  const server = await stage.start(channel.env);
  await channel.joined;
  await channel.whoamiMs(players - 1);
  const seconds = (performance.now() - startMs) / 1000;
  return { channel, server, seconds, imports, readSeconds, ratio: seconds / (imports.seconds + readSeconds) };
}

/** Reports the median of several starts, and leaves the last one running. */
async function start(stage: Stage, players: number, targets: Targets) {
  const starts = [await timeStart(stage, players)];
  while (starts.length < STARTS) {
    const { server } = starts.at(-1)!;
    server.kill('SIGTERM');
    await server.exited;
    starts.push(await timeStart(stage, players));
  }
  const { channel, server } = starts.at(-1)!;
  const { pid, url } = server;
  const { seconds, imports, readSeconds, ratio } = starts.toSorted((a, b) => a.ratio - b.ratio)[
    (STARTS - 1) / 2
  ]!;
  report('Start to first answer', seconds, 's');
  report('  floor: the four imports', imports.seconds, 's');
  report('  floor: reading and parsing every snapshot', readSeconds, 's');
  reportAtMost('  against both', ratio, '×', START_TIMES_FLOOR);

  await sleep(1000);
  const { memoryMiB } = usageOf(pid);
  reportAtMost('Memory a second later', memoryMiB, 'MiB', targets.memoryMiB);
  report('  floor: the four imports', imports.memoryMiB, 'MiB');
  reportAtMost('  against it', memoryMiB / imports.memoryMiB, '×', targets.memoryTimesFloor);
  return { players, channel, url, usage: () => ({ troupe: usageOf(pid), redis: usageOf(stage.redis.pid) }) };
}

async function quiet({ players, channel, url, usage }: Running, targets: Targets) {
  await sleep(SETTLE_SECONDS * 1000);
  const before = usage();
  await sleep(QUIET_SECONDS * 1000);
  const after = usage();
  const percent = (of: 'troupe' | 'redis') =>
    (100 * (after[of].cpuSeconds - before[of].cpuSeconds)) / QUIET_SECONDS;
  reportAtMost('CPU when nobody talks', percent('troupe'), '%', targets.cpuPercent);
  report('  and of Redis', percent('redis'), '%');
  report('Memory when quiet', after.troupe.memoryMiB, 'MiB');
  report('  and of Redis', after.redis.memoryMiB, 'MiB');
  await (await fetch(url + paths.realm('main'))).text();
  report('  once the site has had a visitor', usage().troupe.memoryMiB, 'MiB');

  const ask = (index: number) => channel.whoamiMs((index * 97) % players);
  const answersMs = await onSchedule(20, (index) => index < 500, ask);
  reportAtMost('WHOAMI, p99', percentile(answersMs, 0.99), 'ms', targets.whoamiMs);
}

async function burst({ players, channel, usage }: Running, targets: Targets) {
  const dice = new Dice(7);
  const chatter = Array.from({ length: BURST }, () => channel.chatter(dice.between(1, players - 1)));
  const floorBefore = await transitionsPerSecond();
  const before = usage();
  const rate = (BURST / (await channel.whoamiMs(0, chatter))) * 1000;
  const after = usage();
  const floor = (floorBefore + (await transitionsPerSecond())) / 2;

  const eachUs = (of: 'troupe' | 'redis') => (1e6 * (after[of].cpuSeconds - before[of].cpuSeconds)) / BURST;
  report('Channel messages, each durable', rate, '/s');
  report('  floor: XState transitions, before and after', floor, '/s');
  reportAtLeast('  against it', rate / floor, '×', targets.messagesOfFloor);
  report('  CPU for each', eachUs('troupe'), 'µs');
  report('  and of Redis', eachUs('redis'), 'µs');
  reportAtMost('Memory at its peak', after.troupe.peakMiB, 'MiB', targets.peakMiB);
}
