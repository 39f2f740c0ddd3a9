import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MemoryStore } from '../../src/runtime/store/memory-store.ts';
import type { Commit } from '../../src/runtime/store/store.ts';
import { Turn } from '../../src/runtime/turn.ts';
import { crowdOf, openRealm } from '../machines/idlerpg/realm.ts';
import { simulate } from './simulation.ts';

/** `TROUPE_SEEDS=7` plays one seed, and `TROUPE_SEEDS=1-1000` a long run. */
const [first = 1, last = first] = (process.env.TROUPE_SEEDS ?? '1-12').split('-').map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

describe('the guarantees', () => {
  const totals: Record<string, number> = {};

  test.each(seeds)('hold with TROUPE_SEEDS=%i', async (seed) => {
    const { violations, counts } = await simulate(seed);
    expect(violations).toEqual([]);
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  });

  test.skipIf(seeds.length < 10)('were put to every fault and every kind of timer', () => {
    console.log(totals);
    expect(Object.keys(totals).length).toBeGreaterThan(0);
    expect(Object.keys(totals).filter((name) => totals[name] === 0)).toEqual([]);
  });
});

test('a seed replays its run commit for commit', async () => {
  const { digest } = await simulate(1);
  expect((await simulate(1)).digest).toBe(digest);
  expect((await simulate(2)).digest).not.toBe(digest);
});

async function expectViolation(Store: typeof MemoryStore, pattern: RegExp) {
  let found = '';
  for (let seed = 1; seed <= 10 && !pattern.test(found); seed++) {
    found = (await simulate(seed, Store)).violations.join('\n');
  }
  expect(found).toMatch(pattern);
}

test('the checkers notice a letter that goes ahead of an overdue timer', async () => {
  const wake = Reflect.get(Turn.prototype, 'wake');
  const begun = new WeakSet<Turn>();
  const waking = vi.spyOn(Turn.prototype, 'wake').mockImplementation(function (this: Turn, to) {
    const isForLetter = begun.has(this);
    begun.add(this);
    return isForLetter ? this.hear(to) : wake.call(this, to);
  });
  onTestFinished(() => waking.mockRestore());
  await expectViolation(MemoryStore, /^order:/m);
});

describe('the checkers notice a store', () => {
  test('with no head check', async () => {
    class Headless extends MemoryStore {
      override async commit(worldId: string, commit: Commit) {
        return super.commit(worldId, { ...commit, parent: (await this.meta(worldId)).head });
      }
    }
    await expectViolation(Headless, /^(whole|durable):/m);
  });

  test('with no de-duplication', async () => {
    class Forgetful extends MemoryStore {
      override commit(worldId: string, commit: Commit) {
        return super.commit(worldId, { ...commit, eventIds: new Map() });
      }
    }
    await expectViolation(Forgetful, /^once:/m);
  });

  test('whose outbox cannot be swept', async () => {
    class Unswept extends MemoryStore {
      override async outbox() {
        return [];
      }
    }
    await expectViolation(Unswept, /^outbox:/m);
  });

  test('that drops the deadlines of games', async () => {
    class Timeless extends MemoryStore {
      override commit(worldId: string, commit: Commit) {
        return super.commit(worldId, worldId === 'league' ? { ...commit, deadlines: new Map() } : commit);
      }
    }
    await expectViolation(Timeless, /^timers:/m);
  });
});

test('a message reads and writes as much in a realm of 500 as in one of 2', async () => {
  async function costIn(players: number) {
    const { world } = await openRealm(crowdOf(players), {});
    return world.queue.enqueue({
      cause: 'test',
      work(turn) {
        const reads = vi.spyOn(turn.replica, 'get');
        turn.post('player/1', { type: 'spoke', length: 5 } as any);
        return { reads: reads.mock.calls.length, size: JSON.stringify(turn.writes).length };
      },
    });
  }
  expect(await costIn(500)).toEqual(await costIn(2));
});
