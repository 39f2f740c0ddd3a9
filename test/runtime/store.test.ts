import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { connect, type RedisClient } from '../../src/runtime/redis/connection.ts';
import { RedisStore } from '../../src/runtime/redis/redis-store.ts';
import { copyWorld } from '../../src/runtime/store/copy.ts';
import { MemoryStore } from '../../src/runtime/store/memory-store.ts';
import {
  CHANGES_PER_PAGE,
  COMMIT_LOG_LENGTH,
  EVENT_ID_WINDOW_MS,
  type Commit,
  type Store,
} from '../../src/runtime/store/store.ts';
import { startRedis, type TestRedis } from '../support/redis.ts';

let server: TestRedis;
let redis: RedisClient;
let skewMs = 0;

beforeAll(async () => {
  server = await startRedis();
  redis = connect({ url: server.url, isCluster: false });
});

afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const mapOf = <T>(entries: Record<string, T> = {}) => new Map(Object.entries(entries));

function commitOf(parent: string, id: string, parts: Record<string, any> = {}): Commit {
  const { records, deadlines, lists, outbox, ...rest } = parts;
  const maps = {
    records: mapOf(records),
    deadlines: mapOf(deadlines),
    lists: mapOf(lists),
    outbox: mapOf(outbox),
  };
  return { id, parent, writer: 'one', wallMs: 0, meta: {}, eventIds: mapOf(), ...maps, ...rest } as Commit;
}

const stores = {
  memory: {
    open: async () => new MemoryStore(() => Date.now() + skewMs),
    lapse: async () => (skewMs += 10_001),
  },
  Redis: {
    open: () => redis.flushall().then(() => new RedisStore(redis, 'troupe')),
    lapse: () => redis.hincrby('troupe:{w}:meta', 'leaseEndMs', -10_001),
  },
};

describe.each(Object.entries(stores))('the %s store', (_, { open, lapse }) => {
  let store: Store;
  const commit = (...args: Parameters<typeof commitOf>) => store.commit('w', commitOf(...args));
  const statusOf = async (...args: Parameters<typeof commitOf>) => (await commit(...args)).status;

  async function records() {
    const copy = new Map<string, string | undefined>();
    await copyWorld(store, 'w', (page) => page.forEach(([key, text]) => copy.set(key, text)));
    return Object.fromEntries([...copy].filter(([, text]) => text !== undefined));
  }

  beforeEach(async () => {
    store = await open();
  });

  test('keeps the game that a world was first registered for', async () => {
    await store.register('w', 'bank');
    await store.register('w', 'vault');
    expect(await store.worlds()).toEqual(mapOf({ w: 'bank' }));
  });

  test('writes and removes records, and keeps worlds apart', async () => {
    await commit('', 'a', { records: { x: '1', y: '2' }, meta: { census: { account: { '"open"': 2 } } } });
    await commit('a', 'b', { records: { x: undefined, z: 'Ї' } });
    expect(await records()).toEqual({ y: '2', z: 'Ї' });
    expect(await store.meta('w')).toEqual({ head: 'b', census: { account: { '"open"': 2 } } });
    expect(await store.meta('other')).toEqual({ head: '' });
  });

  test('writes nothing when the head has moved', async () => {
    await commit('', 'a', { records: { x: '1' } });
    expect(await statusOf('', 'b', { records: { x: '2' }, outbox: { k: 'p' } })).toBe('conflict');
    expect([await records(), await store.outbox('w')]).toEqual([{ x: '1' }, []]);
  });

  test('recognises a commit that is sent again, even after those of others', async () => {
    const lists = { l: { isErased: false, entries: ['once'], cap: 9 } };
    await commit('', 'a', { lists });
    await commit('a', 'b', { writer: 'two' });
    expect(await statusOf('', 'a', { lists })).toBe('committed');
    expect([await store.list('w', 'l'), (await store.meta('w')).head]).toEqual([['once'], 'b']);
  });

  test("remembers an event's id for the window, and no longer", async () => {
    await commit('', 'a', { eventIds: mapOf({ e: true, f: false }), wallMs: 1 });
    const again = { eventIds: mapOf({ f: true, e: false }), wallMs: EVENT_ID_WINDOW_MS };
    expect(await commit('a', 'b', again)).toEqual({ status: 'duplicate', eventIds: ['e'] });
    expect(await statusOf('a', 'b', { ...again, wallMs: EVENT_ID_WINDOW_MS + 1 })).toBe('committed');
  });

  test('lists what changed since a head, each record once and as it is now', async () => {
    await commit('', 'a', { records: { x: '1', y: '1' } });
    await commit('a', 'b', { records: { x: '2' } });
    await commit('b', 'c');
    await commit('c', 'd', { records: { x: undefined, z: '4' } });
    const changes = await store.changesSince('w', 'a');
    expect(changes).toMatchObject({ reached: 'd', meta: { head: 'd' } });
    expect(changes?.records).toEqual(Object.entries({ x: undefined, z: '4' }));
    expect(await store.changesSince('w', 'from another life')).toBeUndefined();
  });

  test('takes a commit beyond what Lua can unpack, and pages its changes', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 2 * CHANGES_PER_PAGE + 1 }, (_, at) => [`k${at}`, 'v']),
    );
    await commit('', 'a', { records: many });
    await commit('a', 'b', { records: { last: 'v' } });
    expect(await store.changesSince('w', '')).toMatchObject({ reached: 'a', meta: { head: 'b' } });
    expect(await records()).toEqual({ ...many, last: 'v' });
  });

  test('gives one record, or nothing', async () => {
    await commit('', 'a', { records: { x: 'Ярослав 🐈' } });
    expect([await store.record('w', 'x'), await store.record('w', 'y')]).toEqual(['Ярослав 🐈', undefined]);
  });

  test('is copied as it stands at the end, though a page was read before a change', async () => {
    await commit('', 'a', { records: { x: '1', y: '1', z: '1' } });
    store.scan = async function* () {
      await commit('a', 'b', { records: { y: '2', z: undefined } });
      yield [['x', '1']];
      yield [
        ['y', '1'],
        ['z', '1'],
      ];
    };
    expect(await records()).toEqual({ x: '1', y: '2' });
  });

  test('caps the commit log', async () => {
    const headOf = (at: number) => (at === 0 ? '' : `c${at}`);
    await Promise.all(
      Array.from({ length: COMMIT_LOG_LENGTH + 1 }, (_, at) => commit(headOf(at), headOf(at + 1))),
    );
    expect(await store.changesSince('w', '')).toBeUndefined();
    expect((await store.changesSince('w', 'c1'))?.reached).toBe(headOf(COMMIT_LOG_LENGTH + 1));
  });

  test('orders deadlines, and reports the next with each commit', async () => {
    await commit('', 'a', { deadlines: { x: 30, y: 10, z: 20, far: 1_900_000_000_123 } });
    expect(await commit('a', 'b', { deadlines: { y: 25, z: undefined } })).toEqual({
      status: 'committed',
      nextDueMs: 25,
    });
    expect(await store.agenda('w', 30, 9)).toEqual({ due: ['y', 'x'], nextDueMs: 25 });
    expect((await store.agenda('w', 30, 1)).due).toEqual(['y']);
    await commit('b', 'c', { deadlines: { x: undefined, y: undefined } });
    expect(await store.agenda('w', 30, 9)).toEqual({ due: [], nextDueMs: 1_900_000_000_123 });
  });

  test('caps, erases, expires and keeps lists', async () => {
    const list = (entries: string[], more = {}) => ({ isErased: false, entries, cap: 3, ...more });
    await commit('', 'a', {
      lists: { l: list(['1', '2']), m: list(['1']), n: list(['1'], { lifeMs: 60_000 }) },
    });
    await commit('a', 'b', { lists: { l: list(['3', '4']), m: list(['2'], { isErased: true }) } });
    expect(await store.list('w', 'l')).toEqual(['4', '3', '2']);
    expect(await store.list('w', 'l', 1)).toEqual(['4']);
    expect(await store.list('w', 'm')).toEqual(['2']);
    expect(await store.lists('w', ['m', 'none', 'l'])).toEqual([['2'], [], ['4', '3', '2']]);
    await commit('b', 'c', { lists: { l: list([], { lifeMs: 1 }), n: list([], { lifeMs: Infinity }) } });
    await expect.poll(() => store.list('w', 'l')).toEqual([]);
    expect(await store.list('w', 'n')).toEqual(['1']);
  });

  test('keeps a delivery that replaced the one being acknowledged', async () => {
    await commit('', 'a', { outbox: { k: 'old' } });
    await store.noteFailure('w', 'k', 'late');
    await store.noteFailure('w', 'absent', 'late');
    expect(await store.outbox('w')).toEqual([{ key: 'k', text: 'old', failure: 'late' }]);
    await commit('a', 'b', { outbox: { k: 'new' } });
    expect(await store.acknowledge('w', 'k', 'old')).toBe(false);
    const { text, failure } = (await store.outboxEntry('w', 'k'))!;
    expect([text.trim(), failure]).toEqual(['new', undefined]);
    expect(await store.acknowledge('w', 'k', text)).toBe(true);
    expect(await store.outbox('w')).toEqual([]);
  });

  test.each([
    ['old', 'new'],
    ['new', 'old'],
  ])(
    'leaves something to deliver when two deliveries overlap, the %s one ending first',
    async (first, second) => {
      await commit('', 'a', { outbox: { k: 'new' } });
      await store.acknowledge('w', 'k', first);
      expect(await store.acknowledge('w', 'k', second)).toBe(false);
      expect(await store.outbox('w')).toHaveLength(1);
    },
  );

  test('gives the lease to one holder, and fences off the one before', async () => {
    expect([await store.acquire('w', 'first'), await store.acquire('w', 'second')]).toEqual([true, false]);
    await lapse();
    expect(await statusOf('', 'a', { holder: 'first' })).toBe('committed');
    expect(await store.acquire('w', 'second')).toBe(false);
    await lapse();
    expect(await store.acquire('w', 'second')).toBe(true);
    expect(await statusOf('a', 'b', { holder: 'first' })).toBe('leaseLost');
    await store.release('w', 'first');
    expect([await store.acquire('w', 'third'), await store.acquire('w', 'third', 'second')]).toEqual([
      false,
      true,
    ]);
    await store.release('w', 'third');
    expect(await store.acquire('w', 'fourth')).toBe(true);
  });
});
