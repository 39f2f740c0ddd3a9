import { afterAll, beforeAll, expect, test } from 'vitest';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { Service } from '../../../../src/runtime/service.ts';
import { holdWorld } from '../../../../workers/holder.ts';
import { endSeason } from '../../../machines/idlerpg/tables/moves.ts';
import { expectAccessible, launchBrowser, screenshot, type TestBrowser } from '../../../support/browser.ts';
import { realmOf, startSite, type Site } from './fixture.ts';

const PARTY = ['Vega', 'Bramble', 'WWWWWWWWWWWWWWWW', '..'];
const patiently = { timeout: 20_000 };

let site: Site;
let browser: TestBrowser;
let holder: Service;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  const { realm } = site;
  await realm.connect({ npcs: 2 });
  await realm.register('Founder');
  await realm.world.submit(endSeason(), { cause: 'test' });
  await realm.world.timekeeper.finishBroadcasts();
  await realm.admit(PARTY.map((name, place) => ({ name, level: 50 - place, class: 'Щ'.repeat(30) })));
  await realm.order({ type: 'push', name: 'Vega', seconds: 9_000_000 });
  await realm.play('Vega', { type: 'spoke', length: 80 });
  const past = Array.from({ length: 12 }, (_, day) => ({
    wallMs: 1.6e12 - day * 864e5,
    text: `Vega [${day}/40] fought Bramble [3/9] on a long and dusty road, and won.`,
  }));
  await realm.play('Vega', { type: 'importPast', past });
  const goal = {
    kind: 'journey',
    leg: 0,
    waypoints: [
      { x: 0, y: 500 },
      { x: 400, y: 30 },
    ],
  };
  await realm.send({
    type: 'importScenery',
    digest: 'one',
    litter: [],
    quest: { names: PARTY, tale: { variant: 1 }, goal },
  });
  holder = holdWorld(site.app, idlerpg, 'main', async (lease) => {
    await lease.setRate(1);
    return { stop: async () => {} };
  });
});

afterAll(async () => {
  await browser.close();
  await holder.stop();
  await site.stop();
});

test.each([
  { device: 'desktop', colorScheme: 'light', locale: 'en-GB' },
  { device: 'phone', colorScheme: 'dark', locale: 'uk' },
] as const)('every page is accessible on a $device, $colorScheme, in $locale', async (look) => {
  const page = await browser.open(site.url, look);
  await expectAccessible(page);
  for (const path of [
    '',
    '/players/Vega',
    '/players/Founder',
    '/map',
    '/quest',
    '/feed',
    '/seasons',
    '/help',
  ]) {
    await page.goto(`${site.url}/realms/main${path}`);
    await expectAccessible(page);
    await screenshot(page, `realm${path.replaceAll('/', '-')}-${look.device}`);
  }
});

test('a visitor finds a character by keyboard, and watches its clock run and take a penalty', async () => {
  // Far from the party, since a fight on a shared cell would move the clock too.
  await site.realm.admit([{ name: 'Quentin', level: 30, position: { x: 400, y: 400 } }]);
  const page = await browser.open(`${site.url}/realms/main`);
  await page.getByRole('searchbox').fill('quen');
  await page.keyboard.press('Enter');
  await page.waitForURL(/q=quen/);
  await page.getByRole('table').getByRole('link').press('Enter');
  await page.getByRole('heading', { name: 'Quentin' }).waitFor();

  const timer = page.getByRole('timer');
  const shown = await timer.innerText();
  await expect.poll(async () => (await timer.innerText()) < shown, patiently).toBe(true);
  await site.realm.play('Quentin', { type: 'spoke', length: 100 });
  await page.getByRole('row', { name: /Message \+01:24:55/ }).waitFor();
  expect((await timer.innerText()) > shown).toBe(true);
});

test('news arrives by itself, and a link keeps its focus meanwhile', async () => {
  const page = await browser.open(`${site.url}/realms/main/feed`);
  await page.getByRole('link', { name: '..', exact: true }).first().focus();
  await site.realm.register('Latecomer');
  await page.getByRole('link', { name: 'Latecomer' }).waitFor();

  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: '..', exact: true }).waitFor();
});

test('the help copies a command, and keeps the language that was chosen', async () => {
  const page = await browser.open(`${site.url}/realms/main`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('link', { name: 'УКР' }).click();
  await page.getByRole('link', { name: 'Довідка' }).click();
  await page.getByRole('button', { name: /WHOAMI/ }).click();
  await page.getByText('Скопійовано').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('/msg IdleRPG WHOAMI');
});

test.each(['desktop', 'phone'] as const)(
  'nothing covers the map on a %s, and it says when the followed one is offline',
  async (device) => {
    const realm = realmOf(site.app, device);
    await realm.admit([
      { name: 'Corner', position: { x: 500, y: 500 } },
      { name: 'Sleeper', online: false },
    ]);
    const page = await browser.open(`${site.url}/realms/${device}/map?find=Sleeper`, { device });
    await page.getByRole('status').getByText('Sleeper is not on the map: offline').waitFor();
    await screenshot(page, `realm-map-missing-${device}`);

    await page.getByLabel('Follow a character').fill('Corner');
    await page.getByRole('link', { name: 'Corner · level 0 · [500, 500]' }).waitFor();
    expect(await page.locator('#map-missing').textContent()).toBe('');
    const map = await page.locator('#map').boundingBox();
    for (const part of await page.locator('[data-zoom], #map-caption').all()) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(map.y);
    }
  },
);

test('the map paints a crowd, names whoever is pointed at, and follows a name', async () => {
  const crowd = Array.from({ length: 2_000 }, (_, at) => ({
    name: `w${at}`,
    position: { x: at % 200, y: Math.floor(at / 10) },
  }));
  await realmOf(site.app, 'crowded').admit([
    ...crowd,
    { name: 'Hermit', level: 7, position: { x: 250, y: 250 } },
  ]);
  const page = await browser.open(`${site.url}/realms/crowded/map?find=w1999`);
  const caption = page.locator('#map-caption');
  await expect.poll(() => caption.textContent(), patiently).toBe('w1999 · level 0 · [199, 199]');

  const paintedAt = (fraction: number) =>
    page.evaluate(`(() => {
      const map = document.querySelector('#map');
      const { data } = map.getContext('2d').getImageData(map.width * ${fraction}, map.height * ${fraction}, 40, 40);
      return data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length;
    })()`);
  expect([await paintedAt(0.13), await paintedAt(0.82)]).toEqual([
    expect.toSatisfy((pixels) => pixels > 100),
    0,
  ]);

  await page.locator('#map').click();
  await caption.getByText('Hermit · level 7 · [250, 250]').click();
  await page.getByRole('heading', { name: 'Hermit' }).waitFor();
});
