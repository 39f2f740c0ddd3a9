import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Alignment } from '../../../../machines/idlerpg/character.ts';
import type { LedgerEntry } from '../../../../machines/idlerpg/facts.ts';
import { changesInOrder } from '../../../../machines/idlerpg/rules/clock-totals.ts';
import { PENALTIES } from '../../../../machines/idlerpg/rules/penalties.ts';
import { BarChart, LineChart, Meter } from '../../../platform/web/charts.tsx';
import {
  Badge,
  Card,
  Countdown,
  Empty,
  Facts,
  Heading,
  Shift,
  Stats,
  Time,
  type Tone,
} from '../../../platform/web/components.tsx';
import { withQuery } from '../../../platform/web/paths.ts';
import { Table } from '../../../platform/web/table.tsx';
import { TimeSum } from '../../../platform/web/time-sum.tsx';
import { useFormats, useLocale, useText } from '../../../platform/web/visit.ts';
import { formatDuration } from '../../../platform/wording/index.ts';
import { itemName, slotName } from '../locales/index.ts';
import { causeText } from '../locales/site/causes.ts';
import { realmText } from '../locales/site/realm.ts';
import { Achievements } from './achievements.tsx';
import { RealmPage } from './layout.tsx';
import { Past } from './past.tsx';
import { paths } from './paths.ts';
import type { Sheet, Story } from './readings.ts';
import type { Realm } from './realm.ts';
import { Finishes } from './seasons.tsx';

const ALIGNMENT_TONES: Record<Alignment, Tone> = { good: 'info', neutral: 'plain', evil: 'bad' };

interface Props {
  realm: Realm;
  sheet: Sheet;
  story: Story;
  wallMs: number;
}

export function CharacterPage({ realm, sheet, story, wallMs }: Props): JSX.Element {
  const text = useText(realmText);
  const { number } = useFormats();
  return (
    <RealmPage
      realm={realm}
      title={sheet.name}
      json={paths.api(paths.character(realm.id, sheet.name))}
      refreshSeconds={3}
    >
      <div class="stack" data-live="character">
        <Heading eyebrow={sheet.class} title={sheet.name} lead={<Standing realm={realm} sheet={sheet} />}>
          <NextLevel sheet={sheet} />
        </Heading>
        <Stats
          items={[
            [text('level'), sheet.level],
            [text('rank'), sheet.rank && number(sheet.rank)],
            [text('itemSum'), number(sheet.itemSum)],
            [text('idled'), formatDuration(useLocale(), sheet.secondsIdled, { units: 1 })],
          ]}
        />
        <div class="with-sidebar">
          <div class="stack">
            <Progress sheet={sheet} story={story} wallMs={wallMs} />
            <Card title={text('penalties')}>
              <Penalties sheet={sheet} />
            </Card>
            {!sheet.npc && <Achievements realm={realm} earned={sheet.achievements} />}
            {story.seasons.length > 0 && <Finishes finishes={story.seasons} />}
          </div>
          <div class="stack">
            <ClockSum sheet={sheet} />
            <Items sheet={sheet} />
            <Whereabouts realm={realm} sheet={sheet} />
          </div>
        </div>
        <Card title={text('ledger')} aside={text('ledgerAside')}>
          <Ledger entries={story.ledger} />
        </Card>
      </div>
      {story.past.length > 0 && <Past events={story.past} />}
    </RealmPage>
  );
}

function Standing({ realm, sheet }: Pick<Props, 'realm' | 'sheet'>): JSX.Element {
  const text = useText(realmText);
  return (
    <span class="row">
      <Badge tone={sheet.online ? 'good' : 'plain'}>{text(sheet.presence)}</Badge>
      {sheet.places.map((place) => (
        <Badge>{realm.placeNames[place] ?? place}</Badge>
      ))}
      <Badge tone={ALIGNMENT_TONES[sheet.alignment]}>{text(sheet.alignment)}</Badge>
      {sheet.npc && <Badge>NPC</Badge>}
      {sheet.admin && <Badge tone="gold">{text('admin')}</Badge>}
      {sheet.onQuest && (
        <a class="small" href={paths.quest(realm.id)}>
          {text('onQuest')}
        </a>
      )}
    </span>
  );
}

function NextLevel({ sheet }: Pick<Props, 'sheet'>): JSX.Element {
  const text = useText(realmText);
  return (
    <div class="next-level">
      <p class="eyebrow">
        {text(sheet.clockRate > 0 ? 'levelIn' : 'levelWaits', { level: sheet.level + 1 })}
      </p>
      <p role="timer">
        <Countdown seconds={sheet.secondsToLevel} rate={sheet.clockRate} />
      </p>
      <Meter fraction={1 - sheet.secondsToLevel / sheet.levelSeconds} />
    </div>
  );
}

function ClockSum({ sheet: { clock, level, secondsToLevel } }: Pick<Props, 'sheet'>): JSX.Element {
  const label = useText(causeText);
  return (
    <Card title={useText(realmText)('clockSum')}>
      <TimeSum
        start={{ label: label('asked', { level }), seconds: clock.levelSeconds }}
        changes={changesInOrder(clock).map(([part, seconds]) => ({ label: label(part), seconds }))}
        spent={{ label: label('waited'), seconds: clock.waitedSeconds }}
        total={{ label: label('left'), seconds: secondsToLevel }}
      />
    </Card>
  );
}

function Progress({ sheet, story, wallMs }: Omit<Props, 'realm'>): JSX.Element {
  const text = useText(realmText);
  const [first] = story.progress;
  const points = [...story.progress, { ...sheet, wallMs }].map((point) => ({
    x: point.wallMs,
    y: point.level,
    unixMs: point.wallMs,
  }));
  return (
    <Card title={text('progress')} aside={text('progressAside')}>
      {first ? (
        <LineChart
          label={text('progressChart', { from: first.level, to: sheet.level })}
          points={points}
          stepped
        />
      ) : (
        <Empty title={text('noProgress')}>{text('noProgressYet')}</Empty>
      )}
    </Card>
  );
}

function Items({ sheet }: Pick<Props, 'sheet'>): JSX.Element {
  const locale = useLocale();
  const bars = sheet.items.map((item) => ({
    label: (
      <>
        <span class="slot">{slotName(locale, item.slot)}</span>
        {item.unique && <span class="unique">{itemName(locale, item)}</span>}
      </>
    ),
    value: item.level,
    tone: item.unique && ('gold' as const),
  }));
  return (
    <Card title={useText(realmText)('items')}>
      <BarChart bars={bars} />
    </Card>
  );
}

function Penalties({ sheet: { penalties } }: Pick<Props, 'sheet'>): JSX.Element {
  const [text, cause, { clock }] = [useText(realmText), useText(causeText), useFormats()];
  if (PENALTIES.every((kind) => penalties[kind] === 0))
    return <Empty title={text('noPenalties')}>{text('noPenaltiesYet')}</Empty>;
  const bars = PENALTIES.map((kind) => ({
    label: cause(kind),
    value: penalties[kind],
    text: penalties[kind] > 0 ? clock(penalties[kind]) : '–',
  }));
  return <BarChart bars={bars} />;
}

function Whereabouts({ realm, sheet }: Pick<Props, 'realm' | 'sheet'>): JSX.Element {
  const text = useText(realmText);
  const place = `[${sheet.position.x}, ${sheet.position.y}]`;
  return (
    <Card title={text('whereabouts')}>
      <Facts
        items={[
          [
            text('position'),
            sheet.online ? <a href={withQuery(paths.map(realm.id), { find: sheet.name })}>{place}</a> : place,
          ],
          [text('created'), <Time unixMs={sheet.createdWallMs} relative />],
          [text(sheet.online ? 'arrived' : 'lastSeen'), <Time unixMs={sheet.seenWallMs} relative />],
        ]}
      />
    </Card>
  );
}

function Ledger({ entries }: { entries: LedgerEntry[] }): JSX.Element {
  const [text, cause, { clock }] = [useText(realmText), useText(causeText), useFormats()];
  if (entries.length === 0) return <Empty title={text('noLedger')}>{text('noLedgerYet')}</Empty>;
  return (
    <Table
      label={text('ledger')}
      rows={entries}
      columns={[
        {
          heading: text('cause'),
          cell: (entry) => (
            <>
              {cause(entry.cause)}
              {entry.other && <span class="muted"> · {entry.other}</span>}
            </>
          ),
        },
        { heading: text('change'), numeric: true, cell: ({ seconds }) => <Shift seconds={seconds} /> },
        {
          heading: text('leftAfter'),
          numeric: true,
          optional: true,
          cell: ({ secondsLeft }) => clock(secondsLeft),
        },
        {
          heading: text('when'),
          numeric: true,
          cell: ({ wallMs }) => (
            <span class="muted small">
              <Time unixMs={wallMs} relative />
            </span>
          ),
        },
      ]}
    />
  );
}
