import { writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../src/platform/setup/ports.ts';
import { seat, syntheticSave } from '../games/civ/saves/synthetic.ts';
import {
  expectAccessible,
  launchBrowser,
  type PageOptions,
  screenshot,
  type TestBrowser,
} from '../support/browser.ts';
import { startDiscord } from '../support/discord.ts';
import { type RunningTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { newcomerOn } from './newcomer.ts';

const env = {
  TROUPE_DATA: scratchDir(),
  IDLERPG_SPEED: 200,
  OPS_TOKEN: 'the-token-of-a-real-console',
  PORT: 0,
};
const PATIENCE = { timeout: 20_000 };
let troupe: RunningTroupe;
let browser: TestBrowser;
let trialCookie: string;

async function arrive(options?: PageOptions) {
  const page = await browser.open(`${troupe.url}/trial`, options);
  return { page, ...newcomerOn(page) };
}

/** Unlike `fetch`, this sends any header. */
function statusOf(path: string, headers: Record<string, string>) {
  return new Promise((resolve, reject) => {
    get(troupe.url + path, { headers }, (response) => resolve(response.destroy().statusCode)).on(
      'error',
      reject,
    );
  });
}

beforeAll(async () => {
  env.PORT = await freePort();
  [troupe, browser] = await Promise.all([startTroupe({ env }), launchBrowser()]);
});

afterAll(async () => {
  await troupe.stop();
  await browser.close();
});

// These are one newcomer's visit, in order.
describe('the trial', { timeout: 120_000 }, () => {
  it('says what it is, and how to go live', async () => {
    const { page, realm, league } = await arrive();
    expect(troupe.output()).toContain(`${troupe.url}/trial`);
    await league.message('Civilization V league').waitFor();
    await realm.pane.getByText(/\d\d online/).waitFor();
    expect(await page.getByRole('banner').innerText()).toContain('This is a trial');
    await expectAccessible(page);
    await screenshot(page, 'trial-arrival');

    await page.getByRole('button', { name: 'How to go live' }).click();
    expect(await page.getByRole('region', { name: 'How to go live' }).innerText()).toContain(
      'DISCORD_TOKEN=',
    );
    await screenshot(page, 'trial-going-live');
  });

  it('takes a character from REGISTER to its live graph', async () => {
    const { page, realm } = await arrive({ device: 'phone' });
    await realm.takeHint();
    await realm.hears('REGISTER Rookie ••••••');
    await realm.reaches(3);
    await realm.takeHint();
    await realm.reaches(4);
    await realm.takeHint();
    await realm.reaches(5);
    await realm.type('<b>bold</b> stays text');
    await realm.hears('<b>bold</b> stays text');
    await expectAccessible(page);
    await screenshot(page, 'trial-realm-phone');

    const character: any = await (await fetch(`${troupe.url}/api/realms/main/players/Rookie`)).json();
    expect(character.level).toBeGreaterThan(0);
    expect(character.penalties.message).toBeGreaterThan(0);
    expect(await (await realm.follow('Site')).locator('h1').innerText()).toContain('Rookie');
    const graph = await realm.follow('Open the live graph');
    expect(graph.url()).toContain('/ops/actors/main/player/');
    expect(await graph.locator('h1').innerText()).toContain('Rookie');
  });

  it('has the one realm in both chats', async () => {
    const { page, realm, league } = await arrive();
    await league.pane.locator('.channels').getByText('idlerpg').click();
    await league.message('reaches level').waitFor();
    await realm.type('/msg IdleRPG LINK');
    const answer = await realm.pane.getByText('/idle link code:').last().innerText();
    await league.type(/\/idle link code:\S+/.exec(answer)[0]);
    await league.press('Run');
    await league.message('You now play Rookie here too').waitFor();
    await league.type('/idle align alignment:good');
    await league.press('Run');
    await realm.hears('Rookie is good from now on');
    await screenshot(page, 'trial-both-chats');
    await league.type('/idle leave');
    await league.message('logged out here, free of charge').waitFor();
    await league.pane.locator('.channels').getByText('games', { exact: true }).click();
  });

  it('takes a game from the panel to a rating', async () => {
    const { page, league } = await arrive({ colorScheme: 'dark' });
    await league.hinted('FFA').click();
    await league.message('Only you can see this').waitFor();
    await league.hinted('Patch').click();
    for (const name of ['Orion', 'Lyra']) {
      await league.press(`Switch to ${name}`);
      await league.hinted('Join | Leave').click();
    }
    await league.reaches(3);

    await league.press('Bans');
    await league.press(/Babylon/);
    await league.message(/Players 3\/6.*Babylon/s).waitFor();
    await screenshot(page, 'trial-bans');
    const rows = league.message('Only you can see this').locator('.controls');
    const desktop = page.viewportSize();
    await page.setViewportSize({ ...desktop, width: 1100 });
    for (const row of await rows.all()) {
      const boxes = await Promise.all(
        (await row.getByRole('button').all()).map((each) => each.boundingBox()),
      );
      expect(new Set(boxes.map((box) => box.y)).size).toBe(1);
    }
    await screenshot(page, 'trial-bans-narrow');
    await page.setViewportSize(desktop);
    await rows.getByRole('button', { name: '>', exact: true }).press('Enter');
    await rows.getByRole('button', { name: '2/3' }).waitFor();
    await rows.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    await page.keyboard.press('Enter');
    await rows.getByRole('button', { name: '3/3' }).waitFor();
    await league.become('Mira');
    expect(await league.message('Only you can see this').count()).toBe(0);
    await league.press('Ready');
    await league.message('Only you can see this').getByRole('button', { name: 'Dismiss' }).click();

    await league.become('Vega');
    await league.press(/Steam link/);
    await page
      .getByRole('dialog')
      .getByRole('textbox')
      .fill('steam://joinlobby/8930/109775241234567890/76561198000000001');
    await screenshot(page, 'trial-modal');
    await league.press('Submit');
    await league.message('Join the lobby').waitFor();

    await league.hinted('Ready').dblclick({ delay: 150 });
    for (const name of ['Orion', 'Lyra']) {
      await league.press(`Switch to ${name}`);
      await league.hinted('Ready').click();
    }
    await league.hinted('Start with a nation draft').click();
    await league.press('Go to 25 — FFA 3 Patch');
    await league.press('Spoiler');
    await league.message('In progress').getByText('Babylon').waitFor();
    await expectAccessible(page);
    await screenshot(page, 'trial-game');

    await league.become('Mira');
    const draft = league.pane.getByRole('combobox', { name: 'Pick a nation' });
    await draft.selectOption({ index: 1 });
    await league.message('Only you can see this').waitFor();
    await expect.poll(() => draft.inputValue(), PATIENCE).toBe('');

    for (const name of ['Lyra', 'Vega', 'Orion']) {
      await league.become(name);
      const menu = league.pane.getByRole('combobox', { name: 'Pick a nation' });
      await menu.selectOption(await menu.locator('option', { hasText: name }).first().getAttribute('value'));
      await menu.locator('option', { hasText: `${name} · ✓` }).waitFor({ state: 'attached' });
    }
    await league.press('/game finish');
    const form = league.pane.getByRole('form', { name: '/game finish' });
    await form.getByLabel('winner').selectOption('Orion');
    await form.getByLabel('victory').selectOption('science');
    await form.getByLabel('turns').fill('212');
    await expectAccessible(page);
    await screenshot(page, 'trial-command');
    await league.press('Run');
    await league.message(/Ratings.*Orion.*\(\+\d+\)/s).waitFor();
    await league.reaches(7);
    await screenshot(page, 'trial-rated');
    const save = {
      name: 'turn 212.Civ5Save',
      mimeType: 'application/octet-stream',
      buffer: Buffer.alloc(200_000),
    };
    await league.pane.locator('[type=file]').setInputFiles(save);
    await league.message(/Troupe.*not a Civilization V save/is).waitFor();

    expect(await (await league.follow('See it on the site')).locator('h1').innerText()).toContain('25');
    expect((await league.follow('Live graph')).url()).toMatch(/\/ops\/actors\/\d+\/game\/\d+$/);
  });

  it('puts a result to a vote, and gives a role for it', async () => {
    const { page, league } = await arrive();
    async function run(command: string) {
      await league.type(command);
      await league.press('Run');
      await league.box.waitFor();
    }
    await league.become('Vega');
    await run('/options votes enabled:True');
    await league.message(/Votes.*On/s).waitFor();
    await run('/options role for:Rank 2 role:@Veteran');
    await league.pane.locator('.members').getByText('Veteran').first().waitFor();
    await run('/game reopen reason:To try a vote game:25');
    await league.become('Orion');
    await league.pane.locator('.channels').getByText('25 — FFA').click();
    await league.message('To try a vote').waitFor();
    await run('/game finish winner:@Orion victory:science turns:212');
    await league.message('Agreed: 1/3').waitFor();
    await screenshot(page, 'trial-vote');
    await league.become('Lyra');
    await league.pane.getByText('A proposal awaits an answer. As Lyra').waitFor();
    await league.hinted('Agree').click();
    await league.message('The vote has passed').waitFor();
  });

  it('takes a sheet in and back, and settles a save that comes after the finish', async () => {
    const { page, league } = await arrive();
    async function send(command: string, name: string, buffer: Buffer) {
      await league.type(command);
      const form = league.pane.getByRole('form', { name: command });
      await form.locator('[name=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
      await league.press('Run');
    }
    await league.become('Orion');
    await league.pane.locator('.channels').getByText('25 — FFA').click();
    const seats = [seat('rome', 'Orion'), seat('inca', 'Vega'), seat('siam', 'Lyra')];
    await send('/game save', 'late.Civ5Save', syntheticSave({ seats }));
    await league.message(/Orion.*→.*Rome/s).waitFor();
    await screenshot(page, 'trial-proposal');
    await league.become('Vega');
    await league.press('Accept');
    await league.message(/Vega has accepted/).waitFor();
    await league.type('/game remove-save');
    await league.press('Run');
    await league.pane.getByRole('combobox', { name: 'Saves' }).selectOption({ index: 1 });
    await league.message('Vega has removed a save').waitFor();

    await send('/sheet import', 'old.csv', Buffer.from('date,winner,loser\n2024-01-15,Ann,Bob'));
    await league.message('Imported 1 game').waitFor();
    await league.type('/sheet export');
    await league.press('Run');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      league.pane.getByRole('link', { name: /\.xlsx/ }).click(),
    ]);
    expect(await download.failure()).toBeNull();
    await screenshot(page, 'trial-sheet');
    await league.type('/sheet undo');
    await league.press('Take the import back');
    await league.message('next game №26.').waitFor();
  });

  it("speaks the page's language, and logs a member in to the site", async () => {
    const { page, league } = await arrive({ device: 'phone', locale: 'uk' });
    await page.getByRole('button', { name: 'Ліга Civ V' }).click();
    await league.become('Orion');
    await league.pane.getByRole('combobox').fill('/');
    const offered = await league.pane.getByRole('listbox').innerText();
    expect(offered).toContain('/гра завершити');
    expect(offered).not.toContain('/налаштування');
    await expectAccessible(page);
    await screenshot(page, 'trial-commands-phone');
    await league.type('/stats show user:@Lyra');
    await league.press('Виконати');
    await league.message(/Orion використовує.*Lyra.*Rank/s).waitFor();
    await screenshot(page, 'trial-stats-phone');

    await page.goto(`${troupe.url}/login`);
    expect(await page.locator('h1').innerText()).toContain('Вхід у');
    await page.getByRole('button', { name: 'Orion' }).click();
    await page.waitForURL(`${troupe.url}/**`);
    await page.goto(`${troupe.url}/league/800000000000000000`);
    await page.getByRole('link', { name: 'Мій профіль' }).click();
    expect(await page.locator('h1').innerText()).toContain('Orion');
  });

  it('explains bad input, and keeps what was typed', async () => {
    const { realm, league } = await arrive({ allow: /422/ });
    await realm.type('/dance');
    expect(await realm.pane.getByRole('alert').innerText()).toContain('/msg');
    expect(await realm.box.inputValue()).toBe('/dance');
    await league.type('x'.repeat(2001));
    expect(await league.pane.getByRole('alert').innerText()).toContain('2000 characters');
    await league.type('@Lyra <img src=x> [a](javascript:alert(1))');
    const post = league.message('@Lyra <img src=x> a');
    await post.waitFor();
    expect(await post.locator('img, a').count()).toBe(0);
    expect((await fetch(`${troupe.url}/trial/league`, { method: 'POST', body: 'nonsense' })).status).toBe(
      400,
    );
  });

  it('leaves no English on the Ukrainian page, and has the bot follow it', async () => {
    const { page, realm, league } = await arrive({ locale: 'uk', allow: /422/ });
    await realm.type('/msg Nobody привіт');
    await realm.hears('немає нікого з таким ніком');
    await league.type('x'.repeat(2001));
    await league.pane.getByRole('alert').getByText('2000 символів').waitFor();
    await league.type('/season steep-losses');
    expect(await league.pane.locator('form option').allInnerTexts()).toEqual(['—', 'Так', 'Ні']);
    await league.press('Перемкнути на українську');
    await league.message('Інформація').waitFor();
    await screenshot(page, 'trial-ukrainian');

    const english = (await arrive()).league;
    await english.press('Switch it to English');
    await english.message('Information').waitFor();
    await league.message('Інформація').waitFor({ state: 'detached' });
  });

  it('keeps a colon in a typed option, and the caret where it was', async () => {
    const { page, league } = await arrive();
    await league.type('/game void reason:see this: bad game game:24');
    expect(await league.pane.getByLabel('reason').inputValue()).toBe('see this: bad game');
    await page.keyboard.press('Escape');
    await league.box.waitFor();
    await page.keyboard.type('/leaderboard show');
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
    await league.message('used /leaderboard show').waitFor();
    await league.box.waitFor();
    await page.keyboard.type('Well played');
    expect(await league.box.inputValue()).toBe('Well played');
  });

  it('keeps the panel within reach of a busy channel', async () => {
    const { league } = await arrive();
    for (let count = 1; count <= 101; count++) {
      const body = new FormData();
      body.set('action', JSON.stringify({ type: 'post', text: `Chatter ${count}.` }));
      await fetch(`${troupe.url}/trial/league`, { method: 'POST', body });
    }
    await league.message('Chatter 101.').waitFor();
    expect(await league.message('Chatter 1.').count()).toBe(0);
    await league.press('Information');
    await league.message('Only you can see this').getByRole('button', { name: 'Dismiss' }).click();
  });

  it.each(['/trial', '/trial/events', '/trial/graph', '/', '/healthz'])(
    'keeps other sites from %s',
    async (path) => {
      expect(await statusOf(path, {})).toBeLessThan(400);
      expect(await statusOf(path, { host: `localhost:${env.PORT}` })).toBeLessThan(400);
      expect(await statusOf(path, { host: `rebound.example:${env.PORT}` })).toBe(403);
      expect(await statusOf(path, { origin: 'https://other.example' })).toBe(403);
      expect(await statusOf(path, { origin: 'http://127.0.0.1:1' })).toBe(403);
      expect(await statusOf(path, { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' })).toBe(403);
    },
  );

  it('opens the console to whoever follows a link to a graph', async () => {
    const link = await fetch(`${troupe.url}/trial/graph?world=main&address=realm/main`, {
      redirect: 'manual',
    });
    const graph = troupe.url + link.headers.get('location');
    trialCookie = link.headers.getSetCookie()[0]!.split(';')[0]!;
    expect((await fetch(graph)).status).toBe(401);
    expect((await fetch(graph, { headers: { cookie: trialCookie } })).status).toBe(200);
  });

  it('carries on after a restart, in the same tab', async () => {
    const { page, realm, league } = await arrive({ allow: /ERR_|503/ });
    await league.press('Duel');
    await league.press('KEK');
    await league.message('Players 1/2').waitFor();
    expect(await troupe.stop()).toBe(0);
    await page.getByText('Troupe is not answering').waitFor();
    await realm.type('Anyone?');
    await league.type('Anyone?');
    await expect.poll(() => page.getByText('Troupe is not answering').count(), PATIENCE).toBe(3);
    troupe = await startTroupe({ env });
    await expect.poll(() => page.getByText('Troupe is not answering').count(), PATIENCE).toBe(0);

    await league.press('Switch to Orion');
    await league.hinted('Join | Leave').click();
    await league.message('Players 2/2').waitFor();
    expect(await league.pane.getByRole('button', { name: 'Information' }).count()).toBe(1);
    await realm.pane.locator('.character', { hasText: 'Rookie' }).waitFor();
    await realm.type('/msg IdleRPG WHOAMI');
    await realm.pane.locator('[data-private]', { hasText: 'Apprentice Idler' }).waitFor();
    await realm.reaches(5);
  });

  it('guides a character of any name, and sends nothing from outside the channel', async () => {
    const { realm } = await arrive({ allow: /422/ });
    await realm.type('/msg IdleRPG LOGOUT');
    await realm.pane.locator('.character').waitFor({ state: 'detached' });
    await realm.type('/msg IdleRPG REGISTER Ada hunter2-hunter2 Poet');
    await realm.reaches(3);
    await realm.type('/part');
    await realm.pane.getByText('Step inside').waitFor();
    await realm.type('/msg #idlerpg Hello?');
    await realm.pane.getByRole('alert').getByText('was not sent').waitFor();
    expect(await realm.pane.getByRole('log').getByText('Hello?').count()).toBe(0);

    await realm.takeHint();
    await realm.pane.locator('.character', { hasText: 'Ada' }).waitFor();
    await realm.type('/msg IdleRPG LOGOUT');
    await realm.pane.getByRole('status').getByText('Ada is logged out').waitFor();
    await realm.reaches(3);
  });

  it('founds its Discord server again if the file is damaged, and keeps the league', async () => {
    await troupe.stop();
    await writeFile(join(env.TROUPE_DATA, 'trial', 'discord.records'), 'damaged');
    troupe = await startTroupe({ env });
    expect(troupe.output()).toContain('starts with empty channels');
    const { league } = await arrive();
    await league.press('FFA');
    await league.press('Vanilla');
    await league.message('Players 1/6').waitFor();
    expect((await fetch(`${troupe.url}/league/800000000000000000/games/25`)).status).toBe(200);
  });
});

it('is absent once anything real is configured', async () => {
  const discord = await startDiscord();
  const real = await startTroupe({ env: { ...discord.env, OPS_TOKEN: env.OPS_TOKEN } });
  onTestFinished(() => real.stop().then(() => discord.stop()));
  expect(real.output()).not.toContain('/trial');
  for (const path of ['/trial', '/trial/events', '/trial/graph']) {
    expect((await fetch(real.url + path)).status).toBe(404);
  }
  expect((await fetch(`${real.url}/ops`, { headers: { cookie: trialCookie } })).status).toBe(401);
});
