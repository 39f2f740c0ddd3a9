import { GUILD, type GuildContext, type Settings } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { Standing } from '../../../../machines/civ/view/types.ts';
import type { App } from '../../../platform/app.ts';
import type { World } from '../../../runtime/world.ts';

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
  const listings = (await publicWorlds(app)).map((world) =>
    world.read(({ view }) => {
      if (!view.settings?.site) return [];
      const games = view.games({}, { offset: 0, limit: 0 }).total;
      const leaders = view.leaderboard(view.season, leaderCount);
      return [{ id: world.id, name: view.settings.name, games, leaders }];
    }),
  );
  return (await Promise.all(listings)).flat().toSorted((a, b) => b.games - a.games);
}

export async function preloadPublicLeagues(app: App): Promise<void> {
  for (const world of await publicWorlds(app).catch(() => [])) await world.preload();
}

/** Asked without loading any, so that the site does not keep every league in memory. */
async function publicWorlds(app: App): Promise<World<CivProtocol>[]> {
  const found = (await leagueIds(app)).map(async (id) => {
    const world = app.runtime.world(civ, id);
    const guild = (await world.peek(GUILD))?.context as GuildContext | undefined;
    return guild?.settings?.site ? [world] : [];
  });
  return (await Promise.all(found)).flat();
}

async function leagueIds(app: App): Promise<string[]> {
  const worlds = await app.runtime.worlds();
  return worlds.filter(({ definition }) => definition.name === civ.name).map(({ id }) => id);
}
