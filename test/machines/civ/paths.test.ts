import { test } from 'vitest';
import { casesOf } from '../../support/rows.ts';
import { describeTransitions } from '../../support/transitions.ts';
import { checkLeague } from './invariants.ts';
import { tables } from './tables/index.ts';

describeTransitions(tables);

test("the league's invariants hold after every row", () => {
  for (const { after, before } of casesOf(tables).map(({ play }) => play())) checkLeague(after, before);
});
