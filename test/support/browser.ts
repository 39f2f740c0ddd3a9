import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const programs = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const macApplications = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];
const loopbackHosts = new Set(['127.0.0.1', 'localhost', '[::1]']);
const patienceMs = 20_000;

const devices = {
  desktop: { viewport: { width: 1360, height: 860 } },
  laptop: { viewport: { width: 1366, height: 768 } },
  phone: { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

export interface PageOptions extends Pick<BrowserContextOptions, 'colorScheme' | 'locale' | 'permissions'> {
  device?: keyof typeof devices;
  /** Console errors that the test provokes on purpose. */
  allow?: RegExp;
}

export type TestBrowser = Awaited<ReturnType<typeof launchBrowser>>;

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env.CHROMIUM ?? [...onPath, ...macApplications].find((path) => existsSync(path));
  if (!found) throw new Error('The browser tests need Chromium: install it, or set CHROMIUM to its path.');
  return found;
}

/** Collects what no page should cause: console errors (CSP refusals among them), crashes, outside requests. */
async function watchForErrors(page: Page, allow?: RegExp) {
  const errors: string[] = [];
  const note = (text: string) => {
    if (!allow?.test(text)) errors.push(text);
  };
  page.on('pageerror', (error) => note(error.stack ?? error.message));
  page.on('console', (line) => line.type() === 'error' && note(`${line.text()} (${line.location().url})`));
  await page.context().route(
    (url) => url.protocol.startsWith('http') && !loopbackHosts.has(url.hostname),
    (route) => {
      note(`A request left this machine: ${route.request().url()}`);
      return route.abort();
    },
  );
  return errors;
}

/** Headless Chromium. A page's errors fail the test that opened it, or `close` if a hook did. */
export async function launchBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const errorsOfSharedPages: string[][] = [];

  return {
    async open(url: string, { device = 'desktop', allow, ...options }: PageOptions = {}) {
      const context = await browser.newContext({ locale: 'en-GB', ...devices[device], ...options });
      context.setDefaultTimeout(patienceMs);
      const page = await context.newPage();
      const errors = await watchForErrors(page, allow);
      try {
        onTestFinished(async () => {
          const seen = [...errors];
          await context.close();
          expect(seen, 'errors in the browser').toEqual([]);
        });
      } catch {
        // Vitest throws when no test is running, that is, in a hook.
        errorsOfSharedPages.push(errors);
      }
      await page.goto(url);
      return page;
    },

    async close() {
      const seen = errorsOfSharedPages.flat();
      await browser.close();
      expect(seen, 'errors in the browser').toEqual([]);
    },
  };
}

/** Fails on any axe violation, or if the page scrolls sideways. */
export async function expectAccessible(page: Page) {
  // Evaluated rather than added as a script, which the page's content security policy would refuse.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
  expect(findings, `accessibility of ${page.url()}`).toEqual([]);

  const overflowPx = await page.evaluate<number>(
    `document.documentElement.scrollWidth - ${page.viewportSize()!.width}`,
  );
  expect(overflowPx, `sideways scroll of ${page.url()}`).toBeLessThanOrEqual(0);
}

/** Saves a picture for a person to look at, when `TROUPE_SCREENSHOTS` names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.TROUPE_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}
