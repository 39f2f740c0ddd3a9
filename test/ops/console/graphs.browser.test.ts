import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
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
  await site.realm.register('Vega');
  await site.realm.play('Vega', { type: 'parted' });
});

afterAll(async () => {
  await browser.close();
  await site.stop();
});

const open = (path: string, options = {}) =>
  browser.open(`${site.url}/ops/${path}?token=${OPS_TOKEN}`, { device: 'laptop', ...options });
const lit = (page: Page) => page.locator('[data-mark="active"]').getAttribute('data-state');
const taken = (page: Page) => page.locator('[data-mark="taken"]').getAttribute('data-edge');
const scroll = (page: Page) =>
  page.locator('.drawing').evaluate((frame) => [frame.scrollLeft, frame.scrollTop]);
const press = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().press('Enter');

/** On the screen, and not scrolled out of the drawing's frame. */
const isInView = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest('svg') === part.closest('svg');
    });

/** In real pixels, whatever scales the drawing. */
const smallestText = (page: Page) =>
  page.locator('.drawing svg').evaluate((svg: SVGSVGElement) => {
    const sizes = [...svg.querySelectorAll('text')].map((text) =>
      Number.parseFloat(getComputedStyle(text).fontSize),
    );
    return (Math.min(...sizes) * svg.getBoundingClientRect().width) / svg.viewBox.baseVal.width;
  });

const overflowingText = (page: Page) =>
  page
    .locator('.drawing :is([data-state], [data-edge]) > text')
    .evaluateAll((texts) =>
      texts
        .filter(
          (text) =>
            text.getBoundingClientRect().right >
            text.parentElement!.querySelector('rect')!.getBoundingClientRect().right,
        )
        .map((text) => text.textContent),
    );

test('a laptop shows the present state in readable text, which fits in any font', async () => {
  const page = await open('actors/main/player/1');
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  expect(await isInView(page, '[data-mark="active"] text')).toBe(true);
  const rule = await page.locator('[data-mark="taken"] [data-taken]').allTextContents();
  expect(rule.join(' ')).toMatch(/^parted if isLastLiveSeat\s+\/ penalise part/);
  expect(await page.getByRole('list', { name: 'Legend' }).innerText()).toContain(
    'the first that holds is taken',
  );
  expect(await page.locator('.arrow-taken').innerText()).toContain(
    'online → offline.away: parted if isLastLiveSeat / penalise part',
  );
  await screenshot(page, 'graph-player');

  expect(await overflowingText(page)).toEqual([]);
  await page.locator('.drawing svg').evaluate((svg) => (svg.style.font = 'bold 15px serif'));
  expect(await overflowingText(page)).toEqual([]);
});

test('a graph pans, zooms and folds by keyboard and by mouse, and a refresh undoes none of it', async () => {
  const page = await open('actors/main/player/1');
  const [left, top] = await scroll(page);
  await page.locator('.drawing').press('ArrowLeft');
  await expect.poll(() => scroll(page), patiently).toEqual([left! - 40, top]);
  await page.mouse.move(400, 500);
  await page.mouse.down();
  await page.mouse.move(500, 500, { steps: 4 });
  await page.mouse.up();
  expect(await scroll(page)).toEqual([left! - 140, top]);

  await page.keyboard.press('+');
  const zoomed = await scroll(page);
  await site.realm.order({ type: 'chclass', name: 'Vega', class: 'Stargazer' });
  await page.getByText('"Stargazer"').first().waitFor();
  expect(await smallestText(page)).toBeCloseTo(13 * 1.25, 0);
  expect(await scroll(page)).toEqual(zoomed);

  await page.getByRole('button', { name: 'Fit' }).click();
  expect(await page.locator('.drawing').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(await scroll(page)).toEqual([left, top]);

  await page.getByRole('button', { name: 'Full screen' }).click();
  await expect
    .poll(async () => (await page.locator('.drawing').boundingBox())!.width, patiently)
    .toBeGreaterThan(1300);
  await page.locator('.drawing').press('s');

  await press(page, 'Fold offline');
  await expect.poll(() => lit(page), patiently).toBe('offline');
  expect(await page.locator('[data-state="offline.away"]').count()).toBe(0);
  expect(await taken(page)).toBe('online:offline');
  await screenshot(page, 'graph-folded');
  await page.keyboard.press('Enter');
  await expect.poll(() => lit(page), patiently).toBe('offline.away');

  await press(page, 'Outline');
  await page.getByRole('link', { name: 'Detail' }).waitFor();
  expect(await page.locator('.drawing').textContent()).not.toContain('penalise');
  expect(await isInView(page, '[data-mark="active"] text')).toBe(true);
  await screenshot(page, 'graph-outline');
});

test('a live game keeps the arrow that it came by, marks a refusal, and steps one press at a time', async () => {
  const names = ['Mira', 'Orest', 'Ada', 'Ivo'];
  await league.gather('live', 'Mira', ...names.slice(1));
  await league.press('Mira', 'game/live', { type: 'start', withDraft: false });
  for (const name of names) await league.press(name, 'game/live', { type: 'toggleReady' });
  await league.press('Mira', 'game/live', { type: 'start', withDraft: false });
  await league.press('Mira', 'game/live', { type: 'pick', playerId: 'id-Mira', nation: 'rome' });

  const page = await open(`actors/${GUILD_ID}/game/live`, { colorScheme: 'dark' });
  expect(await taken(page)).toBe('gathering:ongoing');
  expect(await isInView(page, '[data-mark="active"] text')).toBe(true);
  expect(await page.locator('.timeline .refused').allInnerTexts()).toEqual([
    expect.stringMatching(/^start.*Refused: notAllReady/s),
  ]);
  await screenshot(page, 'graph-game');

  const tense = () => page.locator('.tense').innerText();
  const earlier = page.getByRole('link', { name: 'Earlier' });
  const place = await earlier.boundingBox();
  // All in one go, so that no answer can come between two of them.
  await earlier.evaluate((link: HTMLElement) => [1, 2, 3, 4].forEach(() => link.click()));
  await expect.poll(tense, patiently).toBe('Step 8 of 11');
  expect(await earlier.boundingBox()).toEqual(place);

  await earlier.focus();
  for (let times = 0; times < 9; times++) await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect.poll(tense, patiently).toBe('Step 2 of 11');
  expect(await page.locator(':focus').innerText()).toContain('Earlier');

  await league.press('Mira', 'game/live', { type: 'cancel', confirmed: true });
  await league.press('Mira', 'game/live', { type: 'refresh' });
  await expect.poll(tense, patiently).toBe('Step 2 of 13');
  await press(page, 'Back to now');
  await expect.poll(() => taken(page), patiently).toBe('ongoing:cancelled');
  expect(await isInView(page, '[data-mark="active"] text')).toBe(true);
});

test('an operator tries a gathering by keyboard, on the graph and with an event of their own', async () => {
  const page = await open('machines/game');
  await screenshot(page, 'graph-machine');
  await page.getByRole('link', { name: 'Fold finished' }).click();
  await page.getByRole('link', { name: 'Unfold finished' }).waitFor();
  expect(await isInView(page, '[data-state="finished"] text')).toBe(true);
  await press(page, 'What if…');
  const happened = () => page.getByRole('region', { name: 'What happened' }).innerText();

  await page.getByRole('group', { name: 'By Ada' }).getByRole('link', { name: 'start' }).press('Enter');
  await expect
    .poll(happened, patiently)
    .toMatch(
      /if isOutsider: no\s+else if hasTooFewPlayers: yes \/ refuse tooFewPlayers\s+Refused: tooFewPlayers/,
    );
  expect(await page.locator(':focus').innerText()).toBe('start');
  await expectAccessible(page);
  await screenshot(page, 'what-if-game');

  await page.locator('.drawing a', { hasText: 'after abandoned' }).first().click();
  await expect.poll(() => lit(page), patiently).toBe('dissolved');
  await press(page, 'Undo');
  await expect.poll(() => lit(page), patiently).toBe('gathering');

  const by = { id: '7', name: '<b>Zed</b>', isAdmin: false, roleIds: [] };
  await page.getByLabel('The event, as JSON').fill(JSON.stringify({ type: 'toggleSeat', by }));
  await page.getByRole('button', { name: 'Send it' }).press('Enter');
  await expect.poll(happened, patiently).toContain('Ada → Ada, <b>Zed</b>');
});

test('an operator asks what a live character’s login would do', async () => {
  const page = await open('actors/main/player/1');
  await press(page, 'What if…');
  await page
    .getByRole('group', { name: 'By the player' })
    .getByRole('link', { name: 'login' })
    .press('Enter');
  await expect.poll(() => lit(page), patiently).toBe('online');
  expect(await taken(page)).toBe('offline:online');
  await screenshot(page, 'what-if-player');
  expect((await site.realm.world.peek('player/1'))?.value).toEqual({ offline: 'away' });
});
