import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { paths as leaguePaths } from '../../src/games/civ/site/paths.ts';
import { paths } from '../../src/games/idlerpg/site/paths.ts';
import { Client } from '../games/civ/site/client.ts';
import { launchBrowser } from '../support/browser.ts';
import { nameOf, openChannel, populate } from './channel.ts';
import { GAMES, openDiscord } from './league.ts';
import { percentile, report, reportAtMost, timeMs, until } from './measure.ts';
import type { Stage } from './stage.ts';

const VISITS = 100;
/** The visits then span several drawings of the map. */
const VISIT_GAP_MS = 30;
const CROWD = 100_000;

/** The p95 of each page, to its last byte. Unpacking it is the visitor's work, so `fetch` would not do. */
async function visit(url: string, pages: Record<string, (visit: number) => string>, cookie = '') {
  const p95Ms: Record<string, number> = {};
  for (const [name, pathOf] of Object.entries(pages)) {
    const timesMs = [];
    for (let index = 0; index < VISITS; index++) {
      const load = async () => {
        const request = get(url + pathOf(index), { headers: { cookie, 'accept-encoding': 'gzip' } });
        const [response] = await once(request, 'response');
        if (response.statusCode !== 200) throw new Error(`${pathOf(index)} answered ${response.statusCode}`);
        await once(response.resume(), 'end');
      };
      timesMs.push(await timeMs(load));
      await sleep(VISIT_GAP_MS);
    }
    p95Ms[name] = percentile(timesMs, 0.95);
    reportAtMost(`${name}, p95`, p95Ms[name], 'ms', 50);
  }
  return p95Ms;
}

async function openRealmSite(stage: Stage, players: number) {
  await populate(stage, players);
  const channel = await openChannel(stage, players);
  const { url } = await stage.start(channel.env);
  await until(channel.joins);
  await channel.whoamiMs(0);
  return url;
}

export async function realmPages(stage: Stage) {
  const p95Ms = await visit(await openRealmSite(stage, CROWD), {
    Ranking: (index) => `${paths.realm('main')}?page=${1 + index * 17}`,
    Search: (index) => `${paths.realm('main')}?q=${index}`,
    Character: (index) => paths.character('main', nameOf(index * 997)),
    Map: () => paths.map('main'),
    "The map's JSON": () => paths.api(paths.map('main')),
    Quest: () => paths.quest('main'),
    Feed: () => paths.feed('main'),
    Help: () => paths.help('main'),
  });
  reportAtMost("The map's JSON against the ranking", p95Ms["The map's JSON"]! / p95Ms.Ranking!, '×', 1);
}

const FRAME_TIMES = `new Promise((resolve) => {
  const times = [];
  const note = (ms) => (times.push(ms) > 600 ? resolve(times) : requestAnimationFrame(note));
  requestAnimationFrame(note);
})`;

export async function liveMap(stage: Stage) {
  const browser = await launchBrowser();
  stage.defer(() => browser.close());
  const page = await browser.open((await openRealmSite(stage, 10_000)) + paths.map('main'));
  await page.locator('canvas').scrollIntoViewIfNeeded();
  const times = await page.evaluate<number[]>(FRAME_TIMES);
  const framesMs = times.slice(1).map((ms, frame) => ms - times[frame]!);
  report('A frame, drawn without a GPU, p50', percentile(framesMs, 0.5), 'ms');
  report('  p95', percentile(framesMs, 0.95), 'ms');
}

export async function leaguePages(stage: Stage) {
  const { discord, env, openOldGuild } = await openDiscord(stage);
  const { guild, people } = await openOldGuild();
  const { url } = await stage.start(env);
  await discord.ready();
  const client = new Client(url);
  await client.logIn(people[0], '/');
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ');
  const pages: Record<string, (visit: number) => string> = {
    Games: (index) => `${leaguePaths.league(guild.id)}?page=${1 + index}`,
    'Games, filtered': (index) => `${leaguePaths.league(guild.id)}?mode=Duel&page=${1 + (index % 20)}`,
    Game: (index) => leaguePaths.game(guild.id, GAMES - index * 199),
    Profile: (index) => leaguePaths.profile(guild.id, people[index]!.id),
    Leaderboard: () => leaguePaths.leaderboard(guild.id),
    Nations: () => leaguePaths.nations(guild.id),
  };
  await visit(url, pages, cookie);
}
