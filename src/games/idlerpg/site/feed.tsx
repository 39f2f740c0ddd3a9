import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { News } from '../../../../machines/idlerpg/facts.ts';
import { Card, Empty, Heading, Time, type Tone } from '../../../platform/web/components.tsx';
import { Pager } from '../../../platform/web/table.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';
import { RealmPage } from './layout.tsx';
import { paths } from './paths.ts';
import type { Feed, FeedItem } from './readings.ts';
import type { Realm } from './realm.ts';

/** Strokes on a 24 by 24 grid. */
const EMBLEMS = {
  door: 'M4 12h10m-4-4 4 4-4 4m4-12h6v16h-6',
  rise: 'm6 12 6-6 6 6M6 19l6-6 6 6',
  swords: 'M4 4l16 16M20 4 4 20m9-1 6-6M5 13l6 6',
  gem: 'M7 5h10l4 5-9 10-9-10zm-4 5h18',
  star: 'm12 3 2 7 7 2-7 2-2 7-2-7-7-2 7-2z',
  bolt: 'M13 3 5 14h6l-1 7 9-11h-6z',
  flag: 'M6 21V4h13l-3 4 3 5H6',
};

const LOOKS: Record<News['type'], [keyof typeof EMBLEMS, Tone]> = {
  registered: ['door', 'plain'],
  loggedIn: ['door', 'plain'],
  aligned: ['star', 'plain'],
  levelledUp: ['rise', 'good'],
  uniqueFound: ['gem', 'gold'],
  pickedUp: ['gem', 'plain'],
  itemTaken: ['gem', 'bad'],
  itemBlessed: ['gem', 'good'],
  itemDamaged: ['gem', 'bad'],
  battle: ['swords', 'info'],
  criticalStrike: ['swords', 'bad'],
  teamBattle: ['swords', 'info'],
  war: ['swords', 'gold'],
  godsend: ['star', 'gold'],
  prayer: ['star', 'gold'],
  handOfGod: ['bolt', 'gold'],
  pushed: ['bolt', 'plain'],
  calamity: ['bolt', 'bad'],
  forsaken: ['bolt', 'bad'],
  questBegan: ['flag', 'info'],
  waypointReached: ['flag', 'info'],
  questCompleted: ['flag', 'good'],
  questFailed: ['flag', 'bad'],
  questStopped: ['flag', 'plain'],
  announced: ['flag', 'plain'],
  achieved: ['star', 'good'],
  seasonEnded: ['flag', 'gold'],
  questCalledOff: ['flag', 'plain'],
};

/** Every `Who` that a fact holds, at any depth. */
function namesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if ('id' in value && 'name' in value && typeof value.name === 'string') return [value.name];
  return Object.values(value).flatMap(namesIn);
}

/** The sentence, with the first mention of each character made a link. */
function withLinks(realm: Realm, { text, fact }: FeedItem): Child[] {
  const unlinked = new Set(namesIn(fact));
  return text.split(/(?<= )/).flatMap((word): Child[] => {
    const name = [...unlinked].find(
      (each) => word.startsWith(each) && /^(’s|[,.:;!?])? ?$/.test(word.slice(each.length)),
    );
    if (name === undefined) return [word];
    unlinked.delete(name);
    return [
      <a class="character" href={paths.character(realm.id, name)}>
        {name}
      </a>,
      word.slice(name.length),
    ];
  });
}

export function FeedList({ realm, news }: { realm: Realm; news: FeedItem[] }): JSX.Element {
  const text = useText(realmText);
  if (news.length === 0) return <Empty title={text('noNews')}>{text('noNewsYet')}</Empty>;
  return (
    <ol class="feed">
      {news.map((item) => {
        const [emblem, tone] = LOOKS[item.fact.type];
        return (
          <li id={`news-${item.id}`}>
            <svg class={`emblem ${tone}`} viewBox="-8 -8 40 40" aria-hidden="true">
              <path d={EMBLEMS[emblem]} />
            </svg>
            <p>{withLinks(realm, item)}</p>
            <Time unixMs={item.wallMs} relative />
          </li>
        );
      })}
    </ol>
  );
}

export function FeedPage({ realm, feed: { news, page, pages } }: { realm: Realm; feed: Feed }): JSX.Element {
  const text = useText(realmText);
  return (
    <RealmPage
      realm={realm}
      tab="feed"
      title={text('feed')}
      json={paths.api(paths.feed(realm.id))}
      refreshSeconds={page === 1 ? 2 : undefined}
    >
      <Heading eyebrow="IdleRPG" title={text('feedTitle')} lead={text('feedLead')} />
      <div class="stack" data-live="feed">
        <Card>
          <FeedList realm={realm} news={news} />
        </Card>
        <Pager page={page} pages={pages} />
      </div>
    </RealmPage>
  );
}
