/** The classic site's addresses, which players' scripts and bookmarks still use. */
import { Hono, type Context } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { escapeToBuffer } from 'hono/utils/html';
import type { Slot } from '../../../../machines/idlerpg/rules/items.ts';
import type { App } from '../../../platform/app.ts';
import { localeOf } from '../../../platform/web/visit.ts';
import { PENALTY_COLUMNS } from '../classic/columns.ts';
import { realmText } from '../locales/site/realm.ts';
import { MAIN_REALM } from '../settings/realms.ts';
import { paths } from './paths.ts';
import { readSheet, type Sheet } from './readings.ts';
import { listRealms, type Realm } from './realm.ts';

const PAGES = {
  '/index.php': paths.help,
  '/players.php': paths.realm,
  '/db.php': paths.realm,
  '/worldmap.php': paths.map,
  '/quest.php': paths.quest,
};

const XML_SLOTS: Slot[] = [
  'weapon',
  'tunic',
  'shield',
  'leggings',
  'ring',
  'gloves',
  'boots',
  'helm',
  'charm',
  'amulet',
];
/** An imported class may hold these, and XML has no way to. */
const NOT_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

interface Elements {
  [name: string]: string | number | Elements;
}

function asText(value: string | number): string {
  const escaped: [string] = [''];
  escapeToBuffer(String(value).replaceAll(NOT_XML, ''), escaped);
  return escaped[0];
}

/** One element a line, as scripts that match lines expect. */
function toXml(elements: Elements, indent = ''): string {
  const lines = Object.entries(elements).map(([name, value]) => {
    const inner = typeof value === 'object' ? `\n${toXml(value, `${indent}  `)}\n${indent}` : asText(value);
    return `${indent}<${name}>${inner}</${name}>`;
  });
  return lines.join('\n');
}

function playerElements(sheet: Sheet): Elements {
  const penalties = PENALTY_COLUMNS.map(
    ([column, kind]) => [column.replace('pen_', ''), sheet.penalties[kind]] as const,
  );
  const items = XML_SLOTS.map((slot) => [slot, sheet.items.find((item) => item.slot === slot)?.level ?? 0]);
  return {
    username: sheet.name,
    isadmin: Number(sheet.admin),
    level: sheet.level,
    class: sheet.class,
    ttl: sheet.secondsToLevel,
    userhost: '',
    online: Number(sheet.online),
    totalidled: sheet.secondsIdled,
    xpos: sheet.position.x,
    ypos: sheet.position.y,
    alignment: sheet.alignment.charAt(0),
    penalties: {
      ...Object.fromEntries(penalties),
      total: penalties.reduce((sum, [, seconds]) => sum + seconds, 0),
    },
    items: { ...Object.fromEntries(items), total: sheet.itemSum },
  };
}

/** The old addresses name no realm, so `main` comes first, unless `realm` in the query chooses one. */
async function realmsFor(app: App, c: Context): Promise<[Realm, ...Realm[]]> {
  const named = c.req.query('realm');
  const [first, ...rest] = (await listRealms(app))
    .filter(({ id }) => !named || id === named)
    .sort((one, other) => Number(other.id === MAIN_REALM) - Number(one.id === MAIN_REALM));
  if (!first) throw new HTTPException(404, { message: realmText[localeOf(c)]('noSuchRealm') });
  return [first, ...rest];
}

async function findPlayer(
  realms: Realm[],
  name: string,
): Promise<{ realm: Realm; sheet: Sheet } | undefined> {
  for (const realm of realms) {
    const sheet = await readSheet(realm, name);
    if (sheet) return { realm, sheet };
  }
  return undefined;
}

export function classicRoutes(app: App): Hono {
  const routes = new Hono();
  routes.get('/xml.php', cors({ allowMethods: ['GET'] }), async (c) => {
    const found = await findPlayer(await realmsFor(app, c), c.req.query('player') ?? '');
    if (!found) throw new HTTPException(404, { message: realmText[localeOf(c)]('noSuchCharacter') });
    const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${toXml({ player: playerElements(found.sheet) })}\n`;
    return c.body(xml, 200, { 'Content-Type': 'text/xml; charset=utf-8' });
  });
  routes.get('/playerview.php', async (c) => {
    const [realms, name] = [await realmsFor(app, c), c.req.query('player')];
    if (!name) return c.redirect(paths.realm(realms[0].id));
    const { id } = (await findPlayer(realms, name))?.realm ?? realms[0];
    return c.redirect(paths.character(id, name));
  });
  for (const [path, pageOf] of Object.entries(PAGES))
    routes.get(path, async (c) => c.redirect(pageOf((await realmsFor(app, c))[0].id)));
  return routes;
}
