/**
 * The parts of /readyz that ask whether the work gets done. A process answers for the work that it has taken on,
 * so a dead worker does not take the site down with it.
 */
import type { App } from '../platform/app.ts';
import { conditionOf } from '../platform/health.ts';
import {
  arrearsOf,
  describeLate,
  describeStuck,
  describeUnknown,
  describeUnreadable,
  TIMER_OVERDUE_MS,
  type Arrears,
} from '../runtime/arrears.ts';
import { UnknownTimerError } from '../runtime/errors.ts';
import { describeUnknownState } from '../runtime/machine-check.ts';
import type { Courier } from '../runtime/outbox.ts';
import { missingRights } from '../runtime/redis/rights.ts';
import type { Service } from '../runtime/service.ts';
import type { World } from '../runtime/world.ts';

/** Anyone may ask /readyz, and an answer costs a few reads for each world. */
const ANSWER_LIFE_MS = 1000;
/** A shorter wait for Redis is a reconnection. */
const WAITING_TOO_LONG_MS = 2000;
const COMPLAIN_EVERY_MS = 60_000;
/** A timer that fails is tried each minute, so after this it is gone or another process meets it. */
const FAILED_TIMER_MEMORY_MS = 150_000;

type Reasons = () => Promise<string[]>;
type Part = [name: string, whenWell: string, Reasons];

/** For every server: its rights, the worlds that it has open, and the timers of those that it holds. */
export function watchWorlds(app: App): Service {
  const { runtime } = app;
  const held = (): World[] => runtime.openWorlds().filter(({ queue }) => queue.holder);
  const rights = shared(app, () => missingRights(app.redis, app.namespace));
  const troubles = shared(app, async () =>
    runtime.openWorlds().flatMap((world) => troubleOf(world, app.now())),
  );
  const timers = shared(app, async () => (await arrearsOf(held(), app.now())).flatMap(latenessOf));
  const unknownGames: Reasons = async () => (await runtime.unknownWorlds()).map(describeUnknown);

  // Lateness can wait, since a server that has been down begins by catching up.
  complain(app, [rights, unknownGames]);
  return watch(
    app,
    [
      ['rights', 'has all that it needs', rights],
      ['worlds', 'no read or write has failed', troubles],
      ['timers', 'none is overdue', timers],
      ['machines', 'know all that is stored', unknownToMachines(app)],
    ],
    unknownGames,
  );
}

/** For a process that serves jobs: the timers of the wall clock, and the deliveries that it has a courier for. */
export function watchJobs(app: App, couriers: Map<string, Courier>): Service {
  const arrears = shared(app, async () => arrearsOf(await app.runtime.worlds(), app.now()));
  const timers: Reasons = async () =>
    (await arrears()).filter(({ world }) => world.definition.clock === 'wall').flatMap(latenessOf);
  const stuck = async (hasCourier: boolean): Promise<string[]> =>
    (await arrears())
      .filter((each) => each.stuck.length > 0 && couriers.has(each.world.definition.name) === hasCourier)
      .map(describeStuck);

  return watch(
    app,
    [
      ['timers', 'none is overdue', timers],
      ['outbox', 'nothing is stuck', () => stuck(true)],
    ],
    () => stuck(false),
  );
}

/** Every reason is logged from time to time, along with `beyondReach`: work that this process cannot take on. */
function watch(app: App, parts: Part[], beyondReach: Reasons): Service {
  const removers = parts.map(([name, whenWell, reasons]) =>
    app.health.add(name, async () => conditionOf(await reasons(), whenWell)),
  );
  const all = [...parts.map(([, , reasons]) => reasons), beyondReach];
  const complaining = setInterval(() => complain(app, all), COMPLAIN_EVERY_MS).unref();
  return {
    async stop() {
      clearInterval(complaining);
      for (const remove of removers) remove();
    },
  };
}

function complain({ log }: App, all: Reasons[]): void {
  const complaints = all.map(async (reasons) => {
    const { isOk, detail } = conditionOf(await reasons(), '');
    if (!isOk) log.error(`Work is held up: ${detail}`);
  });
  // A Redis that does not answer has a complaint of its own.
  void Promise.allSettled(complaints);
}

/** What a release renamed without a migration. A state is seen as its world loads, and a timer when it is due. */
function unknownToMachines(app: App): Reasons {
  const timers = new Map<string, { reason: string; metMs: number }>();
  app.runtime.events.on('failure', ({ worldId, error }) => {
    if (error instanceof UnknownTimerError)
      timers.set(worldId, { reason: `${worldId}: ${error.message}`, metMs: app.now() });
  });
  return shared(app, async () => [
    ...app.runtime.openWorlds().flatMap(unknownStatesOf),
    ...[...timers.values()].flatMap(({ reason, metMs }) =>
      Math.abs(app.now() - metMs) < FAILED_TIMER_MEMORY_MS ? reason : [],
    ),
  ]);
}

function unknownStatesOf(world: World): string[] {
  const states = world.queue.unknownStates();
  if (states.length > 0) lookAgain(world);
  return states.map((state) => `${world.id}: ${describeUnknownState(state)}`);
}

/** No traffic reaches an unready process, so nothing else would see that the world has been mended. */
function lookAgain(world: World): void {
  if (world.backlog === 0) world.read(() => {}).catch(() => {});
}

function latenessOf(arrears: Arrears): string[] {
  if (arrears.error) return [describeUnreadable(arrears)];
  return arrears.lateMs > TIMER_OVERDUE_MS ? [describeLate(arrears)] : [];
}

function troubleOf(world: World, nowMs: number): string[] {
  const { wait, damage } = world.queue.trouble;
  if (wait && nowMs - wait.sinceMs > WAITING_TOO_LONG_MS)
    return [`${world.id} is waiting for Redis: ${wait.reason}`];
  if (!damage) return [];
  lookAgain(world);
  return [`${world.id}: ${damage}`];
}

/** Those who ask at about the same time share one answer. A failure is not kept. */
function shared<T>(app: App, ask: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  let answeredMs: number | undefined;
  return () => {
    const isStale = answeredMs !== undefined && Math.abs(app.now() - answeredMs) >= ANSWER_LIFE_MS;
    if (answer && !isStale) return answer;
    answeredMs = undefined;
    answer = ask();
    answer.then(
      () => (answeredMs = app.now()),
      () => (answer = undefined),
    );
    return answer;
  };
}
