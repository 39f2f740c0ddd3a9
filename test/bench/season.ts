import { seasonAt } from '../../machines/idlerpg/protocol.ts';
import { BROADCASTS_KEY } from '../../src/runtime/broadcasts.ts';
import { openChannel, populate } from './channel.ts';
import { onSchedule, percentile, report, reportAtMost, timeMs, until, usageOf } from './measure.ts';
import type { Stage } from './stage.ts';

/** A season that closes by itself, backed up by the server, and then one that the operator ends. */
export async function season(stage: Stage, players: number) {
  const world = await populate(stage, players);
  const channel = await openChannel(stage, players);
  const server = await stage.start(channel.env);
  await until(channel.joins);
  await channel.whoamiMs(0);

  const isSpreading = async () =>
    JSON.parse((await stage.app.store.record('main', BROADCASTS_KEY))!).pending.length > 0;
  async function askDuring(what: string, work: () => Promise<unknown>) {
    let isWorking = true;
    const tookMs = timeMs(work).finally(() => (isWorking = false));
    const answersMs = await onSchedule(
      20,
      () => isWorking,
      (index) => channel.whoamiMs((index * 97) % players),
    );
    reportAtMost(`WHOAMI during ${what}, p99`, percentile(answersMs, 0.99), 'ms', 100);
    report('  the slowest', Math.max(...answersMs), 'ms');
    report('  all of which took', (await tookMs) / 1000, 's');
    report('  memory straight afterwards', usageOf(server.pid).memoryMiB, 'MiB');
  }

  await world.submit({ to: seasonAt(1), event: { type: 'levelReached' } }, { cause: 'bench' });
  world.queue.unload();
  globalThis.gc?.();
  await askDuring('the backup and the final table', () => until(() => world.peek(seasonAt(2))));
  await askDuring('the reset', () => until(async () => !(await isSpreading())));
  await askDuring('`troupe season end`', () => stage.run(['season', 'end', '--yes']).exited);
  if (!(await world.peek(seasonAt(3)))) throw new Error('The command ended no season');
}
