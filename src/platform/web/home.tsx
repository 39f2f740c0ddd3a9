import { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { leagueText } from '../../games/civ/locales/site/league.ts';
import { statsText } from '../../games/civ/locales/site/stats.ts';
import { publicLeagues, type ListedLeague } from '../../games/civ/site/directory.ts';
import { PlayerLink, RankStars } from '../../games/civ/site/labels.tsx';
import { realmText } from '../../games/idlerpg/locales/site/realm.ts';
import { RankingTable } from '../../games/idlerpg/site/ranking.tsx';
import { readRanking, type Ranking } from '../../games/idlerpg/site/readings.ts';
import { listRealms, type Realm } from '../../games/idlerpg/site/realm.ts';
import type { App } from '../app.ts';
import { Card, Empty } from './components.tsx';
import { homeText } from './locales/home.ts';
import { Page, render } from './page.tsx';
import { paths } from './paths.ts';
import { Table } from './table.tsx';
import { useText } from './visit.ts';

const LEADERS = 5;

interface Billing {
  realm: Realm;
  ranking: Ranking;
}

export function homeRoutes(app: App): Hono {
  return new Hono().get(paths.home, async (c) => {
    const billings = (await listRealms(app)).map(async (realm) => ({
      realm,
      ranking: await readRanking(realm, { size: LEADERS }),
    }));
    const [realms, leagues] = await Promise.all([Promise.all(billings), publicLeagues(app, LEADERS)]);
    return render(c, <HomePage realms={realms} leagues={leagues} isTrial={app.config.isTrial} />);
  });
}

function HomePage({
  realms,
  leagues,
  isTrial,
}: {
  realms: Billing[];
  leagues: ListedLeague[];
  isTrial: boolean;
}): JSX.Element {
  const text = useText(homeText);
  return (
    <Page title={text('title')} assets={['idlerpg.css', 'league.css']} refreshSeconds={10}>
      <div class="marquee">
        <h1>{text('title')}</h1>
        <p class="lead">{text('lead')}</p>
        {isTrial && (
          <a class="button primary" href={paths.trial}>
            {text('trial')}
          </a>
        )}
      </div>
      <div class="bill" data-live="bill">
        {realms.map((billing) => (
          <RealmCard {...billing} />
        ))}
        {leagues.map((league) => (
          <LeagueCard {...league} />
        ))}
        {realms.length + leagues.length === 0 && (
          <Card>
            <Empty title={text('nothing')}>{text('nothingYet')}</Empty>
          </Card>
        )}
      </div>
    </Page>
  );
}

function RealmCard({ realm, ranking }: Billing): JSX.Element {
  const [text, tab] = [useText(homeText), useText(realmText)];
  return (
    <Card title={realm.title} aside={<span class="eyebrow">IdleRPG</span>}>
      <p class="muted">
        {text('idlerpgLead')} {tab('population', { characters: ranking.characters, online: ranking.online })}
      </p>
      {ranking.total > 0 && <RankingTable realm={realm} ranking={ranking} />}
      <div class="row">
        <a class="button primary" href={paths.realm(realm.id)}>
          {tab('realm')}
        </a>
        <a class="button" href={paths.map(realm.id)}>
          {tab('map')}
        </a>
        <a class="button" href={paths.help(realm.id)}>
          {tab('howToJoin')}
        </a>
      </div>
    </Card>
  );
}

function LeagueCard(league: ListedLeague): JSX.Element {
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

function Leaders(league: ListedLeague): JSX.Element {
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
