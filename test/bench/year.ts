import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../machines/idlerpg/protocol.ts';
import { DEFAULT_SETTINGS } from '../../machines/idlerpg/settings.ts';
import { Dice } from '../../machines/kit/dice.ts';
import { Sandbox } from '../../src/runtime/sandbox.ts';
import { report } from './measure.ts';
import type { Stage } from './stage.ts';

const PLAYERS = 100;
const HOUR_MS = 3_600_000;
const HOURS_IN_A_MONTH = 730;

/** The real runtime and Redis on virtual time. The map moves hourly, and someone is penalised every hour. */
export async function year({ app, redis }: Stage) {
  await redis.call('CONFIG', 'SET', 'appendonly', 'no');
  const sandbox = await Sandbox.open(idlerpg, { seed: 1, store: app.store });
  const settings = { ...DEFAULT_SETTINGS, npcs: PLAYERS, speed: HOUR_MS / 1000 };
  await sandbox.world.submit({ to: REALM, event: { type: 'connected', settings } }, { cause: 'bench' });

  const dice = new Dice(1);
  for (let month = 1; month <= 12; month++) {
    for (let hour = 0; hour < HOURS_IN_A_MONTH; hour++) {
      const talker = playerAt(dice.between(1, PLAYERS));
      await sandbox.world.submit(
        { to: talker, event: { type: 'shifted', cause: 'message', seconds: 1 } },
        { cause: 'bench' },
      );
      await sandbox.advance(HOUR_MS);
      sandbox.facts.length = 0;
    }
    if (month > 1 && month % 3 !== 0) continue;
    globalThis.gc?.();
    const keys = await app.redis.keys('troupe:*');
    const sizes = await Promise.all(keys.map((key) => app.redis.call('MEMORY', 'USAGE', key, 'SAMPLES', 0)));
    report(
      `Month ${month}: in Redis`,
      sizes.reduce((sum: number, size) => sum + Number(size), 0) / 1024,
      'KiB',
    );
    report('  and on the heap', process.memoryUsage().heapUsed / 2 ** 20, 'MiB');
  }
}
