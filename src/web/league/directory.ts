import type { Settings } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import type { Standing } from '../../../machines/civ/view/types.ts';
import type { App } from '../../app/app.ts';

export interface ListedLeague {
  id: string;
  name: string;
  games: number;
  /** Of the current season. */
  leaders: Standing[];
}

/** Finds leagues by id. An id that someone made up never reaches the runtime, which would keep a world for it. */
export class Directory {
  readonly #app: App;
  #ids = new Set<string>();

  constructor(app: App) {
    this.#app = app;
  }

  /** Undefined unless the server exists and has turned the site on. */
  async find(id: string): Promise<{ settings: Settings; season: number } | undefined> {
    if (!this.#ids.has(id)) this.#ids = new Set(await leagueIds(this.#app));
    if (!this.#ids.has(id)) return undefined;
    const world = this.#app.runtime.world(civ, id);
    return world.read(({ view: { settings, season } }) =>
      settings?.site ? { settings, season } : undefined,
    );
  }
}

/** The servers that have turned the site on, the busiest first. */
export async function publicLeagues(app: App, leaderCount: number): Promise<ListedLeague[]> {
  const listings = (await leagueIds(app)).map((id) =>
    app.runtime.world(civ, id).read(({ view }) => {
      if (!view.settings?.site) return [];
      const games = view.games({}, { offset: 0, limit: 0 }).total;
      return [{ id, name: view.settings.name, games, leaders: view.leaderboard(view.season, leaderCount) }];
    }),
  );
  return (await Promise.all(listings)).flat().toSorted((a, b) => b.games - a.games);
}

async function leagueIds(app: App): Promise<string[]> {
  const worlds = await app.runtime.worlds();
  return worlds.filter(({ definition }) => definition.name === civ.name).map(({ id }) => id);
}
