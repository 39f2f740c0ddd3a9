import { holdWorld } from '../../workers/holder.ts';
import type { Lease } from '../runtime/lease.ts';
import type { Service } from '../runtime/service.ts';
import type { App } from './app.ts';
import type { Game } from './game.ts';
import type { Condition } from './health.ts';
import type { Duty, HeldWorld } from './roles.ts';

const runInRealTime: Duty = async (_, lease) => {
  await lease.setRate(1);
  return { stop: () => Promise.resolve() };
};

/** Holds the world whenever no other process does, and reports on it in /readyz. */
export async function loadHolder(
  role: string,
  { definition, worldNoun = 'world' }: Game,
  world: HeldWorld,
): Promise<(app: App) => Service> {
  const { id } = world;
  const duty = (await world.loadDuty?.()) ?? runInRealTime;

  return (app) => {
    let held: { lease: Lease; service: Awaited<ReturnType<Duty>> } | undefined;
    const removeCheck = app.health.add(`${role}:${id}`, (): Condition => {
      if (held && !held.lease.isOver) return held.service.condition?.() ?? { isOk: true, detail: 'holding' };
      if (!app.runtime.world(definition, id).queue.isLoaded)
        return { isOk: false, detail: `loading the ${worldNoun}` };
      // Until a claim has been refused, the work may be this process's, and it is not being done.
      return holding.isHeldElsewhere()
        ? { isOk: true, detail: 'standing by' }
        : { isOk: false, detail: `taking up the ${worldNoun}` };
    });
    const holding = holdWorld(app, definition, id, async (lease) => {
      held = { lease, service: await duty(app, lease) };
      return held.service;
    });
    return { stop: () => holding.stop().finally(removeCheck) };
  };
}
