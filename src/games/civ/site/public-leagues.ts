/** The servers that have turned the site on, read from their stored settings and counts without loading any. */
import type { StateValue } from 'xstate';
import { gameMachine } from '../../../../machines/civ/game/machine.ts';
import { GUILD, type GuildContext } from '../../../../machines/civ/guild/types.ts';
import { civ } from '../../../../machines/civ/index.ts';
import { tagReader } from '../../../../machines/kit/tags.ts';
import type { App } from '../../../platform/app.ts';
import { leagueIds } from '../league-ids.ts';

const LEAGUES_PER_PAGE = 10;
/** An order lasts this long for each league in it, so keeping it up costs the same however many there are. */
const ORDER_LIFE_MS_EACH = 50;
const MAX_PRELOADED = 50;

export interface ListedLeague {
  id: string;
  name: string;
  games: number;
}

export interface LeagueList {
  total: number;
  page: number;
  pages: number;
  leagues: ListedLeague[];
}

interface Order {
  /** The busiest first. */
  leagues: ListedLeague[];
  /** Public or not. */
  readCount: number;
  madeMs: number;
}

const tagsOf = tagReader(gameMachine);

export class PublicLeagues {
  readonly #app: App;
  #order: Order | undefined;
  #making: Promise<Order> | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  /** Those on the page are always read afresh, so a server that turns the site off is gone at once. */
  async page(page: number): Promise<LeagueList> {
    const known = this.#order;
    const isReused = known !== undefined && known.readCount > LEAGUES_PER_PAGE;
    const order = isReused ? known : await this.#renew();
    if (isReused && Math.abs(this.#app.now() - known.madeMs) > known.readCount * ORDER_LIFE_MS_EACH)
      this.#renew().catch((error: unknown) =>
        this.#app.log.warn({ err: error }, 'The leagues could not be listed'),
      );

    const total = order.leagues.length;
    const shown = order.leagues.slice((page - 1) * LEAGUES_PER_PAGE, page * LEAGUES_PER_PAGE);
    const leagues = isReused ? await this.#read(shown.map(({ id }) => id)) : shown;
    return { total, page, pages: Math.max(1, Math.ceil(total / LEAGUES_PER_PAGE)), leagues };
  }

  /** Makes the first order, and loads those of the busiest that are too large to load for a waiting visitor. */
  async preload(): Promise<void> {
    const order = await this.#renew().catch(() => undefined);
    for (const { id } of order?.leagues.slice(0, MAX_PRELOADED) ?? [])
      await this.#app.runtime.world(civ, id).preload();
  }

  #renew(): Promise<Order> {
    return (this.#making ??= this.#makeOrder().finally(() => (this.#making = undefined)));
  }

  async #makeOrder(): Promise<Order> {
    const ids = await leagueIds(this.#app);
    const leagues: ListedLeague[] = [];
    // A few at a time, so that visitors' own requests to Redis do not queue behind a thousand.
    for (let from = 0; from < ids.length; from += LEAGUES_PER_PAGE)
      leagues.push(...(await this.#read(ids.slice(from, from + LEAGUES_PER_PAGE))));
    leagues.sort((a, b) => b.games - a.games || (a.id < b.id ? -1 : 1));
    return (this.#order = { leagues, readCount: ids.length, madeMs: this.#app.now() });
  }

  async #read(ids: string[]): Promise<ListedLeague[]> {
    const found = ids.map(async (id) => {
      const world = this.#app.runtime.world(civ, id);
      const [guild, census] = await Promise.all([world.peek(GUILD), world.census()]);
      const settings = (guild?.context as GuildContext | undefined)?.settings;
      return settings?.site ? [{ id, name: settings.name, games: startedGames(census.game) }] : [];
    });
    return (await Promise.all(found)).flat();
  }
}

function startedGames(countsByState: Record<string, number> = {}): number {
  return Object.entries(countsByState)
    .filter(([state]) => !tagsOf(JSON.parse(state) as StateValue).has('gathering'))
    .reduce((sum, [, games]) => sum + games, 0);
}
