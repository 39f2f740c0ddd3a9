import { getShortestPaths } from '@xstate/graph';
import { expect, test } from 'vitest';
import { createActor, createMachine, emit, SimulatedClock } from 'xstate';
import { withStamps } from '../../../machines/kit/stamps.ts';
import { bank } from '../../runtime/bank.ts';
import { Checkpoint } from '../../support/checkpoint.ts';

const { machine } = bank.kinds.account;
const stampAt = (nowMs: number) => ({ nowMs, wallMs: nowMs, dueMs: nowMs, seed: 1, view: {} });

test('a plain actor emits its effects, and its timers are stamped when they fire', () => {
  const clock = new SimulatedClock();
  const account = withStamps(machine, () => stampAt(clock.now()));
  const actor = createActor(account, { input: { id: 'ann' }, clock });
  const effects: unknown[] = [];
  actor.on('*', (effect) => effects.push(effect));

  actor.start().send({ type: 'pay', to: 'bob', amount: 5 });
  actor.send({ type: 'remind', name: 'rent', inMs: 700 });
  clock.increment(700);

  expect(effects).toEqual([
    { type: 'send', to: 'account/bob', event: { type: 'deposit', amount: 5 } },
    { type: 'tell', fact: { type: 'rang', name: 'rent', dueMs: 700 } },
  ]);
  expect(actor.getSnapshot().context).toMatchObject({ balance: -5, rung: ['rent'] });
});

test('@xstate/graph finds its way through a stamped machine', () => {
  const paths = getShortestPaths(
    withStamps(machine, () => stampAt(0)),
    { input: { id: 'ann' }, events: [{ type: 'close' }] },
  );
  expect(paths.map(({ state }) => state.value)).toEqual(['open', 'closed']);
});

test('the runtime refuses an emitted event that is no effect', () => {
  const noisy = createMachine({ entry: emit({ type: 'shout' }) });
  const world = new Checkpoint({ ...bank, kinds: { account: { ...bank.kinds.account, machine: noisy } } });
  expect(() => world.after({ to: 'account/ann', event: { type: 'ask' } })).toThrow(
    'account/ann emitted shout, which is no effect',
  );
});
