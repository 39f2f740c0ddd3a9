import { describeUnknown } from '../src/runtime/arrears.ts';
import type { Backend } from '../src/runtime/backend.ts';
import { DELIVERIES_QUEUE, type DeliveryJob } from '../src/runtime/dispatcher.ts';
import { DeliveryGivenUpError } from '../src/runtime/errors.ts';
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
    try {
      if (!world) throw new Error(describeUnknown([worldId, game]));
      if (!(await world.outbox.deliver(key, couriers.get(game))))
        await backend.dispatcher.dispatch(world, key);
    } catch (error) {
      if (error instanceof DeliveryGivenUpError) return backend.log.error({ worldId, key }, error.message);
      backend.log.warn({ worldId, key }, `A delivery failed, and will be tried again: ${messageOf(error)}`);
      throw error;
    }
  });
}
