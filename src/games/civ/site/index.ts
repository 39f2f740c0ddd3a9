import type { App } from '../../../platform/app.ts';
import type { SitePart } from '../../../platform/web/part.ts';
import { leagueCards, leagueListRoutes } from './home.tsx';
import { LeaguePrivacy } from './privacy.tsx';
import { PublicLeagues } from './public-leagues.ts';
import { leagueRoutes } from './routes.tsx';

export function leagueSite(app: App): SitePart {
  const publicLeagues = new PublicLeagues(app);
  return {
    routes: leagueRoutes(app).route('/', leagueListRoutes(publicLeagues)),
    uploads: /^(\/api)?\/league\/.+\/saves$/,
    home: { cards: () => leagueCards(app, publicLeagues), assets: ['league.css'] },
    preload: () => publicLeagues.preload(),
    Privacy: LeaguePrivacy,
  };
}
