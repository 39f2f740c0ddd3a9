import { expect, test } from 'vitest';
import { Lanes } from '../../../../src/games/idlerpg/irc/lanes.ts';

function setUp() {
  const done: unknown[] = [];
  const lanes = new Lanes((error) => done.push(error));
  let release!: () => void;
  const slow = new Promise<void>((resolve) => (release = resolve));
  const note = (name: string) => () => void done.push(name);
  const finish = async () => {
    release();
    await lanes.drained();
    return done;
  };
  return { lanes, done, slow, note, finish };
}

test('a slow task holds up its own lane and no other, also across a change of nick', async () => {
  const { lanes, done, slow, note, finish } = setUp();
  lanes.run('ann', () => slow.then(note('login')));
  lanes.run('ann', note('rename'), 'annie');
  lanes.run('annie', note('talk'));
  lanes.run('bob', note('bob'));
  expect(done).toEqual(['bob']);
  expect(await finish()).toEqual(['bob', 'login', 'rename', 'talk']);
  expect([lanes.waiting, lanes.lengthOf('ann'), lanes.lengthOf('annie')]).toEqual([0, 0, 0]);
});

test('a task that runs alone comes between all before it and all after', async () => {
  const { lanes, slow, note, finish } = setUp();
  lanes.run('ann', () => slow.then(note('before')));
  lanes.runAlone(note('alone'));
  lanes.run('bob', note('after'));
  expect(await finish()).toEqual(['before', 'alone', 'after']);
});

test('a failure is reported, and its lane goes on', async () => {
  const { lanes, note, finish } = setUp();
  lanes.run('ann', () => Promise.reject(new Error('failed')));
  lanes.run('ann', note('next'));
  expect(await finish()).toEqual([new Error('failed'), 'next']);
});
