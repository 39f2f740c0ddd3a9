/** `npm run pictures` retakes the README's pictures from the trial. `npm run pictures -- FOLDER` puts them there. */
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchBrowser } from './support/browser.ts';
import makeScratchRoot from './support/global-setup.ts';
import { scratchDir, startTroupe } from './support/troupe.ts';
import { newcomerOn } from './trial/newcomer.ts';

const [folder = 'docs/images'] = process.argv.slice(2);

async function take(page: Page, name: string) {
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: join(folder, `${name}.png`) });
  console.log(join(folder, `${name}.png`));
}

process.on('exit', makeScratchRoot());
const browser = await launchBrowser();
const troupe = await startTroupe({ env: { TROUPE_DATA: scratchDir(), IDLERPG_SPEED: 200 } });
try {
  const page = await browser.open(`${troupe.url}/trial`);
  const { realm, league } = newcomerOn(page);
  await realm.pane.getByText(/\d\d online/).waitFor();
  await realm.takeHint();
  await realm.reaches(3);
  await realm.takeHint();
  await realm.reaches(4);
  await realm.takeHint();
  await realm.reaches(5);
  await league.hinted('FFA').click();
  await league.hinted('Patch').click();
  await league.press('Switch to Orion');
  await league.hinted('Join | Leave').click();
  await league.pane.getByRole('button', { name: 'Switch to Lyra' }).waitFor();
  await take(page, 'trial');

  const graph = await realm.follow('Open the live graph');
  // A busy machine may give up on the first request, which lays the graph out.
  await graph.reload();
  await graph.locator('.sum').waitFor();
  await take(graph, 'console');

  await page.goto(`${troupe.url}/realms/main`);
  await take(page, 'realm');
  await page.goto(troupe.url);
  await page.locator('a.primary[href^="/league/"]').first().click();
  await page.waitForURL('**/league/**');
  await take(page, 'league');
} finally {
  await browser.close().finally(() => troupe.stop());
}
