import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { languageDetector } from 'hono/language';
import type { Season, Settings } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import type { App } from '../../../platform/app.ts';
import { localeOf } from '../../../platform/web/visit.ts';
import { LOCALES } from '../../../platform/wording/index.ts';
import type { World } from '../../../runtime/world.ts';
import { statsWords } from '../locales/stats.ts';
import { Directory } from './directory.ts';
import type { Gate } from './login/gate.ts';
import type { Session } from './login/sessions.ts';

/** One server's league, as one request meets it. */
export interface League {
  app: App;
  gate: Gate;
  id: string;
  settings: Settings;
  /** The current one. */
  season: number;
  seasons: readonly Season[];
  world: World<CivProtocol>;
  session: Session | undefined;
}

export interface LeagueEnv {
  Variables: { league: League };
}

export type LeagueContext = Context<LeagueEnv>;

/** A logged-in visitor, as the statecharts will judge them. */
export interface Visitor {
  session: Session;
  caller: Caller;
  /** False when Discord could not be asked, so that a moderator may have been taken for a stranger. */
  areRolesKnown: boolean;
}

/** Every route of a league passes through here, so none exists for a server that keeps the site off. */
export function enterLeague(app: App, gate: Gate): MiddlewareHandler<LeagueEnv> {
  const directory = new Directory(app);
  return async (c, next) => {
    const id = c.req.param('guild') ?? '';
    const [found, session] = await Promise.all([directory.find(id), gate.sessionOf(c)]);
    if (!found) throw new HTTPException(404, { message: statsWords[localeOf(c)]('siteOff') });

    const league = { app, gate, id, ...found, session, world: app.runtime.world(civ, id) };
    c.set('league', league);
    await noteSteamId(league);
    // A visitor who states no language that we speak gets the server's.
    const options = { supportedLanguages: [...LOCALES], fallbackLanguage: found.settings.language };
    return languageDetector({ ...options, caches: false })(c, next);
  };
}

export async function visitorOf({ gate, id, session }: League): Promise<Visitor | undefined> {
  if (!session) return undefined;
  const answer = await gate.memberships.of(id, session.userId);
  const caller = typeof answer === 'string' ? outsider(session) : { id: session.userId, ...answer };
  return { session, caller, areRolesKnown: answer !== 'unknown' };
}

function outsider({ userId, name }: Session): Caller {
  return { id: userId, name, isAdmin: false, roleIds: [] };
}

/** Hands the Steam id that came with a login to the league, once, if the visitor plays in it. */
async function noteSteamId({ world, session }: League): Promise<void> {
  if (!session?.steamId) return;
  const { userId, steamId } = session;
  const member = await world.read(({ view }) => view.member(userId));
  if (!member || member.steamId === steamId) return;
  const by = { ...outsider(session), name: member.name };
  await world.submit(
    { to: `member/${userId}`, event: { type: 'linkSteam', by, steamId } },
    { cause: 'site' },
  );
}
