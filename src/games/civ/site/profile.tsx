import { HTTPException } from 'hono/http-exception';
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { isModerator, type Person } from '../../../../machines/civ/rules/authority.ts';
import type { NationScore, Score } from '../../../../machines/civ/rules/stats.ts';
import type { PlayerStats, RatingPoint, Scope } from '../../../../machines/civ/view/types.ts';
import { BarChart, LineChart, Meter } from '../../../platform/web/charts.tsx';
import { Card, Empty, Facts, Heading, Notice, Stats } from '../../../platform/web/components.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { localeOf, useFormats, useLocale, useText } from '../../../platform/web/visit.ts';
import { ACHIEVEMENT_NAMES, achievementGoal, TITLE_NAMES } from '../locales/names.ts';
import { leagueText } from '../locales/site/league.ts';
import { statsText } from '../locales/site/stats.ts';
import { statsWords } from '../locales/stats.ts';
import { conductRecordOf, type ConductRecord } from '../players/record.ts';
import { SeasonSwitch } from './fields.tsx';
import { Frame } from './frame.tsx';
import { GameCards } from './game-list.tsx';
import type { Form } from './game/form.ts';
import { NationName, PlayerLink, RankStars, VictoryName } from './labels.tsx';
import { visitorOf, type League, type LeagueContext } from './league.ts';
import { listGame, type ListedGame } from './listing.ts';
import { paths } from './paths.ts';
import { ModeratorCards, OwnDataCard } from './player/cards.tsx';
import { requestedScope } from './query.ts';
import type { Resource } from './resource.tsx';

const LATEST_GAMES = 8;
const MAX_CHART_POINTS = 300;

interface Profile extends Person {
  season: Scope;
  currentSeason: number;
  stats: PlayerStats;
  ratingHistory: RatingPoint[];
  latestGames: ListedGame[];
  /** Null unless the visitor is a moderator. */
  record: ConductRecord | null;
  /** Null unless the visitor is this player. */
  own: { erasureDueMs: number | null } | null;
}

interface Props {
  league: League;
  data: Profile;
  refused?: { message: string; form: Form };
}

export const profile: Resource<Profile> = {
  path: '/league/:guild/players/:userId',
  needsLogin: true,
  load,
  Page: ProfilePage,
};

async function load(c: LeagueContext): Promise<Profile> {
  const { world, session, settings } = c.var.league;
  const id = c.req.param('userId') ?? '';
  const season = requestedScope(c) ?? c.var.league.season;
  const member = await world.read(({ view }) => view.member(id));
  // Anyone has a profile of their own, if only an empty one.
  const player = member ?? (id === session?.userId ? session : undefined);
  if (!player) throw new HTTPException(404, { message: statsWords[localeOf(c)]('noProfile') });

  const caller = (await visitorOf(c.var.league))?.caller;
  return world.read(({ view, nowMs }) => {
    const { games } = view.games({ playerId: id }, { limit: LATEST_GAMES });
    return {
      id,
      name: view.shown({ id, name: player.name }).name,
      season,
      currentSeason: view.season,
      stats: view.playerStats(id, season),
      ratingHistory: view.ratingHistory(id, season),
      latestGames: games.map((game) => listGame(view, game, nowMs)),
      record: member && caller && isModerator(caller, settings) ? conductRecordOf(view, id, nowMs) : null,
      own: member && id === session?.userId ? { erasureDueMs: member.erasureDueMs ?? null } : null,
    };
  });
}

export function ProfilePage({ league, data, refused }: Props): JSX.Element {
  const text = useText(statsWords);
  const { id, name, stats, latestGames, record, own } = data;
  const standing = (
    <>
      <RankStars rank={stats.rank} /> {text('rank', { rank: stats.rank, rating: stats.rating })}
      {stats.position !== null && ` · ${text('position', { position: stats.position })}`}
    </>
  );
  return (
    <Frame league={league} title={name} path={paths.profile(league.id, id)}>
      <Heading eyebrow={useText(TITLE_NAMES[stats.title])} title={<bdi>{name}</bdi>} lead={standing}>
        <SeasonSwitch season={data.season} seasons={league.seasons} />
      </Heading>
      {refused && <Notice tone="bad">{refused.message}</Notice>}
      <Tally {...stats} />
      <RatingChart history={data.ratingHistory} />
      <div class="columns">
        <Style {...stats} />
        <Victories {...stats} />
        <Relations league={league} data={data} />
      </div>
      {latestGames.length > 0 && (
        <section class="stack">
          <div class="card-head">
            <h2>{useText(statsText)('latestGames')}</h2>
            <a href={withQuery(paths.league(league.id), { player: id })}>{useText(leagueText)('allGames')}</a>
          </div>
          <GameCards league={league} games={latestGames} playerId={id} />
        </section>
      )}
      <Achievements {...stats} />
      {record && <ModeratorCards league={league} playerId={id} record={record} typed={refused?.form} />}
      {own && <OwnDataCard league={league} playerId={id} {...own} />}
    </Frame>
  );
}

function Tally({ games, wins, winRate, streak, bestStreak }: PlayerStats): JSX.Element {
  const text = useText(statsWords);
  const { number, percent } = useFormats();
  return (
    <Stats
      items={[
        [text('games'), number(games)],
        [text('wins'), number(wins)],
        [text('winRate'), percent(winRate)],
        [text('streak'), streak ? `${streak.won ? '🔥' : '❄️'} ${streak.length}` : '—'],
        [text('bestStreak'), number(bestStreak)],
      ]}
    />
  );
}

/** One step for each game, since evenings of play lie weeks apart. */
function RatingChart({ history }: { history: RatingPoint[] }): JSX.Element {
  const text = useText(statsText);
  const title = useText(leagueText)('rating');
  const stride = Math.ceil(history.length / MAX_CHART_POINTS);
  const shown = history.filter((_, index) => index === 0 || (history.length - 1 - index) % stride === 0);
  const peak = history.reduce((highest, { rating }) => Math.max(highest, rating), 0);
  return history.length === 0 ? (
    <Card title={title}>
      <Empty title={text('noRatedGames')}>{text('howToBeRated')}</Empty>
    </Card>
  ) : (
    <Card title={title} aside={text('peak', { peak })}>
      <LineChart
        label={text('ratingChart', { games: history.length, peak })}
        points={shown.map(({ rating, atMs }, index) => ({ x: index, y: rating, unixMs: atMs }))}
      />
    </Card>
  );
}

function Style({ favouriteNation, bestNation }: PlayerStats): JSX.Element {
  const text = useText(statsWords);
  const row = (label: string, score: NationScore | null): [Child, Child][] =>
    score ? [[label, <Detailed what={<NationName id={score.nation} />} detail={useScore(score)} />]] : [];
  const items = [...row(text('favouriteNation'), favouriteNation), ...row(text('bestNation'), bestNation)];
  return (
    <Card title={text('styleHeading')}>
      {items.length > 0 ? <Facts items={items} /> : <Empty title={text('noStyle')} />}
    </Card>
  );
}

function Victories({ victories }: PlayerStats): JSX.Element {
  const { percent } = useFormats();
  if (victories.length === 0) return <></>;
  const bars = victories.map(({ victory, share }) => ({
    label: <VictoryName victory={victory} />,
    value: share,
    text: percent(share),
  }));
  return (
    <Card title={useText(statsWords)('victories')}>
      <BarChart bars={bars} />
    </Card>
  );
}

function Relations({ league, data }: Props): JSX.Element {
  const text = useText(statsWords);
  const items = (['partner', 'nemesis', 'victim'] as const).flatMap((kind): [Child, Child][] => {
    const other = data.stats[kind];
    if (!other) return [];
    const detail = kind === 'partner' ? useScore(other) : `${other.wins}:${other.losses}`;
    return [[text(kind), <Detailed what={<PlayerLink league={league} player={other} />} detail={detail} />]];
  });
  return (
    <Card title={text('relationsHeading')}>
      {items.length > 0 ? <Facts items={items} /> : <Empty title={text('noRelations')} />}
    </Card>
  );
}

function useScore({ games, winRate }: Score): string {
  return useText(statsWords)('score', { games, winRate: useFormats().percent(winRate) });
}

function Detailed({ what, detail }: { what: Child; detail: string }): JSX.Element {
  return (
    <>
      {what}
      <span class="detail">{detail}</span>
    </>
  );
}

function Achievements({ achievements }: PlayerStats): JSX.Element {
  const text = useText(statsWords);
  const earnedCount = achievements.filter(({ earned }) => earned).length;
  return (
    <Card title={text('achievements')} aside={`${earnedCount} / ${achievements.length}`}>
      <ul class="achievements">
        {achievements.map(({ achievement, icon, progress, goal, earned }) => (
          <li class={earned ? 'earned' : undefined}>
            <span class="medal" aria-hidden="true">
              {icon}
            </span>
            <div>
              <div class="card-head">
                <strong>{useText(ACHIEVEMENT_NAMES[achievement])}</strong>
                <span class="muted small numeric">{`${progress} / ${goal}`}</span>
              </div>
              <span class="detail">{achievementGoal(useLocale(), achievement, goal)}</span>
              <Meter fraction={progress / goal} tone={earned ? 'gold' : 'plain'} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
