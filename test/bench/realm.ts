import { setTimeout as sleep } from 'node:timers/promises';
import { FATE, REALM } from '../../machines/idlerpg/protocol.ts';
import { Dice } from '../../machines/kit/dice.ts';
import { BROADCASTS_KEY } from '../../src/runtime/broadcasts.ts';
import { nameOf, openChannel, populate } from './channel.ts';
import {
  onSchedule,
  percentile,
  report,
  reportAtLeast,
  reportAtMost,
  timeMs,
  until,
  usageOf,
} from './measure.ts';
import type { Stage } from './stage.ts';

/** V8 spends the first half minute compiling, and shrinks its heap at some time in the first minute. */
const SETTLE_SECONDS = 30;
const QUIET_SECONDS = 60;
const BURSTS = 5;
const BURST = 100_000;

interface Targets {
  startS?: number;
  cpuPercent?: number;
  memoryMiB?: number;
  whoamiMs?: number;
}

export async function realm(stage: Stage, players: number, targets: Targets) {
  await populate(stage, players);
  const channel = await openChannel(stage, players);
  const startMs = performance.now();
  const { pid } = await stage.start(channel.env);
  await until(channel.joins);
  await channel.whoamiMs(players - 1);
  reportAtMost('Start to first answer', (performance.now() - startMs) / 1000, 's', targets.startS);

  await sleep(SETTLE_SECONDS * 1000);
  const [before, redisBefore] = [usageOf(pid), usageOf(stage.redis.pid)];
  await sleep(QUIET_SECONDS * 1000);
  const [after, redisAfter] = [usageOf(pid), usageOf(stage.redis.pid)];
  const percent = (seconds: number) => (100 * seconds) / QUIET_SECONDS;
  reportAtMost(
    'CPU when nobody talks',
    percent(after.cpuSeconds - before.cpuSeconds),
    '%',
    targets.cpuPercent,
  );
  report('  and of Redis', percent(redisAfter.cpuSeconds - redisBefore.cpuSeconds), '%');
  reportAtMost('Memory when quiet', after.memoryMiB, 'MiB', targets.memoryMiB);
  report('  and of Redis', redisAfter.memoryMiB, 'MiB');

  const ask = (index: number) => channel.whoamiMs((index * 97) % players);
  const answersMs = await onSchedule(20, (index) => index < 500, ask);
  reportAtMost('WHOAMI, p99', percentile(answersMs, 0.99), 'ms', targets.whoamiMs);

  const dice = new Dice(7);
  const rates = [];
  const [calm, redisCalm] = [usageOf(pid), usageOf(stage.redis.pid)];
  for (let burst = 0; burst < BURSTS; burst++) {
    const chatter = Array.from({ length: BURST }, () => channel.chatter(dice.between(1, players - 1)));
    rates.push((BURST / (await channel.whoamiMs(0, chatter))) * 1000);
  }
  const [busy, redisBusy] = [usageOf(pid), usageOf(stage.redis.pid)];
  const eachUs = (seconds: number) => (1e6 * seconds) / (BURSTS * BURST);
  reportAtLeast('Channel messages, each durable, median burst', percentile(rates, 0.5), '/s', 10_000);
  report('  the slowest', Math.min(...rates), '/s');
  report('  CPU for each', eachUs(busy.cpuSeconds - calm.cpuSeconds), 'µs');
  report('  and of Redis', eachUs(redisBusy.cpuSeconds - redisCalm.cpuSeconds), 'µs');
  report('  memory straight afterwards', busy.memoryMiB, 'MiB');
}

const CROWD = 100_000;
const CLIMBERS = 1000;
const FIRST_LEVEL_UP_MS = 10_000;
const LEVEL_UP_GAP_MS = 20;

export async function upheavals(stage: Stage) {
  const dueMsOf = (climber: number) => FIRST_LEVEL_UP_MS + climber * LEVEL_UP_GAP_MS;
  const climbing = (index: number) => (index < CLIMBERS ? { wait: dueMsOf(index) / 1000 } : {});
  const world = await populate(stage, CROWD, climbing);
  const channel = await openChannel(stage, CROWD);
  const told = Array.from({ length: CLIMBERS }, (_, climber) => channel.hears(climber, 'You find'));
  await stage.start(channel.env);
  const toldMs = await Promise.all(told);
  const { atMs, readingMs } = (await stage.app.store.meta('main')).clock!;
  const latenessMs = toldMs.map((wallMs, climber) => wallMs - (atMs - readingMs + dueMsOf(climber)));
  reportAtMost('Level-up told after its deadline, 50 a second, p99', percentile(latenessMs, 0.99), 'ms', 100);

  async function askWhileItSpreads(what: string) {
    world.queue.unload();
    globalThis.gc?.();
    const pending = async () =>
      JSON.parse((await stage.app.redis.hget('troupe:{main}:records', BROADCASTS_KEY)) ?? '{}').pending
        ?.length;
    await until(pending);
    let isSpreading = true;
    const spread = timeMs(() => until(async () => !(await pending()))).finally(() => (isSpreading = false));
    const answersMs = await onSchedule(
      20,
      () => isSpreading,
      (index) => channel.whoamiMs(CROWD - 1 - index),
    );
    reportAtMost(`WHOAMI during ${what}, p99`, percentile(answersMs, 0.99), 'ms', 100);
    report('  which reached everyone in', (await spread) / 1000, 's');
  }

  await world.submit({ to: FATE, event: { type: 'war' } }, { cause: 'bench' });
  await askWhileItSpreads('a war');

  const { quest } = await world.read(({ view }) => ({ quest: view.quest }));
  if (!quest) {
    const begun = {
      names: [1, 2, 3, 4].map(nameOf),
      tale: { variant: 0 },
      goal: { kind: 'vigil', secondsLeft: 9999 },
    } as const;
    await world.submit(
      { to: REALM, event: { type: 'importScenery', digest: 'bench', litter: [], quest: begun } as never },
      { cause: 'bench' },
    );
  }
  const quester = await world.read(({ view }) => view.online().find((id) => view.isQuesting(id))!);
  channel.send([
    channel.chatter(Number((await world.read(({ view }) => view.entry(quester)!.name)).slice(1))),
  ]);
  await askWhileItSpreads('a failed quest');
}

export async function takeover(stage: Stage) {
  await populate(stage, CROWD);
  const channel = await openChannel(stage, CROWD);
  const holder = await stage.start(channel.env, ['--roles', 'irc']);
  await until(channel.joins);
  await stage.start(channel.env, ['--roles', 'irc']);
  await sleep(10_000);

  // The worst case: a holder that falls silent just after it renewed its lease, and cannot be seen to be dead.
  await channel.whoamiMs(0, [channel.chatter(1)]);
  holder.kill('SIGSTOP');
  stage.defer(() => holder.kill('SIGKILL'));
  const takeoverMs = await timeMs(() => until(() => channel.joins() > 1).then(() => channel.whoamiMs(0)));
  reportAtMost("From a frozen holder to the standby's first answer", takeoverMs / 1000, 's', 15);
}
