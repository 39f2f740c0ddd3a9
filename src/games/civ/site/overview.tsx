import type { JSX } from 'hono/jsx/jsx-runtime';
import { isModerator } from '../../../../machines/civ/rules/authority.ts';
import { PLAY_WINDOW_MS } from '../../../../machines/civ/rules/limits.ts';
import { GAME_TYPES, MODES } from '../../../../machines/civ/rules/modes.ts';
import { NATION_IDS } from '../../../../machines/civ/rules/nations.ts';
import type { GameFilter, LeagueView } from '../../../../machines/civ/view/types.ts';
import { Card, Empty, Heading } from '../../../platform/web/components.tsx';
import { Pager, requestedPage } from '../../../platform/web/table.tsx';
import { useLocale, useText } from '../../../platform/web/visit.ts';
import { recordWords } from '../locales/record.ts';
import { seasonAt, seasonTitle } from '../locales/seasons.ts';
import { leagueText } from '../locales/site/league.ts';
import { membersLike } from '../players/lookup.ts';
import { Input, Select, useNationChoices, useSeasonChoices, type Choice } from './fields.tsx';
import { Frame } from './frame.tsx';
import { GameCards, GameList } from './game-list.tsx';
import { useStatusName } from './labels.tsx';
import { visitorOf, type League, type LeagueContext } from './league.ts';
import { LISTED_STATUSES, listGame, type ListedGame, type ListedStatus } from './listing.ts';
import { paths } from './paths.ts';
import { pagesFor, requestedChoice, requestedScope } from './query.ts';
import type { Resource } from './resource.tsx';

export const GAMES_PER_PAGE = 20;
const MY_GAMES = 4;

interface Filters extends Pick<GameFilter, 'mode' | 'type' | 'nation' | 'season'> {
  /** `counted` finds the games that statistics count. */
  status?: ListedStatus | 'counted';
  /** A Discord id, or a name or part of one. */
  player?: string;
}

interface Overview {
  name: string;
  currentSeason: number;
  filters: Filters;
  total: number;
  page: number;
  pages: number;
  games: ListedGame[];
  /** The latest games of whoever is logged in. */
  myGames: ListedGame[];
  isModerator: boolean;
}

export const overview: Resource<Overview> = { path: '/league/:guild', load, Page: OverviewPage };

async function load(c: LeagueContext): Promise<Overview> {
  const { world, settings, session } = c.var.league;
  const page = requestedPage(c);
  const filters = requestedFilters(c);
  const caller = (await visitorOf(c.var.league))?.caller;
  const slice = { offset: (page - 1) * GAMES_PER_PAGE, limit: GAMES_PER_PAGE };
  return world.read(({ view, nowMs }) => {
    const { total, games } = view.games(gameFilter(view, filters, nowMs), slice);
    const mine = session ? view.games({ playerId: session.userId }, { limit: MY_GAMES }).games : [];
    return {
      name: settings.name,
      currentSeason: view.season,
      filters,
      total,
      page,
      pages: pagesFor(total, GAMES_PER_PAGE),
      games: games.map((game) => listGame(view, game, nowMs)),
      isModerator: caller !== undefined && isModerator(caller, settings),
      myGames: mine.map((game) => listGame(view, game, nowMs)),
    };
  });
}

function requestedFilters(c: LeagueContext): Filters {
  const scope = requestedScope(c);
  return {
    status: requestedChoice(c, 'status', [...LISTED_STATUSES, 'counted'] as const),
    mode: requestedChoice(c, 'mode', MODES),
    type: requestedChoice(c, 'type', GAME_TYPES),
    nation: requestedChoice(c, 'nation', NATION_IDS),
    season: scope === 'all' ? undefined : scope,
    player: c.req.query('player')?.trim() || undefined,
  };
}

/** An id that the league does not know is passed on as it is. */
function playersMeant(view: LeagueView, text: string): Set<string> {
  return new Set([text, ...membersLike(view, text).map(({ id }) => id)]);
}

function gameFilter(view: LeagueView, filters: Filters, nowMs: number): GameFilter {
  const { status, mode, type, season, nation, player } = filters;
  const filter = { mode, type, season, nation, playerIds: player ? playersMeant(view, player) : undefined };
  if (status === 'counted') return { ...filter, isCounted: true };
  const oldestInPlayMs = nowMs - PLAY_WINDOW_MS + 1;
  if (status === 'noResult') return { ...filter, status: 'ongoing', startedBeforeMs: oldestInPlayMs };
  if (status === 'ongoing') return { ...filter, status, startedSinceMs: oldestInPlayMs };
  return { ...filter, status };
}

function OverviewPage({ league, data }: { league: League; data: Overview }): JSX.Element {
  const text = useText(leagueText);
  const isFiltered = Object.values(data.filters).some(Boolean);
  return (
    <Frame league={league} title={text('overview')} path={paths.league(league.id)}>
      <Heading
        eyebrow={`Civilization V · ${seasonTitle(useLocale(), seasonAt(league.seasons, data.currentSeason))}`}
        title={text('overview')}
      >
        {data.isModerator && (
          <a class="button" href={paths.record(league.id)}>
            {useText(recordWords)('record')}
          </a>
        )}
      </Heading>
      {league.session && data.myGames.length > 0 && (
        <section class="stack">
          <h2>{text('myGames')}</h2>
          <GameCards league={league} games={data.myGames} playerId={league.session.userId} />
        </section>
      )}
      <Card
        title={text(isFiltered ? 'gamesFound' : 'allGames')}
        aside={
          <>
            {text('gameCount', { games: data.total })}
            {isFiltered && (
              <>
                {' · '}
                <a href={paths.league(league.id)}>{text('clearFilters')}</a>
              </>
            )}
          </>
        }
      >
        <FilterForm filters={data.filters} seasons={league.seasons} />
        {data.games.length > 0 ? (
          <GameList league={league} games={data.games} />
        ) : (
          <Empty title={text('noGames')}>
            {text(isFiltered || data.total > 0 ? 'noGamesFound' : 'noGamesYet')}
          </Empty>
        )}
        <Pager page={data.page} pages={data.pages} />
      </Card>
    </Frame>
  );
}

function FilterForm({ filters, seasons }: Pick<Overview, 'filters'> & Pick<League, 'seasons'>): JSX.Element {
  const text = useText(leagueText);
  const lists: [Exclude<keyof Filters, 'player'>, Choice[]][] = [
    [
      'status',
      [
        ...LISTED_STATUSES.map((status): Choice => [status, useStatusName(status)]),
        ['counted', text('counted')],
      ],
    ],
    ['mode', MODES.map((mode) => [mode, mode])],
    ['type', GAME_TYPES.map((type) => [type, type])],
    ['season', useSeasonChoices(seasons)],
    ['nation', useNationChoices(NATION_IDS)],
  ];
  return (
    <form class="filters" role="search" aria-label={text('filters')}>
      {lists.map(([name, choices]) => (
        <Select label={text(name)} name={name} choices={choices} value={filters[name]} blank={text('any')} />
      ))}
      <Input label={text('player')} name="player" value={filters.player} maxlength={100} />
      <button class="primary">{text('show')}</button>
    </form>
  );
}
