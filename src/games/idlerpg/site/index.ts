import type { App } from '../../../platform/app.ts';
import type { SitePart } from '../../../platform/web/part.ts';
import { realmCards } from './home.tsx';
import { RealmPrivacy } from './privacy.tsx';
import { idlerpgRoutes } from './routes.tsx';

export function realmSite(app: App): SitePart {
  return {
    routes: idlerpgRoutes(app),
    home: { cards: () => realmCards(app), assets: ['idlerpg.css'] },
    Privacy: RealmPrivacy,
  };
}
