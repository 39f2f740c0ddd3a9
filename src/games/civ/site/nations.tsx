import type { JSX } from 'hono/jsx/jsx-runtime';
import { nation } from '../../../../machines/civ/rules/nations.ts';
import { isVictory, RECORDED_VICTORIES } from '../../../../machines/civ/rules/result.ts';
import type { LeagueStats, NationStats, Scope } from '../../../../machines/civ/view/types.ts';
import { BarChart, Meter } from '../../../platform/web/charts.tsx';
import { Card, Empty, Heading, Stats } from '../../../platform/web/components.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { Table } from '../../../platform/web/table.tsx';
import { useFormats, useLinkHere, useLocale, useText } from '../../../platform/web/visit.ts';
import { formatDuration } from '../../../platform/wording/index.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsText } from '../locales/site/stats.ts';
import { statsWords } from '../locales/stats.ts';
import { SeasonSwitch } from './fields.tsx';
import { Frame } from './frame.tsx';
import { NationName, VictoryName } from './labels.tsx';
import type { League, LeagueContext } from './league.ts';
import { paths } from './paths.ts';
import { requestedChoice, requestedScope } from './query.ts';
import type { Resource } from './resource.tsx';

const ORDERS = ['picks', 'bans', 'winRate'] as const;

interface Nations extends LeagueStats {
  season: Scope;
  currentSeason: number;
  sort: (typeof ORDERS)[number];
  timeZone: string;
}

interface Props {
  league: League;
  data: Nations;
}

export const nations: Resource<Nations> = { path: '/league/:guild/nations', load, Page: NationsPage };

function load(c: LeagueContext): Promise<Nations> {
  const sort = requestedChoice(c, 'sort', ORDERS) ?? 'picks';
  const season = requestedScope(c) ?? c.var.league.season;
  return c.var.league.world.read(({ view }) => {
    const stats = view.leagueStats(season);
    const sorted = stats.nations.toSorted((a, b) => b[sort] - a[sort]);
    return { season, currentSeason: view.season, sort, timeZone: view.timeZone, ...stats, nations: sorted };
  });
}

function NationsPage({ league, data }: Props): JSX.Element {
  const stats = useText(statsText);
  return (
    <Frame league={league} title={stats('nationsTitle')} path={paths.nations(league.id)}>
      <Heading title={stats('nationsTitle')} lead={stats('nationsLead')}>
        <SeasonSwitch season={data.season} seasons={league.seasons} />
      </Heading>
      {data.games === 0 ? (
        <Card>
          <Empty title={useText(statsWords)('noStyle')} />
        </Card>
      ) : (
        <>
          <Averages {...data} />
          <div class="with-sidebar">
            <NationTable league={league} data={data} />
            <Habits {...data} />
          </div>
        </>
      )}
    </Frame>
  );
}

function Averages({ games, averageDurationMs, averageTurns }: Nations): JSX.Element {
  const stats = useText(statsText);
  const { number } = useFormats();
  return (
    <Stats
      items={[
        [stats('finishedGames'), number(games)],
        [stats('averageTurns'), averageTurns === null ? '—' : number(Math.round(averageTurns))],
        [
          stats('averageDuration'),
          averageDurationMs === null ? '—' : formatDuration(useLocale(), averageDurationMs / 1000),
        ],
      ]}
    />
  );
}

function NationTable({ league, data }: Props): JSX.Element {
  const text = useText(leagueText);
  const stats = useText(statsText);
  const { number, percent } = useFormats();
  const highest = Math.max(...data.nations.map((each) => each[data.sort]));
  const gamesOf = (each: NationStats): string =>
    withQuery(paths.league(league.id), { nation: each.nation, status: 'counted', season: data.season });

  const order = (
    <nav class="switch" aria-label={stats('sortBy')}>
      {ORDERS.map((sort) => (
        <a href={useLinkHere({ sort })} aria-current={sort === data.sort ? 'true' : undefined}>
          {stats(sort)}
        </a>
      ))}
    </nav>
  );
  return (
    <Card title={text('nations')} aside={order}>
      <Table
        label={text('nations')}
        rows={data.nations}
        columns={[
          {
            heading: text('nation'),
            cell: (each) => (
              <a class="player" href={gamesOf(each)} title={nation(each.nation).leader}>
                <NationName id={each.nation} />
              </a>
            ),
          },
          {
            heading: stats('compared'),
            optional: true,
            cell: (each) => <Meter fraction={each[data.sort] / highest} />,
          },
          { heading: stats('picks'), numeric: true, cell: ({ picks }) => number(picks) },
          { heading: stats('bans'), numeric: true, cell: ({ bans }) => number(bans) },
          {
            heading: useText(statsWords)('wins'),
            numeric: true,
            optional: true,
            cell: ({ wins }) => number(wins),
          },
          {
            heading: stats('winRate'),
            numeric: true,
            cell: ({ picks, winRate }) => (picks ? percent(winRate) : '—'),
          },
        ]}
      />
    </Card>
  );
}

function Habits({ victories, byWeekday, byHour, timeZone }: Nations): JSX.Element {
  const stats = useText(statsText);
  const weekdays = stats('weekdays').split(' ');
  const victoryBars = RECORDED_VICTORIES.filter((each) => isVictory(each) || victories[each] > 0).map(
    (each) => ({
      label: <VictoryName victory={each} />,
      value: victories[each],
    }),
  );
  return (
    <div class="stack">
      <Card title={useText(statsWords)('victories')}>
        <BarChart bars={victoryBars.toSorted((a, b) => b.value - a.value)} />
      </Card>
      <Card title={stats('byWeekday')}>
        <BarChart bars={byWeekday.map((value, day) => ({ label: weekdays[day], value }))} />
      </Card>
      <Card title={stats('byHour')} aside={timeZone}>
        <HourChart starts={byHour} />
      </Card>
    </div>
  );
}

function HourChart({ starts }: { starts: number[] }): JSX.Element {
  const most = Math.max(...starts);
  const percent = (fraction: number): string => `${(fraction * 100).toFixed(1)}%`;
  return (
    <svg
      class="hour-chart"
      role="img"
      aria-label={useText(statsText)('busiestHour', { hour: starts.indexOf(most) })}
    >
      {starts.map((count, hour) => (
        <>
          <rect
            x={percent(hour / 24)}
            y={percent(1 - count / most)}
            width="3.4%"
            height={percent(count / most)}
            rx="2"
          >
            <title>{`${hour}:00 · ${count}`}</title>
          </rect>
          {hour % 6 === 0 && <text x={percent(hour / 24)} y="100%" dy="18">{`${hour}:00`}</text>}
        </>
      ))}
    </svg>
  );
}
