import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../../machines/idlerpg/rules/book.ts';
import { levelSeconds } from '../../../machines/idlerpg/rules/levels.ts';
import { eventsPerDay } from '../../../machines/idlerpg/rules/random-events.ts';
import { crowdOf, openRealm } from './realm.ts';

const priced = (penalties) => ({
  rules: { ...DEFAULT_RULES, penalties: { ...DEFAULT_RULES.penalties, ...penalties } },
});

test.each([
  [0, 600],
  [1, 696],
  [10, 2646],
  [60, 4_422_120],
  [61, 4_508_520],
  [100, 7_878_120],
])('the classic curve asks at level %i for %i s', (level, seconds) => {
  expect(levelSeconds(level, { ...DEFAULT_RULES, levelCurve: 'classic' })).toBe(seconds);
});

test('events come at the rates of the realm, and 0 days is never', () => {
  const everyDays = { ...DEFAULT_RULES.everyDays, godsend: 0.5, calamity: 0 };
  const rates = eventsPerDay({ all: 40, good: 0, evil: 0 }, { ...DEFAULT_RULES, everyDays });
  expect(rates).toMatchObject({ godsend: 80, calamity: 0, handOfGod: 2 });
});

test.each([
  ['message', { type: 'spoke', length: 10 }, 1140],
  ['logout', { type: 'logout' }, 114],
  ['quest', { type: 'questFailed', culprit: { id: 9, name: 'Ann' } }, 114],
])('a %s penalty has the base that the realm sets', async (kind, event, seconds) => {
  const realm = await openRealm({ Bob: { level: 1, wait: 1000 } }, priced({ [kind]: 100 }));
  await realm.send('Bob', event);
  expect(await realm.left('Bob')).toBe(1000 + seconds);
});

test('an act whose base is 0 is not charged, is not told, and fails no quest', async () => {
  const realm = await openRealm(crowdOf(4), priced({ message: 0 }));
  await realm.order({ type: 'startquest' });
  expect(await realm.send('p0', { type: 'spoke', length: 10 })).toEqual([]);
  expect(await realm.look((view) => view.quest?.party)).toHaveLength(4);
  expect(await realm.ledger('p0')).toEqual([]);
});
