import type { JSX } from 'hono/jsx/jsx-runtime';
import { Meter } from '../../../platform/web/charts.tsx';
import { Card, Countdown, Empty, Heading, SearchForm } from '../../../platform/web/components.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { Pager, Table, type Column } from '../../../platform/web/table.tsx';
import { useFormats, useText } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';
import { FeedList } from './feed.tsx';
import { CharacterLink, ClockNotice, RealmPage } from './layout.tsx';
import { paths } from './paths.ts';
import type { FeedItem, Ranking } from './readings.ts';
import type { Realm } from './realm.ts';

const MEDALS = 3;

interface Props {
  realm: Realm;
  ranking: Ranking;
  search: string;
  news: FeedItem[];
}

export function RankingPage({ realm, ranking, search, news }: Props): JSX.Element {
  const text = useText(realmText);
  const { characters, online, page, pages } = ranking;
  return (
    <RealmPage
      realm={realm}
      tab="realm"
      title={text('realm')}
      json={withQuery(paths.api(paths.realm(realm.id)), { q: search, page })}
      refreshSeconds={5}
    >
      <Heading
        eyebrow="IdleRPG"
        title={text('rankingTitle')}
        lead={<span data-live="population">{text('population', { characters, online })}</span>}
      >
        <SearchForm action={paths.realm(realm.id)} label={text('findCharacter')} value={search} />
      </Heading>
      <ClockNotice rate={ranking.clockRate} />
      <div class="with-sidebar">
        <div class="stack" data-live="ranking">
          <Card>
            {ranking.players.length > 0 ? (
              <RankingTable realm={realm} ranking={ranking} />
            ) : (
              <Empty title={text(characters === 0 ? 'nobodyYet' : 'nobodyFound')}>
                {characters === 0 ? (
                  <a href={paths.help(realm.id)}>{text('howToJoin')}</a>
                ) : (
                  <a href={paths.realm(realm.id)}>{text('wholeRanking')}</a>
                )}
              </Empty>
            )}
          </Card>
          <Pager page={page} pages={pages} />
        </div>
        <Card title={text('latest')} aside={<a href={paths.feed(realm.id)}>{text('allNews')}</a>} live="feed">
          <FeedList realm={realm} news={news} />
        </Card>
      </div>
    </RealmPage>
  );
}

export function Rank({ rank }: { rank: number }): JSX.Element {
  return <span class={rank <= MEDALS ? `rank medal-${rank}` : 'rank'}>{useFormats().number(rank)}</span>;
}

export function RankingTable({ realm, ranking }: { realm: Realm; ranking: Ranking }): JSX.Element {
  const text = useText(realmText);
  const { number } = useFormats();
  const columns: Column<Ranking['players'][number]>[] = [
    {
      heading: text('rankSign'),
      cell: ({ rank }) => <Rank rank={rank} />,
    },
    {
      heading: text('character'),
      cell: (player) => (
        <>
          <span
            class={player.online ? 'lamp lit' : 'lamp'}
            role="img"
            aria-label={text(player.online ? 'online' : 'away')}
          />
          <CharacterLink realm={realm} who={player} />
          <div class="calling">{player.class}</div>
        </>
      ),
    },
    { heading: text('level'), numeric: true, cell: ({ level }) => <span class="level">{level}</span> },
    { heading: text('itemSum'), numeric: true, optional: true, cell: ({ itemSum }) => number(itemSum) },
    {
      heading: text('nextLevel'),
      numeric: true,
      cell: ({ secondsToLevel, levelSeconds, online }) => (
        <div class="wait">
          <Countdown seconds={secondsToLevel} rate={online ? ranking.clockRate : 0} />
          <Meter fraction={1 - secondsToLevel / levelSeconds} />
        </div>
      ),
    },
  ];
  return <Table label={text('realm')} columns={columns} rows={ranking.players} />;
}
