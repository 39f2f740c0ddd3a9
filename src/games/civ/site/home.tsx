import type { JSX } from 'hono/jsx/jsx-runtime';
import type { App } from '../../../platform/app.ts';
import { Card } from '../../../platform/web/components.tsx';
import { Table } from '../../../platform/web/table.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { homeText } from '../locales/site/home.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsText } from '../locales/site/stats.ts';
import { publicLeagues, type ListedLeague } from './directory.ts';
import { PlayerLink, RankStars } from './labels.tsx';
import { paths } from './paths.ts';

const LEADERS = 5;

export async function leagueCards(app: App): Promise<JSX.Element[]> {
  return (await publicLeagues(app, LEADERS)).map((league) => <LeagueCard {...league} />);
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
