/** What must be true once the weather has cleared and the processes have caught up. */
import { isDeepStrictEqual } from 'node:util';
import { civ } from '../../machines/civ/index.ts';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt } from '../../machines/idlerpg/protocol.ts';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Protocol } from '../../machines/kit/protocol.ts';
import { Replica } from '../../src/runtime/replica.ts';
import { deadlineOf } from '../../src/runtime/snapshot.ts';
import { checkLeague } from '../machines/civ/invariants.ts';
import { checkRealm } from '../machines/idlerpg/invariants.ts';
import { cardOf } from './jobs.ts';
import { SPEED } from './process.ts';
import type { Simulation } from './simulation.ts';

/** A lost job is replaced within a sweep or two pulses. */
const LONGEST_LATENESS_MS = 20_000;
/** Readiness can run out in the calm's last moment, with its card still being drawn. */
const DRAWING_MS = 1000;

async function load<P extends Protocol>(
  { store }: Simulation,
  definition: WorldDefinition<P>,
  worldId: string,
) {
  const replica = new Replica(definition);
  for await (const records of store.scan(worldId)) replica.load(records);
  const nowMs = (await store.meta(worldId)).clock!.readingMs;
  return { replica, view: replica.view as P['view'], nowMs };
}

export async function audit(sim: Simulation) {
  await auditRealm(sim);
  await auditLeague(sim);
  for (const event of sim.acknowledged) {
    sim.witness.expect(
      sim.witness.effects.has(event),
      `durable: ${event} was acknowledged and is not stored`,
    );
  }
  sim.witness.expect(sim.unanswered === 0, `recovery: ${sim.unanswered} events were never answered`);
}

async function auditRealm(sim: Simulation) {
  const { witness } = sim;
  const { replica, view, nowMs } = await load(sim, idlerpg, 'realm');
  const lateMs = nowMs - LONGEST_LATENESS_MS * SPEED;
  for (const { id, name } of view.entries()) {
    const { penalties, level } = view.character(id)!;
    const stored = (penalties.message ?? 0) + (witness.seasons.wipedSeconds.get(playerAt(id)) ?? 0);
    witness.expect(
      stored >= (witness.toldSeconds.get(name) ?? 0),
      `durable: ${name} was told of a lost penalty`,
    );
    witness.expect(
      stored === (witness.chargedSeconds.get(playerAt(id)) ?? 0),
      `whole: ${name}'s ledger is off`,
    );
    witness.expect(level === (witness.levels.get(playerAt(id)) ?? level), `whole: ${name} lost a level`);
  }
  const [pending] = replica.broadcasts.pending;
  if (pending) witness.expect(pending.atMs > lateMs, 'whole: a broadcast never reached everyone');
  else
    for (const [share, owed] of witness.owedShares) witness.expect(owed === 0, `whole: ${share} never came`);
  if (!pending) witness.seasons.audit(view);
  auditRules(sim, checkRealm, replica, nowMs);
  await auditDeadlines(sim, 'realm', replica, lateMs);
}

async function auditLeague(sim: Simulation) {
  const { witness, jobs, timeline } = sim;
  const { replica, view, nowMs } = await load(sim, civ, 'league');
  const { games } = view.games({}, { offset: 0, limit: Infinity });
  const numbers = games.map(({ number }) => number).sort((a, b) => a - b);
  const gapless = Array.from({ length: view.lastNumber }, (_, index) => index + 1);
  witness.expect(isDeepStrictEqual(numbers, gapless), `whole: the games are numbered ${numbers.join()}`);
  for (const [id, number] of witness.toldNumbers) {
    witness.expect(view.game(id)?.start?.number === number, `durable: game ${number} was announced and lost`);
  }
  for (const { id } of [...games, ...view.gatherings()]) {
    if (witness.lastStepMs.get(`game/${id}`)! > timeline.nowMs - DRAWING_MS) continue;
    witness.expect(jobs.cards.get(id) === cardOf(view.game(id)), `outbox: the card of ${id} is stale`);
  }
  auditRules(sim, checkLeague, replica, nowMs);
  await auditDeadlines(sim, 'league', replica, timeline.nowMs - LONGEST_LATENESS_MS);
}

function auditRules(
  { witness }: Simulation,
  check: (world: any, before: any) => void,
  replica: Replica,
  nowMs: number,
) {
  const world = {
    view: replica.view,
    nowMs,
    addresses: replica.addresses(),
    actor: replica.get.bind(replica),
    facts: [],
  };
  try {
    check(world, world);
  } catch (error) {
    witness.violations.push(`rules: ${String(error)}`);
  }
}

async function auditDeadlines(
  { store, witness }: Simulation,
  worldId: string,
  replica: Replica,
  lateMs: number,
) {
  const { due } = await store.agenda(worldId, Infinity, Infinity);
  for (const address of replica.addresses()) {
    const dueMs = deadlineOf(replica.text(address)!);
    witness.expect(
      due.includes(address) === (dueMs !== undefined),
      `timers: ${address}'s deadline is not listed`,
    );
    witness.expect((dueMs ?? Infinity) > lateMs, `timers: ${address}'s timer never fired`);
  }
}
