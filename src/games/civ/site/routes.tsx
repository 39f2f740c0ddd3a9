import { Hono } from 'hono';
import type { App } from '../../../platform/app.ts';
import { steamRedirect } from '../steam/redirect.ts';
import { serveGames } from './game/routes.tsx';
import { leaderboard } from './leaderboard.tsx';
import { enterLeague, type LeagueEnv } from './league.ts';
import { Gate } from './login/gate.ts';
import { loginRoutes } from './login/routes.ts';
import { nations } from './nations.tsx';
import { overview } from './overview.tsx';
import { servePlayerActions } from './player/actions.tsx';
import { profile } from './profile.tsx';
import { serve, withApi } from './resource.tsx';

/** The leagues' pages and JSON, with the login and the Steam redirect that they rely on. */
export function leagueRoutes(app: App): Hono {
  const gate = new Gate(app);
  const leagues = new Hono<LeagueEnv>();

  leagues.on('ALL', withApi('/league/:guild/*'), enterLeague(app, gate));
  serve(leagues, overview);
  serve(leagues, leaderboard);
  serve(leagues, nations);
  serve(leagues, profile);
  servePlayerActions(leagues, app);
  serveGames(leagues, app);

  return new Hono().route('/', loginRoutes(app, gate)).route('/', steamRedirect()).route('/', leagues);
}
