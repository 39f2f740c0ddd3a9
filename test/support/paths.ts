import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import type { Protocol } from '../../machines/kit/protocol.ts';
import { realEnvironment } from '../../src/runtime/environment.ts';
import { Lease } from '../../src/runtime/lease.ts';
import { connect, type RedisClient } from '../../src/runtime/redis/connection.ts';
import { RedisStore } from '../../src/runtime/redis/redis-store.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import type { Records } from '../../src/runtime/store/store.ts';
import { startRedis, type TestRedis } from './redis.ts';
import { pathTo, play, START_WALL_MS, Walker, type Position, type WorldState, type Walk } from './walk.ts';

export type { WorldState, Walk } from './walk.ts';

/** Tries each walk's moves in every order, which a path table cannot. */
export function describeWalks<P extends Protocol>(
  definition: WorldDefinition<P>,
  walks: Walk<P>[],
  invariant: (world: WorldState<P>, before: WorldState<P>) => void,
) {
  const walker = new Walker(definition, invariant);
  describe(`the walks of ${definition.name}`, () => {
    let server: TestRedis;
    let redis: RedisClient;

    beforeAll(async () => {
      server = await startRedis();
      redis = connect({ url: server.url, isCluster: false });
    });

    afterAll(async () => {
      redis.disconnect();
      await server.stop();
    });

    for (const walk of walks) {
      test(`the invariants hold at each step of ${walk.name}`, () => {
        expect(walker.explore(walk)).toBeGreaterThan(0);
      });
    }

    test('a path to each transition gives the same on Redis, restored before each step', async () => {
      const worldIds = new Map<Position<P> | undefined, string>();
      for (const position of new Set([...walker.witnesses.values()].flatMap(pathTo))) {
        const worldId = `step${worldIds.size}`;
        worldIds.set(position, worldId);
        await fork(redis, worldIds.get(position.parent) ?? 'empty', worldId);
        const { records, facts } = await replay(
          definition,
          new OrderedStore(redis, 'troupe'),
          worldId,
          position,
        );
        expect(records, JSON.stringify(position.move)).toEqual(position.records);
        expect(facts).toEqual(position.world.facts);
      }
      expect(worldIds.size).toBeGreaterThan(0);
    });
  });
}

/** A view may keep actors in the order they were loaded, and a roll of the dice may pick from that order. */
class OrderedStore extends RedisStore {
  override async *scan(worldId: string) {
    const records: Records = [];
    for await (const page of super.scan(worldId)) records.push(...page);
    yield records.sort(([a], [b]) => a.localeCompare(b));
  }
}

/** Paths share their beginnings, so each step is made once, on a copy of the world before it. */
async function fork(redis: RedisClient, from: string, to: string) {
  const copy = (name: string) => redis.copy(`troupe:{${from}}:${name}`, `troupe:{${to}}:${name}`);
  await Promise.all(['meta', 'records', 'deadlines'].map(copy));
}

async function replay<P extends Protocol>(
  definition: WorldDefinition<P>,
  store: RedisStore,
  worldId: string,
  { parent, move, elapsedMs }: Position<P>,
) {
  let wallMs = START_WALL_MS + parent!.elapsedMs;
  const environment = {
    ...realEnvironment,
    now: () => wallMs,
    seed: () => move!.seed ?? 1,
    longestStrideMs: Infinity,
  };
  const world = new Runtime({ store, definitions: [definition], environment }).world(definition, worldId);
  const lease = definition.clock === 'own' ? await Lease.claim(world, store, 'walker') : undefined;
  await lease?.setRate(1);
  wallMs = START_WALL_MS + elapsedMs;

  const facts: P['fact'][] = [];
  world.onFact((fact) => facts.push(fact));
  await world.queue.enqueue({ cause: 'walk', nature: 'pulse', work: (turn) => play(turn, move!) });
  const records = new Map();
  for await (const page of store.scan(worldId)) for (const [key, text] of page) records.set(key, text);
  return { records, facts };
}
