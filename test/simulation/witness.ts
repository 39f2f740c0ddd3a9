import { civ } from '../../machines/civ/index.ts';
import { GATHERING_LIFE_MS, VOTE_LIFE_MS } from '../../machines/civ/rules/limits.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { WAR_OUTCOMES, outcomeOf } from '../../machines/idlerpg/map/war-outcomes.ts';
import { playerAt } from '../../machines/idlerpg/protocol.ts';
import { DEFAULT_RULES } from '../../machines/idlerpg/rules/book.ts';
import { totalsOf } from '../../machines/idlerpg/rules/clock-totals.ts';
import { kindAt, type Timer } from '../../machines/kit/definition.ts';
import type { Address } from '../../machines/kit/protocol.ts';
import { BUFFER_KEY_PREFIX } from '../../src/runtime/buffers.ts';
import { historyOf, type HistoryEntry } from '../../src/runtime/history.ts';
import { decodeSnapshot } from '../../src/runtime/snapshot.ts';
import { earliestTimer } from '../../src/runtime/step.ts';
import type { Commit } from '../../src/runtime/store/store.ts';
import { SPEED } from './process.ts';
import { SeasonWitness } from './seasons.ts';
import { SeatWitness } from './seats.ts';

/** The attackers of two three on threes: an event's own, and an overdue timer's. More must go as a broadcast. */
const MAX_PLAYERS_IN_A_TURN = 6;

function add(totals: Map<string, number>, key: string, amount: number) {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** Stands beside the store and among the players, and notes what was committed and what was said. */
export class Witness {
  readonly violations: string[] = [];
  /** How many times each outside event, known by its cause, was committed. */
  readonly effects = new Map<string, number>();
  /** Seconds of penalty for talking: by name as told, and by address as committed. */
  readonly toldSeconds = new Map<string, number>();
  readonly chargedSeconds = new Map<string, number>();
  readonly toldNumbers = new Map<string, number>();
  readonly lastStepMs = new Map<string, number>();
  readonly levels = new Map<string, number>();
  /** Wars that were won or lost by a player's quarter, less those that are in the player's ledger. */
  readonly owedShares = new Map<string, number>();
  readonly counts = {
    commits: 0,
    levelUps: 0,
    expiries: 0,
    votesRunOut: 0,
    readinessRunOut: 0,
    suspensionsRunOut: 0,
    wars: 0,
    warShares: 0,
    lettersToTheOverdue: 0,
  };
  readonly seats = new SeatWitness((holds, violation) => this.expect(holds, violation));
  readonly seasons = new SeasonWitness((holds, violation) => this.expect(holds, violation));
  readonly #reached = new Map<string, Set<string>>();
  readonly #votes = new Map<string, { state: string; sinceMs: number }>();
  readonly #suspendedUntilMs = new Map<string, number | undefined>();
  readonly #lastPressMs = new Map<string, number>();
  /** Each actor's earliest timer, as last committed. */
  readonly #timers = new Map<string, Timer | undefined>();
  #realmClock = { readingMs: 0, atMs: 0 };

  expect(holds: boolean, violation: string) {
    if (!holds) this.violations.push(violation);
  }

  hear(fact: any) {
    if (fact.type === 'penalised' && fact.penalty === 'message')
      add(this.toldSeconds, fact.who.name, fact.seconds);
    if (fact.type === 'gameStarted') this.toldNumbers.set(fact.gameId, fact.number);
    if (fact.type === 'war') this.counts.wars++;
  }

  see(worldId: string, commit: Commit, trueMs: number) {
    this.counts.commits++;
    this.#seeOrder(worldId, commit);
    if (worldId === 'realm' && commit.meta.clock) this.#seeClock(commit.meta.clock);
    if (worldId === 'realm') this.seats.see(commit, this.#realmClock.readingMs);
    if (worldId === 'realm') this.seasons.see(commit);
    this.#seeWarOutcomes(commit.records.get(BUFFER_KEY_PREFIX + WAR_OUTCOMES));
    for (const [key, text] of commit.records)
      if (text && key.startsWith('player/')) this.#seeTotals(key, text);
    for (const [key, text] of commit.records)
      if (key.startsWith('member/')) this.#seeMember(key, text, commit, trueMs);
    for (const [name, { entries }] of commit.lists) {
      const address = name.split('/', 2).join('/');
      for (const entry of entries.map((text) => JSON.parse(text))) {
        if (name === 'trace' && entry.cause.startsWith('event') && entry.type !== 'created')
          this.#seeEffect(entry.cause);
        if (name.endsWith('/ledger') && entry.cause === 'message')
          add(this.chargedSeconds, address, entry.seconds);
        if (name.endsWith('/ledger') && entry.cause.startsWith('war'))
          this.#seeShare(`${address}'s ${entry.cause}`);
        if (/^player.*history$/.test(name)) this.#seeStep(address, entry);
        if (name.endsWith('/progress')) this.#seeLevel(address, entry.level);
        if (name.startsWith('game/')) this.#seeGame(address, entry, trueMs);
      }
    }
  }

  /** If an actor's timer was overdue when something reached it, that timer is its first step in the commit. */
  #seeOrder(worldId: string, { lists, records }: Commit) {
    const definition = worldId === 'realm' ? idlerpg : civ;
    // A step that changes nothing is in the history alone.
    const stepped = [...lists.keys()].flatMap((name) => /^(.+)\/history$/.exec(name)?.[1] ?? []);
    for (const key of new Set([...records.keys(), ...stepped])) {
      if (key.startsWith('$')) continue;
      const kind = kindAt(definition, key as Address);
      const [timer, text] = [this.#timers.get(key), records.get(key)];
      if (records.has(key))
        this.#timers.set(key, text ? earliestTimer(decodeSnapshot(kind, text).timers) : undefined);
      const steps: HistoryEntry[] =
        lists.get(historyOf(key as Address))?.entries.map((entry) => JSON.parse(entry)) ?? [];
      const [first, ...rest] = steps;
      // A routine step leaves no entry, and a broadcast may be older than the timer.
      if (!first || !timer || kind.isRoutine?.(timer.event) || first.cause === 'broadcast') continue;
      // A timer that ends an actor may take its history along, and the letter then makes a new one.
      if (timer.dueMs > first.nowMs || first.event.type === 'created') continue;
      this.expect(
        first.event.type === timer.event.type,
        `order: ${first.event.type} reached ${key} before its overdue timer`,
      );
      if (
        first.cause === 'timer' &&
        rest.some(({ from, cause }) => from && from !== key && cause !== 'broadcast')
      )
        this.counts.lettersToTheOverdue++;
    }
  }

  /** Everyone here began at level 0, so no second of a clock may be unaccounted for. */
  #seeTotals(address: string, text: string) {
    const { changes } = totalsOf(JSON.parse(text).context, DEFAULT_RULES, this.#realmClock.readingMs);
    this.expect(!changes.unknown, `whole: ${address}'s clock is ${changes.unknown} s off its totals`);
  }

  /** A suspension's timer ends it, and not before its term. */
  #seeMember(address: string, text: string | undefined, { lists }: Commit, trueMs: number) {
    const untilMs = this.#suspendedUntilMs.get(address);
    this.#suspendedUntilMs.set(address, text && JSON.parse(text).context.suspension?.untilMs);
    const steps = lists.get(`${address}/history`)?.entries.map((entry) => JSON.parse(entry).event.type) ?? [];
    if (!steps.some((type) => type.includes('after.term'))) return;
    this.expect(trueMs >= (untilMs ?? Infinity), `timers: ${address}'s suspension ended early, or twice`);
    this.counts.suspensionsRunOut++;
  }

  #seeEffect(cause: string) {
    add(this.effects, cause, 1);
    this.expect(this.effects.get(cause) === 1, `once: ${cause} took effect twice`);
  }

  #seeClock(clock: { readingMs: number; atMs: number }) {
    const gainedMs = clock.readingMs - this.#realmClock.readingMs;
    this.expect(gainedMs >= 0, "timers: the realm's clock ran backwards");
    // The 10 s count from the last commit that was sent, which may have lost a race just after this one.
    const heardMs = Math.min(clock.atMs - this.#realmClock.atMs, 10_100);
    this.expect(gainedMs <= heardMs * SPEED, "timers: the realm's clock ran ahead, or through an outage");
    this.#realmClock = clock;
  }

  #seeWarOutcomes(base64 = '') {
    const outcomes = Buffer.from(base64, 'base64');
    for (const id of outcomes.keys()) {
      const cause = { won: 'warWon', lost: 'warLost', held: undefined }[outcomeOf(outcomes, id)];
      if (cause) add(this.owedShares, `${playerAt(id)}'s ${cause}`, 1);
    }
  }

  #seeShare(share: string) {
    add(this.owedShares, share, -1);
    this.expect(this.owedShares.get(share)! >= 0, `once: ${share} came twice`);
    this.counts.warShares++;
  }

  #seeStep(address: string, { cause, event, nowMs, changes }: HistoryEntry) {
    if (event.type.includes('nextLevel')) {
      // The next wait begins where the last one ran out.
      const ranOutMs = Number(changes['clock.sinceMs']?.[1] ?? 0);
      this.expect(
        ranOutMs <= Math.min(nowMs, this.#realmClock.readingMs),
        `timers: ${address} levelled early`,
      );
    }
    if (!cause.startsWith('event')) return;
    const letter = `${cause}'s ${event.type}`;
    const reached = (this.#reached.get(letter) ?? new Set()).add(address);
    this.#reached.set(letter, reached);
    this.expect(
      reached.size <= MAX_PLAYERS_IN_A_TURN,
      `bounds: ${letter} reached ${reached.size} players in its turn`,
    );
  }

  #seeLevel(address: string, level: number) {
    const last = this.levels.get(address) ?? level - 1;
    // Only the end of a season records level 0.
    this.expect(level === last + 1 || level === 0, `timers: ${address} went from level ${last} to ${level}`);
    this.levels.set(address, level);
    if (level > 0) this.counts.levelUps++;
  }

  #seeGame(address: string, { event, nowMs, value }: HistoryEntry, trueMs: number) {
    this.lastStepMs.set(address, trueMs);
    const vote = this.#votes.get(address);
    const state = JSON.stringify(value);
    if (!state?.includes('voting')) this.#votes.delete(address);
    else if (state !== vote?.state) this.#votes.set(address, { state, sinceMs: nowMs });
    if (event.type.includes('aDay')) {
      this.expect(
        trueMs >= (vote?.sinceMs ?? Infinity) + VOTE_LIFE_MS,
        `timers: ${address}'s vote ended early, or twice`,
      );
      this.counts.votesRunOut++;
    }

    if (event.type === 'readinessExpires') this.counts.readinessRunOut++;
    // Only a press restarts the three hours.
    if (value === 'gathering' && ('by' in event || event.type === 'created'))
      this.#lastPressMs.set(address, nowMs);
    if (!event.type.includes('abandoned')) return;
    const pressMs = this.#lastPressMs.get(address) ?? Infinity;
    this.expect(trueMs >= pressMs + GATHERING_LIFE_MS, `timers: ${address} expired early, or twice`);
    this.#lastPressMs.delete(address);
    this.counts.expiries++;
  }
}
