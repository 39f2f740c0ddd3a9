import type { Season, Settings } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import type { App } from '../../../platform/app.ts';
import { leagueIds } from '../league-ids.ts';

/** Finds leagues by id. An id that someone made up never reaches the runtime, which would keep a world for it. */
export class Directory {
  readonly #app: App;
  #ids = new Set<string>();

  constructor(app: App) {
    this.#app = app;
  }

  /** Undefined unless the server exists and has turned the site on. */
  async find(
    id: string,
  ): Promise<{ settings: Settings; season: number; seasons: readonly Season[] } | undefined> {
    if (!this.#ids.has(id)) this.#ids = new Set(await leagueIds(this.#app));
    if (!this.#ids.has(id)) return undefined;
    const world = this.#app.runtime.world(civ, id);
    return world.read(({ view: { settings, season, seasons } }) =>
      settings?.site ? { settings, season, seasons } : undefined,
    );
  }
}
