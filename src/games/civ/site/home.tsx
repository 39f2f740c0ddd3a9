import { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { civ } from '../../../../machines/civ/index.ts';
import type { Standing } from '../../../../machines/civ/view/types.ts';
import type { App } from '../../../platform/app.ts';
import { Card, Heading } from '../../../platform/web/components.tsx';
import { Page, render } from '../../../platform/web/page.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { Pager, requestedPage, Table, toLastPage } from '../../../platform/web/table.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { homeText } from '../locales/site/home.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsText } from '../locales/site/stats.ts';
import { PlayerLink, RankStars } from './labels.tsx';
import { paths } from './paths.ts';
import type { LeagueList, ListedLeague, PublicLeagues } from './public-leagues.ts';

const LEADERS = 5;
/** Ratings take a loaded league, so only a site with this few shows them on its home page. */
const MAX_LEAGUES_WITH_LEADERS = 3;

type Shown = ListedLeague & { leaders: Standing[] };

export async function leagueCards(app: App, publicLeagues: PublicLeagues): Promise<JSX.Element[]> {
  const { total, pages, leagues } = await publicLeagues.page(1);
  const leadersOf = async (id: string): Promise<Standing[]> =>
    total > MAX_LEAGUES_WITH_LEADERS
      ? []
      : app.runtime.world(civ, id).read(({ view }) => view.leaderboard(view.season, LEADERS));
  const shown = await Promise.all(
    leagues.map(async (league) => ({ ...league, leaders: await leadersOf(league.id) })),
  );
  return [
    ...shown.map((league) => <LeagueCard {...league} />),
    ...(pages > 1 ? [<MoreCard total={total} />] : []),
  ];
}

export function leagueListRoutes(publicLeagues: PublicLeagues): Hono {
  return new Hono()
    .get(paths.api(paths.leagues), async (c) => c.json(await publicLeagues.page(requestedPage(c))))
    .get(paths.leagues, async (c) => {
      const list = await publicLeagues.page(requestedPage(c));
      return toLastPage(c, list) ?? render(c, <LeaguesPage {...list} />);
    });
}

function LeaguesPage({ leagues, page, pages }: LeagueList): JSX.Element {
  const title = useText(homeText)('leagues');
  return (
    <Page title={title} assets={['league.css']} json={withQuery(paths.api(paths.leagues), { page })}>
      <Heading title={title} />
      <div class="bill">
        {leagues.map((league) => (
          <LeagueCard {...league} leaders={[]} />
        ))}
      </div>
      <Pager page={page} pages={pages} />
    </Page>
  );
}

function MoreCard({ total }: { total: number }): JSX.Element {
  const text = useText(homeText);
  return (
    <Card title={text('leagues')}>
      <p class="muted">{text('leagueCount', { leagues: total })}</p>
      <div class="row">
        <a class="button" href={withQuery(paths.leagues, { page: 2 })}>
          {text('moreLeagues')}
        </a>
      </div>
    </Card>
  );
}

function LeagueCard(league: Shown): JSX.Element {
  const { id, name, games } = league;
  const text = useText(homeText);
  return (
    <Card title={name} aside={<span class="eyebrow">{text('league')}</span>}>
      <p class="muted">{text('leagueGames', { games })}</p>
      {league.leaders.length > 0 && <Leaders {...league} />}
      <div class="row">
        <a class="button primary" href={paths.league(id)}>
          {text('games')}
        </a>
        <a class="button" href={paths.leaderboard(id)}>
          {text('leaderboard')}
        </a>
        <a class="button" href={paths.nations(id)}>
          {text('nations')}
        </a>
      </div>
    </Card>
  );
}

function Leaders(league: Shown): JSX.Element {
  const text = useText(leagueText);
  return (
    <Table
      label={text('leaderboard')}
      rows={league.leaders}
      columns={[
        { heading: '#', cell: (_, index) => <span class="place">{index + 1}</span> },
        { heading: text('player'), cell: (player) => <PlayerLink league={league} player={player} /> },
        { heading: useText(statsText)('rank'), cell: ({ rank }) => <RankStars rank={rank} /> },
        { heading: text('rating'), numeric: true, cell: ({ rating }) => <strong>{rating}</strong> },
      ]}
    />
  );
}
