import { once } from 'node:events';
import type { WorldDefinition } from '../machines/kit/definition.ts';
import type { Protocol } from '../machines/kit/protocol.ts';
import type { Backend } from '../src/runtime/backend.ts';
import { timerQueueOf } from '../src/runtime/dispatcher.ts';
import { WorldBusyError } from '../src/runtime/errors.ts';
import { Lease } from '../src/runtime/lease.ts';
import { pause, waitAtMost, within } from '../src/runtime/patience.ts';
import { messageOf } from '../src/runtime/problem.ts';
import type { Service } from '../src/runtime/service.ts';
import { isKnownDead, newHolderName } from './holder-name.ts';
import { serveTimers } from './timers.ts';

const CLAIM_EVERY_MS = 1000;
const PULSE_EVERY_MS = 3000;
/** A holder that cannot reach Redis for this long steps down, in case a standby can. */
const STEP_DOWN_AFTER_MS = 60_000;
const PARTING_GRACE_MS = 2000;

/** Stands by for a world's lease. Whenever this process has it, the world's timers and `duty` run here. */
export function holdWorld<P extends Protocol>(
  backend: Backend,
  definition: WorldDefinition<P>,
  worldId: string,
  duty: (lease: Lease<P>) => Promise<Service>,
): Service & { isHeldElsewhere(): boolean } {
  const { store, log } = backend;
  const world = backend.runtime.world(definition, worldId);
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  let isHeldElsewhere = false;

  async function hold(lease: Lease<P>): Promise<void> {
    const timers = serveTimers(backend, timerQueueOf(world), { concurrency: 1 });
    void keepPulsing(lease);
    try {
      const service = await duty(lease);
      await Promise.race([lease.ended, stopped]);
      if (lease.isOver) log.warn({ worldId }, 'This process lost the lease, and is standing by');
      await service.stop();
    } finally {
      await Promise.all([timers.stop(), waitAtMost(PARTING_GRACE_MS, lease.setRate(0))]);
      lease.end();
    }
  }

  async function tryToHold(): Promise<void> {
    // A standby loads the world ahead of time, and the runtime keeps that copy fresh.
    if (!world.queue.isLoaded) await Promise.race([world.read(() => {}), stopped]);
    if (stopping.signal.aborted) return;
    const name = newHolderName();
    const { holder } = await store.meta(worldId);
    const lease = await Lease.claim(world, store, name, holder && isKnownDead(holder) ? holder : undefined);
    isHeldElsewhere = !lease;
    if (!lease) return;
    await hold(lease).finally(() => waitAtMost(PARTING_GRACE_MS, store.release(worldId, name)));
  }

  async function standBy(): Promise<void> {
    let lastComplaint = '';
    while (!stopping.signal.aborted) {
      await tryToHold().catch((error: unknown) => {
        if (messageOf(error) !== lastComplaint)
          log.warn({ worldId }, `Cannot hold the world: ${messageOf(error)}`);
        lastComplaint = messageOf(error);
      });
      await pause(CLAIM_EVERY_MS, stopping.signal);
    }
  }

  const standing = standBy();
  return {
    isHeldElsewhere: () => isHeldElsewhere,
    async stop() {
      stopping.abort();
      await standing;
    },
  };
}

/** Each pulse also sets the alarm again if its job was lost. */
async function keepPulsing(lease: Lease): Promise<void> {
  const over = new AbortController();
  void lease.ended.then(() => over.abort());
  while (!lease.isOver) {
    await within(STEP_DOWN_AFTER_MS, lease.pulse()).catch((error: unknown) => {
      // A full queue is commits on their way, which renew the lease too.
      if (!(error instanceof WorldBusyError)) lease.end();
    });
    await pause(PULSE_EVERY_MS, over.signal);
  }
}
