import type { App } from '../../../platform/app.ts';
import type { SitePart } from '../../../platform/web/part.ts';
import { preloadPublicLeagues } from './directory.ts';
import { leagueCards } from './home.tsx';
import { leagueRoutes } from './routes.tsx';

export function leagueSite(app: App): SitePart {
  return {
    routes: leagueRoutes(app),
    uploads: /^(\/api)?\/league\/.+\/saves$/,
    home: { cards: () => leagueCards(app), assets: ['league.css'] },
    preload: () => preloadPublicLeagues(app),
  };
}
