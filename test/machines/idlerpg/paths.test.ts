import { expect, test } from 'vitest';
import { idlerpg } from '../../../machines/idlerpg/index.ts';
import { casesOf } from '../../support/rows.ts';
import { describeTransitions } from '../../support/transitions.ts';
import { Walker } from '../../support/walk.ts';
import { checkRealm } from './invariants.ts';
import { tables } from './tables/index.ts';
import { BOB, bring } from './tables/moves.ts';

describeTransitions(tables);

test('the invariants hold after every row', () => {
  for (const { play } of casesOf(tables)) {
    const { before, after } = play();
    checkRealm(after, before);
  }
});

test("they also hold for each of a character's events, in each state that these can lead to", () => {
  const events = tables.tables
    .flatMap(({ actor, rows }) => (actor === BOB ? rows : []))
    .map(({ on }) => (typeof on === 'string' ? { type: on } : on))
    .filter((event) => 'type' in event && !event.type.startsWith('after '));
  const distinct = new Map(events.map((event) => [JSON.stringify(event), { to: BOB, event }]));
  const states = new Walker(idlerpg, checkRealm).explore({
    name: "a character's life",
    setUp: [bring({ Bob: {}, Ann: {} })],
    moves: () => [{ wake: BOB }, ...distinct.values()],
    abstract: ({ view }) => view.entry(1)?.presence,
  });
  expect(states, 'six kinds of presence, and erased').toBe(7);
});
