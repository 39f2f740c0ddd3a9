import type { JobsOptions } from 'bullmq';
import type { Runtime } from './runtime.ts';
import type { World } from './world.ts';

export const TIMERS_QUEUE = 'timers';
export const DELIVERIES_QUEUE = 'deliveries';

/** A later deadline gets its job from a sweep, or from the job before it. */
const HORIZON_MS = 4 * 60 * 60 * 1000;
/** A held world's alarm that has not rung this long after its time is taken for lost. */
const ALARM_GRACE_MS = 2000;

export interface AlarmJob {
  game: string;
  worldId: string;
  wakeMs: number;
}

export interface DeliveryJob {
  game: string;
  worldId: string;
  key: string;
}

/** Worlds on the wall clock share a queue that any process serves. A held world's own is served by its holder. */
export function timerQueueOf({ id, definition }: World): string {
  // The name is stored, and known to operators.
  return definition.clock === 'own' ? `realm-${id}` : TIMERS_QUEUE;
}

/** Tells whether the job was added, and never throws. */
export type AddJob = (queue: string, job: AlarmJob | DeliveryJob, options: JobsOptions) => Promise<boolean>;

/**
 * Decides which jobs a world needs. A job is only a wake-up call: the truth is in the world's deadlines and
 * outbox, so a job may be late, doubled or lost.
 */
export class Dispatcher {
  readonly #add: AddJob;
  readonly #now: () => number;
  /** The earliest alarm that this process has set in each world. */
  readonly #alarms = new WeakMap<World, number>();

  constructor(runtime: Runtime, add: AddJob, now: () => number) {
    this.#add = add;
    this.#now = now;
    runtime.events.on('commit', ({ game, worldId, nextDueMs, outboxKeys }) => {
      const world = runtime.worldOf(game, worldId);
      if (!world) return;
      void this.#arm(world, world.timekeeper.wallTimeOf(nextDueMs));
      for (const key of outboxKeys) void this.dispatch(world, key);
    });
  }

  /** Sets the world's alarm from its stored deadlines, whatever this process believes it has set. */
  async rearm(world: World, notBeforeMs = 0): Promise<void> {
    this.#alarms.delete(world);
    const wakeMs = await world.timekeeper.nextWakeMs();
    if (wakeMs !== undefined) await this.#arm(world, Math.max(wakeMs, notBeforeMs));
  }

  /** One job at a time works on a key. If the key is written again meanwhile, one more follows it. */
  async dispatch(world: World, key: string): Promise<void> {
    const job: DeliveryJob = { game: world.definition.name, worldId: world.id, key };
    await this.#add(DELIVERIES_QUEUE, job, {
      deduplication: { id: `${world.id}/${key}`, keepLastIfActive: true },
      attempts: 4,
      backoff: { type: 'exponential', delay: 500 },
    });
  }

  /** One job serves a whole world: it fires all that is due, then sets the next. So an earlier one will do. */
  async #arm(world: World, dueWallMs: number | undefined): Promise<void> {
    const nowMs = this.#now();
    if (dueWallMs === undefined || dueWallMs > nowMs + HORIZON_MS) return;
    const wakeMs = Math.max(dueWallMs, nowMs);
    const armedMs = this.#alarms.get(world) ?? Infinity;
    // A shared alarm may have rung in another process, which this one would not know.
    const isShared = world.definition.clock === 'wall';
    const graceMs = isShared ? 0 : ALARM_GRACE_MS;
    if (armedMs <= wakeMs && armedMs > nowMs - graceMs) return;
    this.#alarms.set(world, wakeMs);
    const job: AlarmJob = { game: world.definition.name, worldId: world.id, wakeMs };
    // While no worker runs, each commit and sweep finds the world overdue. One job stands for them all.
    const options =
      isShared && wakeMs === nowMs
        ? { deduplication: { id: world.id, keepLastIfActive: true } }
        : { jobId: `wake-${world.id}-${wakeMs}`, delay: wakeMs - nowMs };
    if (!(await this.#add(timerQueueOf(world), job, options))) this.#alarms.delete(world);
  }
}
