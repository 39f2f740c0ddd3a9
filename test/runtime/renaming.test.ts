import { expect, test, vi } from 'vitest';
import { realEnvironment } from '../../src/runtime/environment.ts';
import { Runtime } from '../../src/runtime/runtime.ts';
import { MemoryStore } from '../../src/runtime/store/memory-store.ts';
import { balances, bank, deposit, DORMANT_MS } from './bank.ts';

/** Ann's account as a release stored it that had another name for something, and a later one with no migration. */
async function afterRenaming(today: string, before: string) {
  let nowMs = 0;
  const environment = { ...realEnvironment, now: () => nowMs };
  const store = new MemoryStore(environment.now);
  const open = () => new Runtime({ store, definitions: [bank], environment });
  const commit = store.commit.bind(store);
  vi.spyOn(store, 'commit').mockImplementationOnce((worldId, draft) => {
    draft.records.set('account/ann', draft.records.get('account/ann')!.replaceAll(today, before));
    return commit(worldId, draft);
  });
  const old = open().world(bank, 'w');
  await Promise.all([deposit(old, 'ann', 1), deposit(old, 'bob', 1)]);

  const runtime = open();
  const errors: string[] = [];
  runtime.events.on('failure', ({ error }) => errors.push((error as Error).message));
  const stored = async () => JSON.parse((await store.record('w', 'account/ann'))!);
  return { world: runtime.world(bank, 'w'), errors, stored, advance: (ms: number) => (nowMs += ms) };
}

test('a timer that the machine no longer knows is reported each time it is due, and is kept', async () => {
  const { world, errors, stored, advance } = await afterRenaming('dormant', 'asleep');
  const complaint =
    'account/ann has a timer, xstate.after.asleep.account.open, that its machine does not know';
  for (const waitMs of [DORMANT_MS, 60_000]) {
    advance(waitMs);
    await world.timekeeper.fireDue();
  }
  expect(errors).toEqual([complaint, complaint]);
  expect(await world.failures()).toMatchObject([{ error: complaint }, { error: complaint }]);
  expect(Object.keys((await stored()).timers)).toEqual(['xstate.after.asleep.account.open']);
  expect(await balances(world)).toEqual({ ann: 1 });
});

test('a state that the machine no longer knows is reported on loading, and its actor alone is stopped', async () => {
  const { world, errors, stored } = await afterRenaming('"open"', '"ajar"');
  await deposit(world, 'bob', 1);
  expect(errors).toEqual(['Some actors are in a state that their machine does not know: account "ajar"']);
  await expect(deposit(world, 'ann', 1)).rejects.toThrow('ajar');
  expect(await world.failures()).toMatchObject([{ to: 'account/ann' }]);
  expect(await stored()).toMatchObject({ state: 'ajar', context: { balance: 1 } });
});
