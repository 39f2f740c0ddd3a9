import type { CivDelivery } from '../../machines/civ/protocol.ts';
import { TIMERS_QUEUE, type AddJob, type AlarmJob, type DeliveryJob } from '../../src/runtime/dispatcher.ts';
import { answerAlarm } from '../../workers/timers.ts';
import type { Process } from './process.ts';
import type { Simulation } from './simulation.ts';

/** BullMQ at its worst: jobs come late, twice, or not at all. */
export class Jobs {
  /** What Discord shows of each game. */
  readonly cards = new Map<string, string | undefined>();
  readonly #sim: Simulation;
  readonly #alarmIds = new Set<string | undefined>();
  readonly #deliveries = new Map<string, Promise<void>>();

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  readonly add: AddJob = async (queue, job, { delay = 0, jobId }) => {
    const { weather, timeline, dice } = this.#sim;
    if (weather.strikes('droppedJob') || (jobId && this.#alarmIds.has(jobId))) return true;
    this.#alarmIds.add(jobId);
    for (let copies = weather.strikes('doubledJob') ? 2 : 1; copies > 0; copies--) {
      const latenessMs = weather.strikes('lateJob') ? dice.below(20_000) : 1;
      timeline.after(delay + latenessMs, () => {
        this.#alarmIds.delete(jobId);
        if ('key' in job) this.#deliverInTurn(job);
        else this.#wake(queue, job);
      });
    }
    return true;
  };

  #wake(queue: string, job: AlarmJob) {
    const worker = this.#sim.pickProcess(({ lease }) => queue === TIMERS_QUEUE || lease !== undefined);
    if (worker) answerAlarm(worker, job).catch(() => {});
  }

  /** BullMQ's de-duplication lets one job at a time work on a key. */
  #deliverInTurn({ key }: DeliveryJob) {
    const deliver = async () => {
      const worker = this.#sim.pickProcess();
      const courier = (_: string, delivery: CivDelivery) => this.#draw(worker!, delivery);
      if (worker)
        await Promise.race([worker.league.outbox.deliver(key, courier).catch(() => {}), worker.died]);
    };
    this.#deliveries.set(key, (this.#deliveries.get(key) ?? Promise.resolve()).then(deliver));
  }

  async #draw(worker: Process, delivery: CivDelivery) {
    if (this.#sim.weather.strikes('failedDelivery')) throw new Error('Discord answered 500');
    if (delivery.type !== 'game') return;
    const card = await worker.league.read(({ view }) => cardOf(view.game(delivery.gameId)));
    await worker.sleep(this.#sim.dice.between(20, 400));
    this.cards.set(delivery.gameId, card);
  }
}

export function cardOf(game: { status: string; seats: unknown; result: unknown } | undefined) {
  return game && JSON.stringify([game.status, game.seats, game.result]);
}
