import type { App } from '../../platform/app.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import type { Condition } from '../../platform/health.ts';
import { LEASE_MS, type Meta } from '../../runtime/store/store.ts';

/** A holder that has died leaves its name behind, so only a recent commit counts as a sign of life. */
function conditionOf({ holder, clock }: Meta, nowMs: number): Condition {
  if (!holder || !clock || nowMs - clock.atMs > LEASE_MS)
    return { isOk: false, detail: 'no process holds it' };
  const [place = '', pid] = holder.split(' ');
  const pace = clock.rate > 0 ? 'running' : 'stopped';
  return { isOk: true, detail: `clock ${pace}, held by process ${pid} on ${place.split('/')[0]}` };
}

/** Each world's holder, which may be any process. */
export async function readHolders(app: App, games: Game[]): Promise<[name: string, Condition][]> {
  const holders = (await app.runtime.worlds())
    .filter(({ definition }) => definition.clock === 'own')
    .map(async (world): Promise<[string, Condition]> => [
      `${gameOf(games, world)?.worldNoun ?? 'world'}:${world.id}`,
      conditionOf(await app.store.meta(world.id), app.now()),
    ]);
  return Promise.all(holders);
}
