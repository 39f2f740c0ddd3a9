import { expect, test } from 'vitest';
import { gameMachine } from '../../../machines/civ/game/machine.ts';
import { GAME_STATUSES } from '../../../machines/civ/game/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import { tagReader } from '../../../machines/kit/tags.ts';
import { nodesOf } from '../../support/walk.ts';

const statesOf = (machine) => nodesOf(machine.root).slice(1);

test('every state in which a game is stored has exactly one status among its tags', () => {
  const tagsOf = tagReader(gameMachine);
  for (const { id, path } of statesOf(gameMachine).filter(({ type }) => type !== 'final')) {
    const tags = tagsOf(path.reduceRight((inner: any, key) => ({ [key]: inner })));
    expect(
      GAME_STATUSES.filter((status) => tags.has(status)),
      id,
    ).toHaveLength(1);
  }
});

test('every state of the league has a description', () => {
  const states = Object.values(civ.kinds).flatMap(({ machine }) => statesOf(machine));
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
});
