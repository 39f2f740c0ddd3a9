import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GATHERING_LIFE_MS } from '../../../machines/civ/rules/limits.ts';
import { NATION_IDS } from '../../../machines/civ/rules/nations.ts';
import { startJobs } from '../../../workers/jobs.ts';
import { OPS_TOKEN, startSite, type Site } from '../../games/idlerpg/site/fixture.ts';
import { gearOf } from '../../machines/idlerpg/realm.ts';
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

/** Presses Tab until the focus is on a link of that name, and follows it. */
async function tabTo(page: Page, name: RegExp) {
  const focused = () =>
    page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press('Tab');
    if (name.test(await focused())) return page.keyboard.press('Enter');
  }
  throw new Error(`The keyboard never reached ${name}`);
}

test('by keyboard, an operator signs in at a character’s address, and follows a battle to its turn', async () => {
  await site.realm.admit([
    { name: '<b>Rex', level: 60, gear: gearOf(50) },
    { name: 'Lyra', level: 1, gear: gearOf(51) },
  ]);
  const { world } = site.realm;
  const [rex, lyra] = await world.read(({ view }) => ['<b>Rex', 'Lyra'].map((name) => view.byName(name)!.id));
  const collide = () => site.realm.play('<b>Rex', { type: 'collided', with: lyra } as any);
  while (!(await collide()).facts.some(({ type }) => type === 'itemTaken'));

  const address = `${site.url}/ops/actors/main/player/${rex}?detail=outline`;
  const page = await browser.open(address, { device: 'laptop', allow: /401/ });
  for (const token of ['a slip', OPS_TOKEN]) {
    await page.getByLabel('OPS_TOKEN').fill(token);
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  }
  expect(page.url()).toBe(address);
  expect(await page.locator('.timeline .announcement').first().innerText()).toMatch(/<b>Rex.*Lyra/);
  expect(await page.getByRole('list', { name: 'Timeline' }).innerText()).toMatch(
    /online.*after nextLevel\s+in /s,
  );
  expect(await page.locator('.fields').first().innerText()).toMatch(/leftMs.*so the clock shows/s);
  await screenshot(page, 'console-battle');

  await tabTo(page, /^online from/);
  await page.getByText('Step 1 of').waitFor();
  await tabTo(page, /^See the turn$/);
  const diagram = page.getByRole('group', { name: 'Sequence diagram' });
  await diagram.waitFor();
  expect(await diagram.getByRole('link').allInnerTexts()).toEqual(['<b>Rex', 'Lyra']);
  const middle = async (selector: string, edge = 0.5) => {
    const { x, width } = (await diagram.locator(selector).first().boundingBox())!;
    return x + edge * width;
  };
  expect(await middle('.letter.rightward', 0)).toBeCloseTo(
    await middle('.lane:has-text("<b>Rex") >> nth=-1'),
    -1,
  );
  expect(await middle('.letter.rightward', 1)).toBeCloseTo(await middle('.lane:has-text("Lyra")'), -1);
  await expectAccessible(page);
  await screenshot(page, 'console-turn');
});

test('an operator learns why a rating is what it is, and sees the finish of a game', async () => {
  const names = ['Taras', 'Olha', 'Nina'];
  await league.start('rated', 'Taras', ...names.slice(1));
  for (const [seat, name] of names.entries())
    await league.press(name, 'game/rated', {
      type: 'pick',
      playerId: `id-${name}`,
      nation: NATION_IDS[seat],
    });
  await league.press('Olha', 'game/rated', {
    type: 'finish',
    winnerId: 'id-Olha',
    victory: 'science',
    turns: 150,
  });

  const page = await browser.open(`${site.url}/ops?token=${OPS_TOKEN}`, {
    device: 'laptop',
    colorScheme: 'dark',
  });
  await search(page, 'Olha');
  await page
    .getByRole('region', { name: 'Why is Olha’s rating what it is?' })
    .getByText('It is 1039')
    .waitFor();
  expect(await page.getByRole('list', { name: 'Season 1' }).innerText()).toMatch(
    /\+39.*15 × 1.3 from Taras/s,
  );
  await expectAccessible(page);
  await screenshot(page, 'console-rating');

  await tabTo(page, /^№\d+$/);
  await page.getByRole('link', { name: 'See the turn' }).first().press('Enter');
  await page.getByText('The cards and thread of').waitFor();
  expect(await page.locator('.sequence').innerText()).toMatch(
    /finish.*victory: "science".*queueNotice finished/s,
  );
  await expectAccessible(page);
  await screenshot(page, 'console-finish');
});

test('an open overview shows a frozen Redis as down, and as up once it thaws', async () => {
  const page = await browser.open(`${site.url}/ops?token=${OPS_TOKEN}`);
  await page.getByText('up redis').waitFor();
  process.kill(site.redis.pid!, 'SIGSTOP');
  try {
    await page.getByText('down redis').waitFor();
    const signingOut = await page.request.post(`${site.url}/ops/sign-out`, { headers: { origin: site.url } });
    expect(await signingOut.text()).toContain('You are still signed in');
  } finally {
    process.kill(site.redis.pid!, 'SIGCONT');
  }
  await page.goto(`${site.url}/ops?token=${OPS_TOKEN}`);
  await page.getByText('up redis').waitFor();
});
