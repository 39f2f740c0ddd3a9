import { civ } from '../../machines/civ/index.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { REALM, type IdleRpg } from '../../machines/idlerpg/protocol.ts';
import { DEFAULT_SETTINGS } from '../../machines/idlerpg/settings.ts';
import { Dispatcher } from '../../src/runtime/dispatcher.ts';
import { realEnvironment } from '../../src/runtime/environment.ts';
import { Lease } from '../../src/runtime/lease.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { LEASE_MS, type Store } from '../../src/runtime/store/store.ts';
import { DEFAULT_SWEEP_EVERY_MS, sweep } from '../../workers/sweep.ts';
import type { Simulation } from './simulation.ts';

export const SPEED = 60;
const SETTINGS = { ...DEFAULT_SETTINGS, speed: SPEED, npcs: 3 };
const never = new Promise<never>(() => {});

/** One Troupe process: the real runtime and dispatcher, at the far end of a bad network. */
export class Process {
  readonly runtime: Runtime;
  readonly dispatcher: Dispatcher;
  readonly realm;
  readonly league;
  readonly died: Promise<void>;
  lease: Lease<IdleRpg> | undefined;
  isDead = false;
  readonly #sim: Simulation;
  readonly #store: Store;
  #die!: () => void;
  #thawMs = 0;
  #lastArrivalMs = 0;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.#store = this.#remoteStore();
    this.died = new Promise((resolve) => (this.#die = resolve));
    const now = () => sim.timeline.nowMs;
    const chance = { seed: () => sim.dice.bits(), uniqueId: () => sim.nextId() };
    const environment = {
      ...realEnvironment,
      ...chance,
      now,
      sleep: (delayMs: number) => this.sleep(delayMs),
    };
    this.runtime = new Runtime({ store: this.#store, definitions: [idlerpg, civ], environment });
    this.dispatcher = new Dispatcher(this.runtime, (...job) => sim.jobs.add(...job), now);
    this.realm = this.runtime.world(idlerpg, 'realm');
    this.league = this.runtime.world(civ, 'league');
    this.realm.onFact((fact) => sim.witness.hear(fact));
    this.league.onFact((fact) => sim.witness.hear(fact));
    this.runtime.events.on('failure', ({ error }) =>
      sim.witness.violations.push(`a turn threw: ${String(error)}`),
    );
    void this.#repeat(1000, () => this.#holdRealm());
    void this.#repeat(DEFAULT_SWEEP_EVERY_MS, () => sweep(this));
  }

  get isAwake() {
    return !this.isDead && this.#thawMs <= this.#sim.timeline.nowMs;
  }

  kill() {
    this.isDead = true;
    this.#die();
  }

  /** Never ends in a dead process, and ends late in a frozen one. */
  async sleep(delayMs: number) {
    const { timeline } = this.#sim;
    await timeline.sleep(delayMs);
    while (this.#thawMs > timeline.nowMs) await timeline.sleep(this.#thawMs - timeline.nowMs);
    if (this.isDead) await never;
  }

  async #repeat(everyMs: number, work: () => Promise<void>) {
    for (;;) {
      await work().catch(() => {});
      await this.sleep(everyMs);
    }
  }

  async #holdRealm() {
    const lease = await Lease.claim(this.realm, this.#store, this.#sim.nextId());
    if (!lease) return;
    try {
      await lease.submit(
        {
          to: REALM,
          event: { type: 'connected', settings: { ...SETTINGS, season: this.#sim.seasonLimits } },
        },
        { cause: 'the bot' },
      );
      await lease.setRate(SPEED);
      this.lease = lease;
      for (;;) await this.sleep(3000).then(() => lease.pulse());
    } finally {
      this.lease = undefined;
      lease.end();
    }
  }

  #remoteStore() {
    const call = (method: string, args: unknown[]) => this.#call(method, args);
    const { store } = this.#sim;
    async function* scan(worldId: string) {
      await call('meta', [worldId]);
      yield* store.scan(worldId);
    }
    const get = (_: unknown, method: string) =>
      method === 'scan' ? scan : (...args: unknown[]) => call(method, args);
    return new Proxy({}, { get }) as Store;
  }

  /** Requests reach the store in order, as on one connection. One that has left outlives its sender. */
  async #call(method: string, args: unknown[]) {
    const { timeline, weather, dice, store } = this.#sim;
    const isCommit = method === 'commit';
    if (isCommit && weather.strikes('crashBeforeCommit')) this.kill();
    if (this.isDead) await never;
    if (weather.strikes('freeze')) this.#thawMs = timeline.nowMs + dice.between(LEASE_MS, 2 * LEASE_MS);
    this.#lastArrivalMs = Math.max(this.#lastArrivalMs, this.#thawMs, timeline.nowMs + dice.between(1, 15));
    await timeline.sleep(this.#lastArrivalMs - timeline.nowMs);
    if (weather.strikes('lostRequest')) return this.#disconnect();

    const reply = await (store as any)[method](...args);
    if (isCommit && weather.strikes('crashAfterCommit')) this.kill();
    if (weather.strikes(isCommit ? 'lostCommitReply' : 'lostReply')) return this.#disconnect();
    await this.sleep(1);
    return reply;
  }

  async #disconnect() {
    await this.sleep(this.#sim.dice.between(1, 300));
    throw new Error('Connection is closed.');
  }
}
