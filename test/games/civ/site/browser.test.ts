import { readFile, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { MAX_SAVE_BYTES } from '../../../../src/games/civ/saves/fault.ts';
import { admin } from '../../../machines/civ/cast.ts';
import { expectAccessible, launchBrowser, screenshot } from '../../../support/browser.ts';
import { scratchDir } from '../../../support/scratch.ts';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { inLobby, steamId } from '../steam/mock.ts';
import { importGames, madeUpGames, tell } from './history.ts';
import { openStage } from './stage.ts';

const OTHERS = [
  'Богдана',
  'Altair',
  'Sirius the Long-Winded',
  'Ярило',
  'Deneb',
  'Мальва',
  'Rigel',
  'Capella',
];

let stage, browser;
beforeAll(async () => {
  [stage, browser] = await Promise.all([openStage(), launchBrowser()]);
  const players = [
    stage.orion,
    stage.vega,
    stage.kai,
    stage.moderator,
    ...OTHERS.map((name) => stage.guild.join(name)),
  ];
  await importGames(stage.world, players, madeUpGames(players, 246, stage.app.now()));
});
afterAll(() => Promise.all([browser.close(), stage.close()]));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true }).first();
const notice = (page, words) => page.locator('.notice', { hasText: words }).waitFor();

async function openAs(member, path, options) {
  const page = await browser.open(`${stage.origin}/login?next=${path}`, options);
  await page.getByRole('button', { name: member.name }).click();
  await page.waitForURL(stage.origin + path);
  return page;
}

async function inspect(page, name) {
  await expectAccessible(page);
  await screenshot(page, `league-${name}`);
}

test('a player logs in, picks, finds the lobby, uploads a save and finishes the game', async () => {
  // The save below gives these two to others, so the draft must not deal them.
  const game = await stage.startGame({ withDraft: true, bans: ['poland', 'siam'] });
  const page = await browser.open(stage.origin + stage.path, { locale: 'uk' });
  await link(page, `№${game.number}`).click();
  await link(page, 'Увійти через Discord').click();
  await page.getByRole('button', { name: 'Orion' }).click();

  const [nation] = (await game.seatOf(stage.orion)).options;
  const own = page.locator('form', { has: page.getByLabel('Нація гравця Orion') });
  await own.getByRole('combobox').selectOption(nation);
  await own.getByRole('button').press('Enter');
  await notice(page, 'Націю обрано');

  stage.steam.players = [inLobby(1, '42')];
  await button(page, 'Приєднатись до гри').click();
  expect(await link(page, 'Відкрити лобі').getAttribute('href')).toBe(`/steam/42/${steamId(1)}`);

  const buffer = syntheticSave({ turn: 187, seats: [seat('poland', 'Vega'), seat('siam', 'Player 2')] });
  await page.getByLabel('Файл .Civ5Save').setInputFiles({ name: 'Фінал.Civ5Save', mimeType: '', buffer });
  await button(page, 'Завантажити сейв').click();
  await notice(page, 'Сейв збережено');
  await inspect(page, 'game-ongoing');

  await page.getByLabel('Хто грав за місце 2').selectOption(stage.kai.id);
  await button(page, 'Підтвердити').click();
  await notice(page, 'Місце підтверджено');

  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Фінал.Civ5Save').click()]);
  expect((await readFile(await download.path())).equals(buffer)).toBe(true);

  await page.getByLabel('Переможець').selectOption(stage.orion.id);
  await page.getByLabel('Тип перемоги').selectOption('science');
  await page.getByLabel('Ходів').fill('187');
  await button(page, 'Завершити гру').click();
  await notice(page, 'Гру завершено');
  expect((await game.state()).result).toEqual({
    winnerIds: [stage.orion.id],
    victory: 'science',
    turns: 187,
  });

  await button(page, 'Вийти').click();
  await link(page, 'Увійти').waitFor();
});

test('a moderator confirms a substitute on a phone, and a file too large is never sent', async () => {
  const game = await stage.startGame({ withDraft: true });
  await game.finish();
  const page = await openAs(stage.moderator, game.path, { device: 'phone', colorScheme: 'dark' });

  await page.getByLabel('Whose seat').selectOption(stage.kai.id);
  await page.getByLabel('Who played it').fill('altair');
  await page.getByLabel('Reason').fill('Kai lost power on turn 40');
  await button(page, 'Confirm the substitute').click();
  await page.getByText('Mira has confirmed that Altair played in place of Kai.').waitFor();
  await inspect(page, 'game-finished');

  const huge = join(scratchDir({ 'huge.Civ5Save': '' }), 'huge.Civ5Save');
  await truncate(huge, MAX_SAVE_BYTES + 1);
  const input = page.getByLabel('A .Civ5Save file');
  await input.setInputFiles(huge);
  expect(await input.evaluate((element) => element.validationMessage)).toContain('at most 25 MiB');
});

test('a stranger filters the games, and is asked to log in for a profile', async () => {
  const page = await browser.open(stage.origin + stage.path, { allow: /401/ });
  await page.getByLabel('Mode').selectOption('Duel');
  await page.getByLabel('Player').fill('Vega');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Games found' }).waitFor();
  const rows = await page.locator('.game-list > li').allInnerTexts();
  expect(new Set(rows.map((row) => /Duel 2.*Vega/s.test(row)))).toEqual(new Set([true]));

  await link(page, 'Leaderboard').click();
  await link(page, 'Vega').click();
  await link(page, 'Log in with Discord').click();
  await page.getByRole('button', { name: 'Kai' }).click();
  await page.getByRole('img', { name: /The rating over \d+ games/ }).waitFor();
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Vega');
});

test.each([
  { device: 'desktop', colorScheme: 'light', locale: 'en-GB' },
  { device: 'phone', colorScheme: 'dark', locale: 'uk' },
])('every page is accessible: $device, $colorScheme, $locale', async (options) => {
  const page = await openAs(stage.vega, stage.path, options);
  const pages = {
    home: '/',
    overview: stage.path,
    leaderboard: `${stage.path}/leaderboard`,
    nations: `${stage.path}/nations`,
    profile: `${stage.path}/players/${stage.vega.id}`,
  };
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(stage.origin + path);
    await inspect(page, `${name}-${options.device}`);
  }
});

test.each(['en', 'uk'])('on a phone, in %s, no filter is cut off and a game has its date', async (locale) => {
  const page = await browser.open(
    `${stage.origin}${stage.path}?status=finished&season=1&nation=netherlands`,
    { locale },
  );
  await page.setViewportSize({ width: 360, height: 740 });
  const cutOff = await page.locator('.filters select').evaluateAll((selects) =>
    selects.flatMap((select) => {
      const fitted = select.cloneNode();
      fitted.style.cssText = 'position: absolute; width: auto';
      select.after(fitted);
      return [...select.options].flatMap((option) => {
        fitted.replaceChildren(option.cloneNode(true));
        return fitted.offsetWidth > select.offsetWidth ? option.text : [];
      });
    }),
  );
  expect(cutOff).toEqual([]);
  expect(await page.locator('.game-list time').first().textContent()).toMatch(/^\d\d? \S+ 20\d\d/);
});

test('on a phone, a moderator records a game, accepts a proposal and reopens the game', async () => {
  const page = await openAs(stage.moderator, stage.path);
  await page.setViewportSize({ width: 360, height: 740 });
  const fitsAndIsAccessible = async (name) => {
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await inspect(page, name);
  };
  await fitsAndIsAccessible('phone-overview');
  await link(page, 'Record a game').click();
  await page.getByLabel('Winner').fill('@Orion');
  await page.getByLabel('Player 2', { exact: true }).fill('Vega');
  await page.getByLabel('Type').selectOption('KEK');
  await page.getByLabel('Victory').selectOption('science');
  await page.getByLabel('Turns').fill('180');
  await fitsAndIsAccessible('phone-record');
  await button(page, 'Record a game').click();
  await notice(page, 'The game is recorded');

  const save = syntheticSave({ seats: [seat('siam', 'Vega')] });
  await (await stage.visit(stage.vega)).upload(new URL(page.url()).pathname, save);
  await page.reload();
  await fitsAndIsAccessible('phone-proposal');
  await button(page, 'Accept').click();
  await notice(page, 'The proposal is accepted');
  await page.locator('form[action$=reopen] input[name=reason]').fill('Not over yet');
  await button(page, 'Reopen the game').click();
  await notice(page, 'in play again');
  expect(await page.locator('.seats').textContent()).toContain('From the save');
});

test('on a phone, a player proposes a substitute and withdraws the vote', async () => {
  await tell(stage.world, GUILD, { type: 'toggleStandingBan', by: admin, nation: 'huns' });
  await tell(stage.world, GUILD, {
    type: 'setOptions',
    by: admin,
    changes: { votes: true, substitutes: true, redrafts: true },
  });
  const page = await openAs(stage.vega, (await stage.startGame({ withDraft: true })).path);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel('Who leaves').selectOption(stage.kai.id);
  await page.getByLabel('Who takes over').fill('Lyra');
  await button(page, 'Propose the substitute').click();
  await notice(page, 'put to a vote');
  expect(await page.locator('#vote').textContent()).toMatch(
    /1\/3.*Vega proposes that Lyra take over from Kai/,
  );
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await inspect(page, 'phone-vote');
  await button(page, 'Withdraw the proposal').click();
  await button(page, 'Propose the substitute').waitFor();
});

test('a moderator suspends a player from their profile, and reads what the site keeps', async () => {
  const page = await openAs(stage.moderator, `${stage.path}/players/${stage.moderator.id}`, {
    device: 'phone',
  });
  await page.getByLabel('Days').fill('3');
  await page.getByLabel('Reason').fill('Quit twice');
  await button(page, 'Suspend').click();
  await notice(page, 'Suspended until');
  await inspect(page, 'record-phone');
  await button(page, 'Pardon').click();
  await page.getByText('pardoned by Mira').waitFor();
  await link(page, 'Privacy').click();
  await page.getByRole('heading', { name: 'Backups' }).waitFor();
  await inspect(page, 'privacy-phone');
});
