import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Finish } from '../../../../machines/idlerpg/facts.ts';
import { FAME_PLACES } from '../../../../machines/idlerpg/rules/seasons.ts';
import type { Fame, RealmView } from '../../../../machines/idlerpg/view/view.ts';
import { Card, Day, Empty, Heading } from '../../../platform/web/components.tsx';
import { Pager, Table } from '../../../platform/web/table.tsx';
import { useText } from '../../../platform/web/visit.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { describeSeason, seasonText } from '../locales/seasons.ts';
import { realmText } from '../locales/site/realm.ts';
import { CharacterLink, RealmPage } from './layout.tsx';
import { paths } from './paths.ts';
import { Rank } from './ranking.tsx';
import type { Realm } from './realm.ts';

const SEASONS_PER_PAGE = 5;

interface Hall {
  page: number;
  pages: number;
  /** What will end the season that is being played. */
  outlook: string;
  seasons: Fame[];
}

function endedSeasons(view: RealmView, offset: number, limit: number): Fame[] {
  const newest = view.season.number - 1 - offset;
  return Array.from({ length: Math.min(newest, limit) }, (_, back) => view.fame(newest - back) ?? []).flat();
}

/** Newest first. */
export function readSeasons({ world }: Realm): Promise<Fame[]> {
  return world.read(({ view }) => endedSeasons(view, 0, Infinity));
}

export function readHall({ world }: Realm, locale: Locale, page: number): Promise<Hall> {
  return world.read(({ view, nowMs }) => ({
    page,
    pages: Math.max(1, Math.ceil((view.season.number - 1) / SEASONS_PER_PAGE)),
    outlook: describeSeason(locale, view.season, nowMs),
    seasons: endedSeasons(view, (page - 1) * SEASONS_PER_PAGE, SEASONS_PER_PAGE),
  }));
}

export function SeasonsPage({ realm, hall }: { realm: Realm; hall: Hall }): JSX.Element {
  const text = useText(seasonText);
  return (
    <RealmPage
      realm={realm}
      tab="seasons"
      title={text('hallOfFame')}
      json={paths.api(paths.seasons(realm.id))}
    >
      <Heading eyebrow="IdleRPG" title={text('hallOfFame')} lead={hall.outlook} />
      <div class="stack">
        {hall.seasons.map((season) => (
          <FinalTable realm={realm} season={season} />
        ))}
        {hall.seasons.length === 0 && (
          <Card>
            <Empty title={text('noneEnded')}>{text('yetToEnd')}</Empty>
          </Card>
        )}
        <Pager page={hall.page} pages={hall.pages} />
      </div>
    </RealmPage>
  );
}

function FinalTable({ realm, season }: { realm: Realm; season: Fame }): JSX.Element {
  const [text, heading] = [useText(seasonText), useText(realmText)];
  const { number, players, top } = season;
  const title = text('seasonTitle', { number });
  const aside = (
    <>
      {text('played', { players })} · <Day unixMs={season.endedWallMs} />
    </>
  );
  return (
    <Card id={`season-${number}`} title={title} aside={aside}>
      <Table
        label={title}
        rows={top}
        columns={[
          { heading: heading('rankSign'), cell: ({ place }) => <Rank rank={place} /> },
          {
            heading: heading('character'),
            cell: (row) => (
              <>
                <CharacterLink realm={realm} who={row} /> <span class="muted small">{row.class}</span>
              </>
            ),
          },
          {
            heading: heading('level'),
            numeric: true,
            cell: ({ level }) => <span class="level">{level}</span>,
          },
        ]}
      />
      {players > FAME_PLACES && <p class="muted small">{text('ownPlaces')}</p>}
    </Card>
  );
}

/** One character's final places. */
export function Finishes({ finishes }: { finishes: Finish[] }): JSX.Element {
  const text = useText(seasonText);
  return (
    <Card title={text('pastSeasons')}>
      <Table
        label={text('pastSeasons')}
        rows={finishes}
        columns={[
          { heading: text('season'), cell: ({ season }) => season },
          { heading: text('place'), numeric: true, cell: (finish) => text('placeOf', { ...finish }) },
          { heading: useText(realmText)('level'), numeric: true, cell: ({ level }) => level },
        ]}
      />
    </Card>
  );
}
