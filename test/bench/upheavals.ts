import { setTimeout as sleep } from 'node:timers/promises';
import { FATE, REALM } from '../../machines/idlerpg/protocol.ts';
import { BROADCASTS_KEY } from '../../src/runtime/broadcasts.ts';
import { nameOf, openChannel, populate } from './channel.ts';
import { onSchedule, percentile, report, reportAtMost, timeMs, until } from './measure.ts';
import type { Stage } from './stage.ts';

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
