import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { paths } from '../../../../src/games/idlerpg/site/paths.ts';
import { withQuery } from '../../../../src/platform/web/paths.ts';
import { HASH, HOST, identityOf, realmOf, startSite, type Site } from './fixture.ts';

let site: Site;
const PARTY = ['Ann', 'Ben', 'Cid', 'Dee'];
const sheetOf = (name: string, realm = 'main') => site.json(paths.api(paths.character(realm, name)));

beforeAll(async () => {
  site = await startSite();
  await site.realm.connect();
  await site.realm.admit([
    ...PARTY.map((name, place) => ({ name, level: 70 - place, position: { x: 10 * place, y: 5 } })),
    ...Array.from({ length: 60 }, (_, place) => ({
      name: `extra${place}`,
      level: 64 - place,
      online: false,
    })),
  ]);
});
afterAll(() => site.stop());

describe('a character', () => {
  test('has the documented JSON, with penalties in total seconds', async () => {
    await site.realm.register('Bob', 'Сонний маг');
    await site.realm.play('Bob', { type: 'spoke', length: 12 });
    await site.realm.play('Bob', { type: 'parted' });

    expect(await site.json('/api/realms/main/players/Bob')).toMatchObject({
      name: 'Bob',
      class: 'Сонний маг',
      level: 0,
      online: false,
      secondsToLevel: 812,
      itemSum: 0,
      penalties: { message: 12, nick: 0, part: 200, kick: 0, quit: 0, logout: 0, quest: 0 },
      ledger: [
        { cause: 'part', seconds: 200 },
        { cause: 'message', seconds: 12 },
      ],
    });
  });

  test('shows where it plays', async () => {
    await site.realm.register('Roamer');
    await site.realm.play('Roamer', {
      type: 'login',
      place: 'old_net',
      identity: identityOf('Roamer'),
      secret: HASH,
    });
    expect(await site.json('/api/realms/main/players/Roamer')).toMatchObject({ places: ['irc', 'old_net'] });
    expect(await site.text('/realms/main/players/Roamer')).toContain('old_net');
    await site.realm.play('Roamer', { type: 'removeMe' });
  });

  test('is a 404 under another letter case, in another realm, or once removed', async () => {
    await site.realm.register('Gone');
    await site.realm.play('Gone', { type: 'removeMe' });
    for (const path of [
      'main/players/ann',
      'main/players/Gone',
      'other/players/Ann',
      'constructor/players/Ann',
      'a%20b',
    ]) {
      const response = await site.get(`/api/realms/${path}`);
      expect([response.status, await response.json()]).toEqual([
        404,
        { error: expect.stringMatching(/^There is no/) },
      ]);
    }
    expect(site.app.runtime.openWorlds().map(({ id }) => id)).toEqual(['main']);
  });

  test('has a page and JSON of its own under any name that the game allows', async () => {
    const odd = realmOf(site.app, 'odd');
    const drawn = fc.sample(fc.stringMatching(/^[!-~]{1,16}$/), { seed: 5, numRuns: 20 });
    const names = [
      ...new Set([
        '__proto__',
        '.',
        '..',
        '...',
        'a/b',
        '/',
        'x/',
        '../..',
        '%2F',
        '%',
        'a\\b',
        'a?b#c',
        '*',
        'a+b',
        ...drawn,
      ]),
    ];
    await odd.admit(names.map((name) => ({ name, online: false })));

    for (const name of names) {
      expect((await sheetOf(name, 'odd')).name).toBe(name);
      expect((await site.get(paths.character('odd', name))).status, name).toBe(200);
    }
  });

  test('shows its name and class as text', async () => {
    await site.realm.register('<b>"&', '<script>alert(1)</script>');
    for (const path of [paths.character('main', '<b>"&'), '/realms/main?q=%3Cb%3E%22', '/realms/main/feed']) {
      const html = await site.text(path);
      expect(html).toContain('&lt;b&gt;&quot;&amp;');
      expect(html).not.toMatch(/<b>|<script>/);
    }
  });
});

test('no page or JSON gives away a host, a nick, a hash or the server’s keys', async () => {
  await site.realm.register('Shy');
  const pages = ['', '/players/Shy', '/map', '/quest', '/feed', '/help'].map((page) => `/realms/main${page}`);
  for (const path of ['/', '/api/realms', ...pages, ...pages.map(paths.api)]) {
    const response = await site.get(path);
    const body = await response.text();
    expect(response.status, path).toBe(200);
    for (const secret of [HOST, HASH, 'Shy_irc', 'server-password', 'channel-key'])
      expect(body, path).not.toContain(secret);
  }
});

describe('the ranking', () => {
  test('goes on from page to page', async () => {
    const [first, second] = await Promise.all([
      site.json('/api/realms/main'),
      site.json('/api/realms/main?page=2'),
    ]);
    expect(first).toMatchObject({ page: 1, pages: 2, players: { length: 50, 0: { name: 'Ann', rank: 1 } } });
    expect(second.players[0]).toMatchObject({ name: 'extra46', rank: 51 });
  });

  test('is searched by part of a name, and keeps the search when paged', async () => {
    const { players } = await site.json('/api/realms/main?q=+BE');
    expect(players).toMatchObject([{ name: 'Ben', rank: 2 }]);
    expect(await site.text('/realms/main?q=extra')).toContain('href="?q=extra&amp;page=2"');
  });

  test('finds a newcomer at once, and no text that runs from one name into the next', async () => {
    const totalFor = async (q: string) => (await site.json(withQuery('/api/realms/main', { q }))).total;
    expect(await totalFor('zed')).toBe(0);
    await site.realm.register('Zed');
    expect([await totalFor('zed'), await totalFor('Ann\nBen')]).toEqual([1, 0]);
  });

  test.each(['0', '-1', '1.5', 'two', '99999999999'])('refuses page %s', async (page) => {
    const response = await site.get(`/api/realms/main?page=${page}`);
    expect([response.status, await response.json()]).toEqual([
      400,
      { error: 'The page must be a whole number from 1.' },
    ]);
  });
});

test('the quest and the map show where a journey stands', async () => {
  const waypoints = [
    { x: 100, y: 50 },
    { x: 120, y: 250 },
  ];
  const quest = {
    names: PARTY,
    tale: { variant: 0, text: 'fetch the milk' },
    goal: { kind: 'journey', waypoints, leg: 0 },
  };
  const litter = [{ x: 7, y: 8, item: { slot: 'ring', level: 9 }, ageSeconds: 0 }];
  expect(await site.json('/api/realms/main/quest')).toMatchObject({ kind: 'none', veterans: 4 });
  await site.realm.send({ type: 'importScenery', digest: 'one', litter, quest });

  const report = await site.json('/api/realms/main/quest');
  expect(report.text).toBe('Ann, Ben, Cid and Dee must fetch the milk.');
  expect(report.party.map(({ stepsLeft }: any) => stepsLeft)).toEqual([300, 290, 280, 270]);
  await expect
    .poll(() => site.json('/api/realms/main/map'), { timeout: 10_000 })
    .toMatchObject({
      waypoint: waypoints[0],
      players: expect.arrayContaining([['Ben', 10, 5, 69, 'neutral']]),
      items: [['ring', 7, 8, 9]],
    });
});

test('the quest page counts a vigil down', async () => {
  const realm = realmOf(site.app, 'watch');
  await realm.connect();
  await realm.admit(PARTY.map((name) => ({ name, level: 40 })));
  const quest = { names: PARTY, tale: { variant: 0 }, goal: { kind: 'vigil', secondsLeft: 3_723 } };
  await realm.send({ type: 'importScenery', digest: 'one', litter: [], quest });
  expect(await site.text('/realms/watch/quest')).toMatch(/Still to endure.*01:02:03.*players\/Dee/);
});

test('the feed links its characters, in the visitor’s language', async () => {
  await site.realm.register('Newcomer');
  const [english, ukrainian] = await Promise.all(
    ['en', 'uk'].map((lang) => site.json(`/api/realms/main/feed?lang=${lang}`)),
  );
  expect(english.news[0].fact).toMatchObject({ type: 'registered', who: { name: 'Newcomer' } });
  expect(english.news[0].text).toContain('10 minutes');
  expect(ukrainian.news[0].text).toContain('10 хвилин');
  expect(await site.text('/realms/main/feed')).toContain('href="/realms/main/players/Newcomer"');
});

describe('the help', () => {
  const row = (level: number, ...cells: string[]) =>
    new RegExp(`<td>${level}</td>${cells.map((cell) => `<td[^>]*>${cell}</td>`).join('')}`);

  test('has the classic table of levels', async () => {
    const html = await site.text('/realms/main/help');
    expect(html).toMatch(row(10, '38 minutes', '3 hours'));
    expect(html).toMatch(row(60, '44 days', '275 days'));
    expect(html).toMatch(row(100, '90 days', '3,056 days'));
  });

  test('follows a realm’s own rules and bot', async () => {
    await realmOf(site.app, 'brisk').connect({
      botNick: 'Dozer',
      rules: { ...DEFAULT_RULES, baseSeconds: 60, levelStep: 2, penaltyStep: 1 },
    });
    const html = await site.text('/realms/brisk/help');
    expect(html).toMatch(row(10, '8 hours', '8 hours'));
    expect(html).toContain('data-copy="/msg Dozer WHOAMI"');
    const { penalties } = await site.json('/api/realms/brisk/help');
    expect(penalties).toContainEqual({
      kind: 'kick',
      base: 250,
      secondsAtLevel: { 10: 250, 30: 250, 50: 250 },
    });
  });
});
