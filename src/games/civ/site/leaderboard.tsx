import type { JSX } from 'hono/jsx/jsx-runtime';
import { score } from '../../../../machines/civ/rules/stats.ts';
import type { Scope, Standing } from '../../../../machines/civ/view/types.ts';
import { Card, Empty, Heading } from '../../../platform/web/components.tsx';
import { Pager, requestedPage, Table } from '../../../platform/web/table.tsx';
import { useFormats, useText } from '../../../platform/web/visit.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsText } from '../locales/site/stats.ts';
import { statsWords } from '../locales/stats.ts';
import { SeasonSwitch } from './fields.tsx';
import { Frame } from './frame.tsx';
import { PlayerLink, RankStars } from './labels.tsx';
import type { League, LeagueContext } from './league.ts';
import { paths } from './paths.ts';
import { pagesFor, requestedScope } from './query.ts';
import type { Resource } from './resource.tsx';

const PLAYERS_PER_PAGE = 50;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Placing extends Standing {
  place: number;
  winRate: number;
}

interface Leaderboard {
  season: Scope;
  seasonName: string | null;
  currentSeason: number;
  total: number;
  page: number;
  pages: number;
  players: Placing[];
}

export const leaderboard: Resource<Leaderboard> = {
  path: '/league/:guild/leaderboard',
  load,
  Page: LeaderboardPage,
};

function load(c: LeagueContext): Promise<Leaderboard> {
  const page = requestedPage(c);
  const offset = (page - 1) * PLAYERS_PER_PAGE;
  const season = requestedScope(c) ?? c.var.league.season;
  return c.var.league.world.read(({ view }) => {
    const standings = view.leaderboard(season, Infinity);
    const players = standings
      .slice(offset, offset + PLAYERS_PER_PAGE)
      .map((each, index) => ({ place: offset + index + 1, ...each, ...score(each.games, each.wins) }));
    const total = standings.length;
    return {
      season,
      seasonName: view.seasons.find(({ number }) => number === season)?.name ?? null,
      currentSeason: view.season,
      total,
      page,
      pages: pagesFor(total, PLAYERS_PER_PAGE),
      players,
    };
  });
}

function LeaderboardPage({ league, data }: { league: League; data: Leaderboard }): JSX.Element {
  const text = useText(leagueText);
  const stats = useText(statsText);
  const words = useText(statsWords);
  const { number, percent } = useFormats();
  return (
    <Frame league={league} title={text('leaderboard')} path={paths.leaderboard(league.id)}>
      <Heading title={text('leaderboard')} lead={stats('leaderboardLead')}>
        <SeasonSwitch season={data.season} seasons={league.seasons} />
      </Heading>
      {data.page === 1 && data.total >= MEDALS.length && <Podium league={league} players={data.players} />}
      <Card>
        {data.players.length === 0 ? (
          <Empty title={stats('nobodyRated')}>{stats('howToBeRated')}</Empty>
        ) : (
          <Table
            label={text('leaderboard')}
            rows={data.players}
            columns={[
              { heading: '#', cell: ({ place }) => <span class="place">{place}</span> },
              { heading: text('player'), cell: (player) => <PlayerLink league={league} player={player} /> },
              { heading: stats('rank'), optional: true, cell: ({ rank }) => <RankStars rank={rank} /> },
              { heading: words('games'), numeric: true, cell: ({ games }) => number(games) },
              { heading: words('wins'), numeric: true, cell: ({ wins }) => number(wins) },
              {
                heading: words('winRate'),
                numeric: true,
                optional: true,
                cell: ({ winRate }) => percent(winRate),
              },
              { heading: text('rating'), numeric: true, cell: ({ rating }) => <strong>{rating}</strong> },
            ]}
          />
        )}
        <Pager page={data.page} pages={data.pages} />
      </Card>
    </Frame>
  );
}

function Podium({ league, players }: { league: League; players: Placing[] }): JSX.Element {
  return (
    <ol class="podium">
      {players.slice(0, MEDALS.length).map((player, index) => (
        <li class="card">
          <span class="medal" aria-hidden="true">
            {MEDALS[index]}
          </span>
          <PlayerLink league={league} player={player} />
          <strong>{player.rating}</strong>
          <RankStars rank={player.rank} />
        </li>
      ))}
    </ol>
  );
}
