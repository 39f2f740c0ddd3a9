import { expect, test } from 'vitest';
import { casesOf } from '../../support/rows.ts';
import { describeTransitions } from '../../support/transitions.ts';
import { nodesOf } from '../../support/walk.ts';
import { checkRealm } from './invariants.ts';
import { tables } from './tables/index.ts';

describeTransitions(tables);

test('the invariants hold after every row', () => {
  for (const { play } of casesOf(tables)) {
    const { before, after } = play();
    checkRealm(after, before);
  }
});

test('every state of a realm has a description', () => {
  const states = Object.values(tables.definition.kinds).flatMap(({ machine }) => nodesOf(machine.root));
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
});
