import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GATHERING_LIFE_MS } from '../../../machines/civ/rules/limits.ts';
import { startJobs } from '../../../workers/jobs.ts';
import { OPS_TOKEN, startSite, type Site } from '../../games/idlerpg/site/fixture.ts';
import { expectAccessible, launchBrowser, screenshot, type TestBrowser } from '../../support/browser.ts';
import { GUILD_ID, openLeague } from './league.ts';

const patiently = { timeout: 20_000 };

let site: Site;
let browser: TestBrowser;
let league: Awaited<ReturnType<typeof openLeague>>;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  league = await openLeague(site.app);
});

afterAll(async () => {
  await browser.close();
  await site.stop();
});

const lit = (page: Page) => page.locator('[data-mark="active"]').getAttribute('data-state');

async function search(page: Page, query: string) {
  await page.getByRole('searchbox').fill(query);
  await page.keyboard.press('Enter');
}

test('an operator learns why a clock is so long, watches the graph move, and steps back', async () => {
  await site.realm.admit([{ name: 'Vega', level: 30 }]);
  await site.realm.play('Vega', { type: 'spoke', length: 400 });
  const page = await browser.open(`${site.url}/ops?token=${OPS_TOKEN}`);
  await search(page, 'Vega');

  const answer = await page.getByRole('region', { name: 'Why is Vega’s clock this long?' }).innerText();
  expect(answer).toContain(
    'The most was added by “Message”: +5 hours 39 minutes. Level 30 asks for 12 hours 20 minutes',
  );
  expect(await lit(page)).toBe('online');

  await site.realm.play('Vega', { type: 'parted' });
  await expect.poll(() => lit(page), patiently).toBe('offline.away');
  expect(await page.locator('[data-mark="taken"]').getAttribute('data-edge')).toBe('online:offline.away');
  await expectAccessible(page);
  await screenshot(page, 'console-player');

  await page.getByRole('link', { name: 'Earlier' }).click();
  await page.getByText('Step 3 of 3').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.getByText('Step 2 of 3').waitFor();
  expect(await lit(page)).toBe('online');
  expect(await page.locator('.step').innerText()).toMatch(/by Vega_irc.*penalties.message\s+none → 20380/s);
  await page.getByRole('link', { name: 'Back to now' }).click();
  await expect.poll(() => lit(page), patiently).toBe('offline.away');
});

test('an operator learns why a gathering vanished, knowing only who was in it', async () => {
  await league.gather('lost', 'Orest', 'Mira');
  site.clock.aheadMs = GATHERING_LIFE_MS + 1_000;
  const jobs = startJobs(site.app);
  await expect.poll(() => league.world.ended(), patiently).toHaveLength(1);
  await jobs.stop();

  const page = await browser.open(`${site.url}/ops`, { device: 'phone', colorScheme: 'dark', allow: /401/ });
  await page.getByLabel('OPS_TOKEN').fill(OPS_TOKEN);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await search(page, 'mira');
  await page.getByRole('row', { name: 'vanished gathering' }).getByRole('link').first().click();

  const answer = await page.getByRole('region', { name: 'Why did this gathering vanish?' }).innerText();
  expect(answer).toMatch(
    /Nobody pressed any of its buttons for 3 hours, so it expired\. Orest opened it .* Mira’s/,
  );
  expect(await page.locator('[data-mark="taken"]').getAttribute('data-edge')).toBe('gathering:dissolved');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.waitForURL(`${site.url}/`);
  expect((await page.goto(`${site.url}/ops`))?.status()).toBe(401);
});

test('the other pages are accessible, and Bull Board runs with nothing from outside', async () => {
  await league.gather('stuck', 'Lev');
  await league.world.outbox
    .deliver('game/stuck', () => Promise.reject(new Error('Missing Access')))
    .catch(() => {});
  const page = await browser.open(`${site.url}/ops?token=${OPS_TOKEN}`);
  await expectAccessible(page);
  for (const path of ['machines/game', `worlds/${GUILD_ID}`, 'deliveries']) {
    await page.goto(`${site.url}/ops/${path}`);
    await expectAccessible(page);
  }
  await page.getByRole('button', { name: 'Retry all that failed' }).click();
  await page.getByText('Queued for another try').waitFor();

  await page.getByRole('link', { name: 'Queues' }).click();
  await page.getByRole('link', { name: 'deliveries' }).first().waitFor();
});
