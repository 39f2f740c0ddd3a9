import { unpack } from 'msgpackr';
import { expect, test } from 'vitest';
import { Draft } from '../../src/runtime/draft.ts';
import { packWrites } from '../../src/runtime/redis/writes.ts';

function packRecord(key: string, text: string) {
  const draft = new Draft();
  draft.add({ type: 'record', key, text });
  return packWrites({ id: 'b', parent: 'a', writer: 'w', wallMs: 0, meta: {}, ...draft.writes });
}

test('a commit that waits to be sent is not overwritten by the packing of the next', () => {
  const waiting = packRecord('player/1', 'first');
  packRecord('player/2', 'second');
  expect(unpack(waiting)).toEqual([['HSET', 'records', 'player/1', 'first']]);
});
