import { afterAll, beforeAll, expect, test } from 'vitest';
import { endSeason } from '../../../machines/idlerpg/tables/moves.ts';
import { HASH, startSite, type Site } from './fixture.ts';

let site: Site;
const seasons = () => site.json('/api/realms/main/seasons');

async function end(number: number) {
  await site.realm.world.submit(endSeason(number), { cause: 'test' });
  await site.realm.world.timekeeper.finishBroadcasts();
}

beforeAll(async () => {
  site = await startSite();
  await site.realm.connect({ season: { days: 30, level: 80 } });
  await site.realm.admit([
    { name: '<b>Ann', level: 61, class: '<i>Bard' },
    ...Array.from({ length: 30 }, (_, place) => ({
      name: `p${place + 2}`,
      level: 40 - place,
      online: false,
    })),
  ]);
});
afterAll(() => site.stop());

test('before any season has ended, the hall of fame says what will end this one', async () => {
  expect(await seasons()).toEqual([]);
  const page = await site.text('/realms/main/seasons');
  expect(page).toContain('Season 1 ends in 30 days, or when a player levels up to 80 or beyond.');
  expect(page).toContain('No season has ended yet.');
});

test('ended seasons are listed newest first, with names as text', async () => {
  await end(1);
  await end(2);
  const [second, first] = await seasons();
  expect(second).toMatchObject({ number: 2, players: 1, top: [{ name: '<b>Ann', level: 0 }] });
  expect(first).toMatchObject({ number: 1, players: 31, top: { length: 20 } });
  expect(first.top[1]).toMatchObject({ place: 2, name: 'p2', level: 40 });
  const page = await site.text('/realms/main/seasons?lang=uk');
  expect(page).toMatch(/Сезон 2.*Сезон 1.*31 учасник.*&lt;b&gt;Ann.*&lt;i&gt;Bard/s);
  expect(page).not.toMatch(/<b>Ann|<i>Bard/);
});

test('whoever is not in the hall of fame still has their final place, and a clock that adds up', async () => {
  expect(await site.json('/api/realms/main/players/p31')).toMatchObject({
    level: 0,
    secondsToLevel: 600,
    clock: { levelSeconds: 600, waitedSeconds: 0 },
    seasons: [{ season: 1, place: 31, players: 31, level: 11 }],
  });
  expect(await site.text('/realms/main/players/p31')).toContain('31 of 31');
});

test('achievements outlast the season, those of an imported level too', async () => {
  const { achievements } = await site.json('/api/realms/main/players/p2');
  expect(achievements).toEqual(['level10', 'level25', 'level40', 'podium']);
  expect(await site.text('/realms/main/players/p2')).toMatch(/4 of 20.*On the Podium/s);
});

test('the hall of fame follows a new name, and loses an erased one to nobody', async () => {
  await site.realm.order({ type: 'chuser', name: 'p3', newName: 'Cal' });
  const { id } = await site.json('/api/realms/main/players/p2');
  await site.realm.play('p2', { type: 'removeMe', password: { secret: HASH } });
  await site.realm.register('Newcomer');
  expect(await site.json('/api/realms/main/players/Newcomer')).toMatchObject({ id, seasons: [] });
  const [, { top }] = await seasons();
  expect(top.slice(0, 2)).toMatchObject([{ place: 1 }, { place: 3, name: 'Cal' }]);
});
