import { civ } from '../../machines/civ/index.ts';
import { Client } from '../games/civ/site/client.ts';
import { setUp } from '../games/civ/site/history.ts';
import { percentile, report, reportAtMost, timeMs, until, usageOf } from './measure.ts';
import type { Stage } from './stage.ts';

const WARM_UP_VISITS = 100;
const VISITS = 400;

/** Loading a league scans its records, so Redis's count of scans tells whether any was loaded. */
async function scansOf({ app }: Stage) {
  return Number(/cmdstat_hscan:calls=(\d+)/.exec(await app.redis.info('commandstats'))?.[1] ?? 0);
}

async function visitWith(stage: Stage, leagues: number) {
  for (let index = 0; index < leagues; index++) {
    await setUp(stage.app.runtime.world(civ, String(1000 + index)), { name: `League ${index}` });
  }
  const scansBefore = await scansOf(stage);
  const site = await stage.start({}, ['--roles', 'web']);
  const client = new Client(site.url);
  const visit = async () => (await client.request('/')).text.includes('League 9');
  await until(() => visit().catch(() => false));

  for (let index = 0; index < WARM_UP_VISITS; index++) await visit();

  const { cpuSeconds } = usageOf(site.pid);
  const timesMs = [];
  for (let index = 0; index < VISITS; index++) timesMs.push(await timeMs(visit));
  const cpuMs = ((usageOf(site.pid).cpuSeconds - cpuSeconds) * 1000) / VISITS;
  report(`With ${leagues.toLocaleString('en')} public leagues, p50`, percentile(timesMs, 0.5), 'ms');
  report('  CPU for a visit', cpuMs, 'ms');
  reportAtMost('  Leagues loaded', (await scansOf(stage)) - scansBefore, '', 0);
  site.kill('SIGTERM');
  await site.exited;
  return cpuMs;
}

export async function homePage(stage: Stage) {
  const [fewMs, manyMs] = [await visitWith(stage, 10), await visitWith(stage, 1000)];
  reportAtMost('CPU for a visit with 1,000, against 10', manyMs / fewMs, '×', 1.2);
}
