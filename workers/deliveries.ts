import type { Backend } from '../src/runtime/backend.ts';
import { DELIVERIES_QUEUE, type DeliveryJob } from '../src/runtime/dispatcher.ts';
import type { Courier } from '../src/runtime/outbox.ts';
import { messageOf } from '../src/runtime/problem.ts';
import type { Service } from '../src/runtime/service.ts';
import { serve, type ServeOptions } from './serve.ts';

/** Hands outbox entries to their game's courier. BullMQ retries a failure for a few seconds, and the sweep after that. */
export function serveDeliveries(
  backend: Backend,
  couriers: Map<string, Courier>,
  options: ServeOptions,
): Service {
  return serve<DeliveryJob>(backend, DELIVERIES_QUEUE, options, async ({ game, worldId, key }) => {
    const world = backend.runtime.worldOf(game, worldId);
    const courier =
      couriers.get(game) ?? (() => Promise.reject(new Error(`${game} has no courier in this process`)));
    try {
      if (world && !(await world.outbox.deliver(key, courier))) await backend.dispatcher.dispatch(world, key);
    } catch (error) {
      backend.log.warn({ worldId, key }, `A delivery failed, and will be tried again: ${messageOf(error)}`);
      throw error;
    }
  });
}
