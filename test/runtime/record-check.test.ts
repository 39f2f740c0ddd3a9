import { expect, test } from 'vitest';
import { deliveryFaultOf, faultOf } from '../../src/runtime/record-check.ts';
import { bank, bankInCents } from './bank.ts';

const DORMANT = 'xstate.after.dormant.account.open';
const account = (changes = {}) =>
  JSON.stringify({
    v: 1,
    state: 'open',
    context: { balance: 1, secret: 'hunter2' },
    timers: { [DORMANT]: 5, ring: [6, { type: 'ring', name: 'tea' }] },
    ...changes,
  });
const broadcasts = (changes = {}, v = 1) =>
  JSON.stringify({
    v,
    count: 1,
    pending: [{ number: 1, kind: 'account', event: { type: 'tax' }, atMs: 1, ...changes }],
  });

test.each([
  ['account/ann', account(), undefined],
  ['account/ann', account().slice(0, 60), 'it is not JSON'],
  ['account/ann', 'null', 'it does not have the fields of an actor'],
  ['account/ann', account({ context: undefined }), 'it does not have the fields of an actor'],
  ['account/ann', account({ timers: { ring: 'soon' } }), 'it does not have the fields of an actor'],
  ['account/ann', account({ v: 2 }), 'a later release of Troupe wrote it'],
  ['account/ann', account({ state: 'ajar' }), 'it is in a state that its machine does not know'],
  ['account/ann', account({ state: { open: 'wide' } }), 'it is in a state that its machine does not know'],
  ['account/ann', account({ state: 'closed' }), 'it has a timer that its machine does not know'],
  ['account/ann', account({ timers: { chime: 1 } }), 'it has a timer that its machine does not know'],
  ['account/ann', account().replace('dormant', 'asleep'), 'it has a timer that its machine does not know'],
  ['constructor/ann', account(), 'it is of no kind that bank has'],
  ['$broadcasts', broadcasts(), undefined],
  ['$broadcasts', broadcasts({}, 2), 'a later release of Troupe wrote it'],
  ['$broadcasts', broadcasts({ kind: 'loan' }), 'it has a broadcast to no kind that bank has'],
  ['$broadcasts', '{}', 'it does not have the fields of a list of broadcasts'],
  ['$buffer:slate', 'AQ==', undefined],
  ['$buffer:slate', '2:AQ==', 'a later release of Troupe wrote it'],
  ['$buffer:slate', '{}', 'it is not base64'],
])('%s holding %s: %s', (key, text, fault) => {
  expect(faultOf(bank, key, text)).toBe(fault);
});

test('a record is checked as its migrations leave it, and what they throw is not shown', () => {
  const after = (migrate: any) => ({
    ...bank,
    kinds: { account: { ...bank.kinds.account, migrations: [migrate] } },
  });
  expect(faultOf(bankInCents, 'account/ann', account())).toBeUndefined();
  const renamed = after((old: any) => ({ ...old, value: 'open' }));
  expect(faultOf(renamed, 'account/ann', account({ state: 'ajar' }))).toBeUndefined();
  const broken = after((old: any) => JSON.parse(old.context.secret));
  expect(faultOf(broken, 'account/ann', account())).toBe('its migration fails');
});

test.each([
  ['{"id":"a","wallMs":1,"delivery":{}}', undefined],
  ['{"v":2,"id":"a","wallMs":1,"delivery":{}}', 'a later release of Troupe wrote it'],
  ['{"id":"a","wall', 'it is not JSON'],
])('the delivery %s: %s', (text, fault) => {
  expect(deliveryFaultOf(bank, text)).toBe(fault);
});
