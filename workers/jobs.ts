import type { Backend } from '../src/runtime/backend.ts';
import { TIMERS_QUEUE } from '../src/runtime/dispatcher.ts';
import type { Courier } from '../src/runtime/outbox.ts';
import type { Service } from '../src/runtime/service.ts';
import { serveDeliveries } from './deliveries.ts';
import { startSweep } from './sweep.ts';
import { serveTimers } from './timers.ts';

const TIMER_CONCURRENCY = 16;
/** A delivery mostly waits, on the network or on a rate limit. */
const DELIVERY_CONCURRENCY = 64;

export interface JobsOptions {
  /** By game. Without any, this process leaves deliveries to others. */
  couriers?: Map<string, Courier>;
  sweepEveryMs?: number;
}

/** The work that any process may do for any world. */
export function startJobs(backend: Backend, { couriers, sweepEveryMs }: JobsOptions = {}): Service {
  const services = [
    startSweep(backend, sweepEveryMs),
    serveTimers(backend, TIMERS_QUEUE, { concurrency: TIMER_CONCURRENCY }),
  ];
  if (couriers?.size)
    services.push(serveDeliveries(backend, couriers, { concurrency: DELIVERY_CONCURRENCY }));
  return {
    async stop() {
      await Promise.all(services.map((service) => service.stop()));
    },
  };
}
