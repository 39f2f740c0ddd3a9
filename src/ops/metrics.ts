import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { App } from '../platform/app.ts';
import { readBackupStatus } from '../platform/backup/status.ts';
import { arrearsOf, type Arrears } from '../runtime/arrears.ts';
import { DELIVERIES_QUEUE, TIMERS_QUEUE } from '../runtime/dispatcher.ts';
import { within } from '../runtime/patience.ts';

type Sample<Label extends string> = [labels: Record<Label, string>, value: number];

const SCRAPE_TIMEOUT_MS = 3000;
/** Each sample of the event loop's lag wakes a process that would otherwise be asleep. */
const LAG_SAMPLE_MS = 250;
const COMMIT_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const LATENESS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30, 300];

const registries = new WeakMap<App, Registry>();

/** Series are labelled by game and not by world, so their number is the same for one server and for a thousand. */
export function metricsOf(app: App): Registry {
  let registry = registries.get(app);
  if (!registry) {
    registry = new Registry();
    registries.set(app, registry);
    collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: LAG_SAMPLE_MS });
    countEvents(app, registry);
    gaugeBacklogs(app, registry);
  }
  return registry;
}

function countEvents({ runtime }: App, registry: Registry): void {
  const shared = { labelNames: ['game'], registers: [registry] };
  const games = runtime.definitions.map(({ name }) => name);
  const counter = (name: string, help: string): Counter => {
    const metric = new Counter({ name, help, ...shared });
    for (const game of games) metric.inc({ game }, 0);
    return metric;
  };
  const histogram = (name: string, help: string, buckets: number[]): Histogram => {
    const metric = new Histogram({ name, help, buckets, ...shared });
    for (const game of games) metric.zero({ game });
    return metric;
  };

  const turns = counter('troupe_turns_total', 'Turns that this process ran.');
  const failures = counter('troupe_failed_turns_total', 'Turns that threw, and were dropped.');
  const conflicts = counter(
    'troupe_conflicts_total',
    'Commits that lost a race to another process, and ran again.',
  );
  const outages = counter('troupe_store_errors_total', 'Calls to Redis that failed, and were tried again.');
  const commits = histogram(
    'troupe_commit_duration_seconds',
    'How long Redis took over a commit.',
    COMMIT_BUCKETS,
  );
  const lateness = histogram('troupe_timer_lateness_seconds', 'How late a timer fired.', LATENESS_BUCKETS);

  runtime.events
    .on('turns', ({ game, count }) => turns.inc({ game }, count))
    .on('failure', ({ game }) => failures.inc({ game }))
    .on('conflict', ({ game }) => conflicts.inc({ game }))
    .on('outage', ({ game }) => outages.inc({ game }))
    .on('commit', ({ game, durationMs }) => commits.observe({ game }, durationMs / 1000))
    .on('timer', ({ game, latenessMs }) => lateness.observe({ game }, latenessMs / 1000));
}

function gaugeBacklogs(app: App, registry: Registry): void {
  const { runtime, store, queues, health } = app;
  /** A figure that cannot be had now is left out, so that nobody takes an old one for the truth. */
  function gauge<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
    measure: () => Promise<Sample<Label>[]>,
  ): void {
    const metric: Gauge<Label> = new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      async collect() {
        const samples = await within(SCRAPE_TIMEOUT_MS, measure()).catch(() => []);
        metric.reset();
        for (const [labels, value] of samples) metric.inc(labels, value);
      },
    });
  }
  const zeros = runtime.definitions.map(({ name }): Sample<'game'> => [{ game: name }, 0]);

  gauge('troupe_turn_backlog', 'Turns waiting in this process.', ['game'], async () => [
    ...zeros,
    ...runtime
      .openWorlds()
      .map(({ definition, backlog }): Sample<'game'> => [{ game: definition.name }, backlog]),
  ]);

  gauge('troupe_outbox_backlog', 'Deliveries not yet made, in all worlds.', ['game'], async () => {
    const samples = [...(await store.worlds())].map(async ([id, game]): Promise<Sample<'game'>> => [
      { game },
      (await store.outbox(id)).length,
    ]);
    return [...zeros, ...(await Promise.all(samples))];
  });

  // The gauges of one scrape share a survey.
  const survey = async (): Promise<Arrears[]> => arrearsOf(await runtime.worlds(), app.now());
  let surveying: Promise<Arrears[]> | undefined;
  const arrears = (): Promise<Arrears[]> =>
    (surveying ??= within(SCRAPE_TIMEOUT_MS, survey()).finally(() => (surveying = undefined)));
  const byGame = (measure: (worlds: Arrears[]) => number) => async (): Promise<Sample<'game'>[]> => {
    const all = await arrears();
    return zeros.map(([labels]) => [
      labels,
      measure(all.filter(({ world }) => world.definition.name === labels.game)),
    ]);
  };

  gauge(
    'troupe_timer_overdue_seconds',
    'How long the earliest timer that has not fired has been due.',
    ['game'],
    byGame((worlds) => worlds.reduce((most, { lateMs }) => Math.max(most, lateMs), 0) / 1000),
  );
  gauge(
    'troupe_stuck_deliveries',
    'Deliveries that have waited for a minute, though no recipient turned them down.',
    ['game'],
    byGame((worlds) => worlds.flatMap(({ stuck }) => stuck).length),
  );
  gauge(
    'troupe_refused_deliveries',
    'Deliveries that their recipient turns down.',
    ['game'],
    byGame((worlds) => worlds.flatMap(({ refused }) => refused).length),
  );
  gauge('troupe_unknown_worlds', 'Stored worlds of a game that this release does not have.', [], async () => [
    [{}, (await runtime.unknownWorlds()).length],
  ]);

  gauge('troupe_jobs', 'Jobs in the shared queues.', ['queue', 'state'], async () => {
    const samples = [TIMERS_QUEUE, DELIVERIES_QUEUE].map(async (queue) => {
      const counts = await queues.queue(queue).getJobCounts('waiting', 'active', 'delayed');
      return Object.entries(counts).map(([state, count]): Sample<'queue' | 'state'> => [
        { queue, state },
        count,
      ]);
    });
    return (await Promise.all(samples)).flat();
  });

  gauge(
    'troupe_last_good_backup_timestamp_seconds',
    'When the last good backup in BACKUP_DIR was made. 0 if none is on record.',
    [],
    async () => [[{}, ((await readBackupStatus(app)).lastGoodMs ?? 0) / 1000]],
  );
  gauge('troupe_backups_failing', 'Whether the last scheduled backup failed.', [], async () => [
    [{}, (await readBackupStatus(app)).failure ? 1 : 0],
  ]);

  gauge('troupe_ready', 'Whether each part that /readyz asks about is well.', ['part'], async () =>
    Object.entries((await health.report()).parts).map(([part, { isOk }]) => [{ part }, Number(isOk)]),
  );
}
