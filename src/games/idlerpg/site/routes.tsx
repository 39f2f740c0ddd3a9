import { Hono, type Context } from 'hono';
import { cors } from 'hono/cors';
import { createMiddleware } from 'hono/factory';
import { HTTPException } from 'hono/http-exception';
import type { App } from '../../../platform/app.ts';
import { render } from '../../../platform/web/page.tsx';
import { requestedPage, toLastPage } from '../../../platform/web/table.tsx';
import { localeOf } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';
import { AtlasCache } from './atlas-cache.ts';
import { CharacterPage } from './character.tsx';
import { classicRoutes } from './classic-routes.ts';
import { FeedPage } from './feed.tsx';
import { HelpPage } from './help.tsx';
import { MapPage } from './map.tsx';
import { paths } from './paths.ts';
import { readQuest } from './quest-report.ts';
import { QuestPage } from './quest.tsx';
import { RankingPage } from './ranking.tsx';
import {
  readFeed,
  readNews,
  readRanking,
  readSheet,
  readStory,
  readSummary,
  type Sheet,
} from './readings.ts';
import { findRealm, listRealms, type Realm } from './realm.ts';
import { rulebookOf } from './rulebook.ts';
import { readHall, readSeasons, SeasonsPage } from './seasons.tsx';

const CHARACTER_ROUTES = ['/players/:name', '/player'];
const SIDEBAR_NEWS = 10;

type InRealm = { Variables: { realm: Realm } };

const searchOf = (c: Context): string => c.req.query('q')?.trim() ?? '';

async function sheetOf(c: Context<InRealm>): Promise<Sheet> {
  const sheet = await readSheet(c.var.realm, c.req.param('name') ?? c.req.query('name') ?? '');
  if (!sheet) throw new HTTPException(404, { message: realmText[localeOf(c)]('noSuchCharacter') });
  return sheet;
}

function pages(app: App, atlases: AtlasCache): Hono<InRealm> {
  return new Hono<InRealm>()
    .get('/', async (c) => {
      const [{ realm }, search] = [c.var, searchOf(c)];
      const [ranking, news] = await Promise.all([
        readRanking(realm, { page: requestedPage(c), search }),
        readNews(realm, localeOf(c), SIDEBAR_NEWS),
      ]);
      return (
        toLastPage(c, ranking) ??
        render(c, <RankingPage realm={realm} ranking={ranking} search={search} news={news} />)
      );
    })
    .get('/players', (c) => c.redirect(paths.realm(c.var.realm.id)))
    .on('GET', CHARACTER_ROUTES, async (c) => {
      const [{ realm }, sheet] = [c.var, await sheetOf(c)];
      const story = await readStory(realm, sheet);
      return render(c, <CharacterPage realm={realm} sheet={sheet} story={story} wallMs={app.now()} />);
    })
    .get('/map', async (c) => {
      const { atlas } = await atlases.read(c.var.realm);
      return render(c, <MapPage realm={c.var.realm} atlas={atlas} find={c.req.query('find') ?? ''} />);
    })
    .get('/quest', async (c) => {
      const report = await readQuest(c.var.realm, localeOf(c));
      return render(c, <QuestPage realm={c.var.realm} report={report} />);
    })
    .get('/feed', async (c) => {
      const feed = await readFeed(c.var.realm, localeOf(c), requestedPage(c));
      return toLastPage(c, feed) ?? render(c, <FeedPage realm={c.var.realm} feed={feed} />);
    })
    .get('/seasons', async (c) => {
      const hall = await readHall(c.var.realm, localeOf(c), requestedPage(c));
      return toLastPage(c, hall) ?? render(c, <SeasonsPage realm={c.var.realm} hall={hall} />);
    })
    .get('/help', async (c) =>
      render(c, <HelpPage realm={c.var.realm} summary={await readSummary(c.var.realm)} />),
    );
}

function api(atlases: AtlasCache): Hono<InRealm> {
  return new Hono<InRealm>()
    .on('GET', ['/', '/players'], async (c) =>
      c.json(await readRanking(c.var.realm, { page: requestedPage(c), search: searchOf(c) })),
    )
    .on('GET', CHARACTER_ROUTES, async (c) => {
      const sheet = await sheetOf(c);
      return c.json({ ...sheet, ...(await readStory(c.var.realm, sheet)) });
    })
    .get('/map', async (c) => {
      const { json, gzipped } = await atlases.read(c.var.realm);
      const headers = { 'Content-Type': 'application/json', Vary: 'Accept-Encoding' };
      if (!c.req.header('Accept-Encoding')?.includes('gzip')) return c.body(json, 200, headers);
      return c.body(gzipped, 200, { ...headers, 'Content-Encoding': 'gzip' });
    })
    .get('/quest', async (c) => c.json(await readQuest(c.var.realm, localeOf(c))))
    .get('/feed', async (c) => c.json(await readFeed(c.var.realm, localeOf(c), requestedPage(c))))
    .get('/seasons', async (c) => c.json(await readSeasons(c.var.realm)))
    .get('/help', async (c) => c.json(rulebookOf((await readSummary(c.var.realm)).rules)));
}

export function idlerpgRoutes(app: App): Hono {
  const atlases = new AtlasCache();
  const enterRealm = createMiddleware<InRealm>(async (c, next) => {
    const realm = await findRealm(app, c.req.param('realm') ?? '');
    if (!realm) throw new HTTPException(404, { message: realmText[localeOf(c)]('noSuchRealm') });
    c.set('realm', realm);
    await next();
  });

  const routes = new Hono();
  routes.use('/api/realms/*', cors({ allowMethods: ['GET'] }));
  routes.get('/api/realms', async (c) => c.json(await Promise.all((await listRealms(app)).map(readSummary))));
  routes.use('/realms/:realm/*', enterRealm).route('/realms/:realm', pages(app, atlases));
  routes.use('/api/realms/:realm/*', enterRealm).route('/api/realms/:realm', api(atlases));
  routes.route('/', classicRoutes(app));
  return routes;
}
