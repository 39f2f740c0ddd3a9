import type { Locator, Page } from 'playwright-core';

/** The trial's page, in the words of someone using it. */
export function newcomerOn(page: Page) {
  const realm = page.getByRole('region', { name: 'IdleRPG' });
  const league = page.getByRole('region', { name: /Civilization V/ });
  const button = (within: Locator, name: string | RegExp) =>
    within.getByRole('button', { name, exact: true });
  const step = (pane: Locator, number: number) =>
    pane.getByRole('img', { name: `Step ${number} of` }).waitFor();

  async function enter(box: Locator, text: string) {
    await box.fill(text);
    await box.press('Enter');
  }

  /** Follows a link into its new tab. */
  async function follow(link: Locator) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
    await tab.waitForLoadState();
    return tab;
  }

  return {
    realm: {
      pane: realm,
      box: realm.getByRole('textbox'),
      type: (line: string) => enter(realm.getByRole('textbox'), line),
      hears: (text: string | RegExp) => realm.getByRole('log').getByText(text).last().waitFor(),
      reaches: (number: number) => step(realm, number),
      follow: (name: string) => follow(realm.getByRole('link', { name })),
      async takeHint() {
        await button(realm, 'Type it for me').click();
        await page.keyboard.press('Enter');
      },
    },
    league: {
      pane: league,
      box: league.locator('.composer').getByRole('combobox'),
      type: (line: string) => enter(league.locator('.composer').getByRole('combobox'), line),
      press: (name: string | RegExp) => button(league, name).last().click(),
      message: (text: string | RegExp) => league.getByRole('article').filter({ hasText: text }).last(),
      reaches: (number: number) => step(league, number),
      follow: (name: string) => follow(league.getByRole('link', { name }).last()),
      async become(name: string) {
        await league.locator('.members').getByRole('button', { name }).click();
        await league.getByRole('button', { name, pressed: true }).waitFor();
      },
      /** The control that the guide is pointing at. */
      hinted: (text: string) => league.locator('[data-hinted]').filter({ hasText: text }),
    },
  };
}
