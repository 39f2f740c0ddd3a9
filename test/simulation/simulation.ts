/** Three processes play both games through every kind of fault, on virtual time and from one seed. */
import { createHash } from 'node:crypto';
import { GATHERING_LIFE_MS, VOTE_LIFE_MS } from '../../machines/civ/rules/limits.ts';
import { Dice } from '../../machines/kit/dice.ts';
import { MemoryStore } from '../../src/runtime/store/memory-store.ts';
import type { Commit } from '../../src/runtime/store/store.ts';
import { audit } from './audit.ts';
import { Jobs } from './jobs.ts';
import { leagueMove, realmMove } from './players.ts';
import { Process } from './process.ts';
import { limitsFor, seasonMove } from './seasons.ts';
import { PLACES, seatMove } from './seats.ts';
import { Timeline } from './timeline.ts';
import { Weather } from './weather.ts';
import { Witness } from './witness.ts';

const PROCESSES = 3;
const STORM_MS = 60_000;
const CALM_MS = 50_000;

export class Simulation {
  readonly timeline = new Timeline();
  readonly witness = new Witness();
  readonly jobs = new Jobs(this);
  readonly dice: Dice;
  readonly weather: Weather;
  readonly store: MemoryStore;
  readonly seasonLimits;
  /** Events whose sender heard of a penalty or of a game's start. */
  readonly acknowledged = new Set<string>();
  readonly #digest = createHash('sha256');
  readonly #outageMs: number;
  unanswered = 0;
  #processes: Process[] = [];
  #serial = 0;

  constructor(seed: number, Store: typeof MemoryStore) {
    this.dice = new Dice(seed);
    this.seasonLimits = limitsFor(seed);
    // Not left to the dice, which any new move shifts: a few seeds must always outlast a vote.
    this.#outageMs = seed % 3 === 0 ? GATHERING_LIFE_MS : VOTE_LIFE_MS;
    this.weather = new Weather(this.dice);
    this.store = this.#watch(new Store(() => this.timeline.nowMs));
  }

  nextId() {
    return String(++this.#serial);
  }

  pickProcess(suits: (process: Process) => boolean = () => true) {
    const candidates = this.#processes.filter((process) => process.isAwake && suits(process));
    return candidates.length > 0 ? this.dice.pick(candidates) : undefined;
  }

  /** Between the two storms everything is down for about as long as a gathering lasts, or a vote. */
  async run() {
    await this.#weatherStorm();
    for (const process of this.#processes.splice(0)) process.kill();
    await this.timeline.run(this.#outageMs - CALM_MS + this.dice.between(-10_000, 10_000));
    await this.#weatherStorm();
    await audit(this);
    const { violations, counts, seats, seasons } = this.witness;
    return {
      violations,
      counts: { ...counts, ...seats.counts, ...seasons.counts, ...this.weather.struck },
      digest: this.#digest.digest('hex'),
    };
  }

  async #weatherStorm() {
    for (let elapsedMs = 0; elapsedMs < STORM_MS + CALM_MS; elapsedMs += 1000) {
      this.weather.isCalm = elapsedMs >= STORM_MS;
      this.#processes = this.#processes.filter(({ isDead }) => !isDead);
      if (this.#processes.length < PROCESSES) this.#processes.push(new Process(this));
      // Events come in bursts, so that they race and share commits.
      const burstMs = this.dice.below(900);
      for (let events = this.weather.isCalm ? 0 : this.dice.below(8); events > 0; events--) {
        this.timeline.after(burstMs + this.dice.below(30), () => this.#play());
      }
      if (!this.weather.isCalm) this.timeline.after(burstMs, () => this.#playSeat());
      this.timeline.after(burstMs, () => this.#playSeason());
      await this.timeline.run(1000);
    }
  }

  #play() {
    const id = `event${this.nextId()}`;
    const origin = { id, cause: id };
    const seed = this.dice.bits();
    const isChat = this.dice.oneIn(3);
    const submit = (process: Process) =>
      isChat
        ? process.lease!.submit((view) => realmMove(view, new Dice(seed)), origin)
        : process.league.submit((view) => leagueMove(view, new Dice(seed), id), origin);
    const suits = ({ lease }: Process) => !isChat || lease !== undefined;
    void this.#insist(id, suits, submit);
    if (this.weather.strikes('doubledEvent')) void this.#insist(id, suits, submit);
  }

  #playSeat() {
    const id = `event${this.nextId()}`;
    const [seed, place] = [this.dice.bits(), this.dice.pick(PLACES)];
    const isRemote = place === 'tavern';
    const submit = ({ realm, lease }: Process) =>
      (isRemote ? realm : lease!).submit((view) => seatMove(view, new Dice(seed), place), { id, cause: id });
    const suits = ({ lease }: Process) => isRemote || lease !== undefined;
    void this.#insist(id, suits, submit);
    if (this.weather.strikes('doubledEvent')) void this.#insist(id, suits, submit);
  }

  /** From any process, as `troupe season end` may be. */
  #playSeason() {
    const [seed, cause] = [this.dice.bits(), `season${this.nextId()}`];
    this.pickProcess()
      ?.realm.submit((view) => seasonMove(view, new Dice(seed)), { cause })
      .catch(() => {});
  }

  /** Like a browser or a gateway, it sends the event again until some process answers. */
  async #insist(
    id: string,
    suits: (process: Process) => boolean,
    submit: (process: Process) => Promise<{ facts: { type: string }[] }>,
  ) {
    this.unanswered++;
    for (; ; await this.timeline.sleep(500)) {
      const process = this.pickProcess(suits);
      const receipt = process && (await Promise.race([submit(process).catch(() => {}), process.died]));
      if (!receipt) continue;
      if (receipt.facts.some(({ type }) => type === 'penalised' || type === 'gameStarted'))
        this.acknowledged.add(id);
      this.unanswered--;
      return;
    }
  }

  #watch(store: MemoryStore) {
    const commit = store.commit.bind(store);
    store.commit = async (worldId: string, proposal: Commit) => {
      const before = await store.meta(worldId);
      const verdict = await commit(worldId, proposal);
      if ((await store.meta(worldId)) === before) return verdict;
      this.witness.see(worldId, proposal, this.timeline.nowMs);
      this.#digest.update(JSON.stringify([...proposal.records]));
      return verdict;
    };
    return store;
  }
}

export function simulate(seed: number, Store = MemoryStore) {
  return new Simulation(seed, Store).run();
}
