import type { JSX } from 'hono/jsx/jsx-runtime';
import { BOOK } from '../../../../machines/idlerpg/rules/book.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import { BarChart } from '../../../platform/web/charts.tsx';
import { Card, Countdown, Empty, Facts, Heading, Stats } from '../../../platform/web/components.tsx';
import { useLocale, useText } from '../../../platform/web/visit.ts';
import { formatDuration } from '../../../platform/wording/index.ts';
import { realmText } from '../locales/site/realm.ts';
import { CharacterLink, ClockNotice, RealmPage } from './layout.tsx';
import { paths } from './paths.ts';
import type { QuestReport } from './quest-report.ts';
import type { Realm } from './realm.ts';

interface Props<Kind = QuestReport['kind']> {
  realm: Realm;
  report: QuestReport & { kind: Kind };
}

export function QuestPage({ realm, report }: Props): JSX.Element {
  const text = useText(realmText);
  return (
    <RealmPage
      realm={realm}
      tab="quest"
      title={text('quest')}
      json={paths.api(paths.quest(realm.id))}
      refreshSeconds={3}
    >
      <div class="stack" data-live="quest">
        <Heading
          eyebrow="IdleRPG"
          title={text(`${report.kind}Title`)}
          lead={
            report.kind === 'none' ? text('questLead', { percent: BOOK.quest.rewardPercent }) : report.text
          }
        />
        <ClockNotice rate={report.clockRate} />
        {report.kind === 'none' && <Rest realm={realm} report={report} />}
        {report.kind === 'vigil' && <Vigil realm={realm} report={report} />}
        {report.kind === 'journey' && <Journey realm={realm} report={report} />}
      </div>
    </RealmPage>
  );
}

function Rest({ realm, report }: Props<'none'>): JSX.Element {
  const text = useText(realmText);
  const { partySize } = BOOK.quest;
  const { fromLevel, onlineSeconds } = report.needs;
  return (
    <>
      <Stats
        items={[
          [
            text('restLeft'),
            report.restSeconds > 0 ? (
              <Countdown seconds={report.restSeconds} rate={report.clockRate} />
            ) : (
              text('restOver')
            ),
          ],
          [text('veterans', { level: fromLevel }), report.veterans],
        ]}
      />
      <Card>
        <Empty title={text('noParty')}>
          {text('questNeeds', { partySize, fromLevel, time: formatDuration(useLocale(), onlineSeconds) })}{' '}
          <a href={`${paths.help(realm.id)}#quests`}>{text('questRules')}</a>
        </Empty>
      </Card>
    </>
  );
}

function Vigil({ realm, report }: Props<'vigil'>): JSX.Element {
  const text = useText(realmText);
  return (
    <div class="columns">
      <Card>
        <div class="next-level vigil">
          <p class="eyebrow">{text('vigilLeft')}</p>
          <p role="timer">
            <Countdown seconds={report.secondsLeft} rate={report.clockRate} />
          </p>
        </div>
        <p class="muted small">{text('questStakes', { percent: BOOK.quest.rewardPercent })}</p>
      </Card>
      <Card title={text('party')}>
        <Facts
          items={report.party.map((who) => [
            <CharacterLink realm={realm} who={who} />,
            text('atLevel', { level: who.level }),
          ])}
        />
      </Card>
    </div>
  );
}

function Journey({ realm, report }: Props<'journey'>): JSX.Element {
  const text = useText(realmText);
  const { party, waypoints, leg } = report;
  const mostSteps = Math.max(...party.map(({ stepsLeft = 0 }) => stepsLeft));
  return (
    <div class="with-sidebar">
      <Route realm={realm} report={report} />
      <div class="stack">
        <Card title={text('route')}>
          <Facts
            items={[
              ...waypoints.map(({ x, y }, index): [string, string] => [
                text('waypointNumber', { number: index + 1 }),
                `[${x}, ${y}]${index < leg ? ` · ${text('reached')}` : ''}`,
              ]),
              [text('roughlyLeft'), formatDuration(useLocale(), mostSteps * BOOK.quest.stepOdds)],
            ]}
          />
        </Card>
        <Card title={text('party')} aside={text('stepsLeft')}>
          <BarChart
            bars={party.map((who) => ({
              label: <CharacterLink realm={realm} who={who} />,
              value: who.stepsLeft ?? 0,
            }))}
          />
          <p class="muted small">{text('questStakes', { percent: BOOK.quest.rewardPercent })}</p>
        </Card>
      </div>
    </div>
  );
}

function Route({ report: { map, waypoints, leg, party } }: Props<'journey'>): JSX.Element {
  const text = useText(realmText);
  const across = ({ x }: Point): string => `${((100 * x) / map.width).toFixed(2)}%`;
  const down = ({ y }: Point): string => `${((100 * y) / map.height).toFixed(2)}%`;
  const ends = (from: Point, to: Point): object => ({
    x1: across(from),
    y1: down(from),
    x2: across(to),
    y2: down(to),
  });
  /** Those who stand together list their names one under another. */
  const nearby = (at: Point, before: number): number =>
    party
      .slice(0, before)
      .filter(
        ({ position }) =>
          Math.abs(position.x - at.x) < map.width / 5 && Math.abs(position.y - at.y) < map.height / 20,
      ).length;
  return (
    <div class="atlas route">
      <svg role="img" aria-label={text('routeMap')}>
        <line class="border" x1="50%" x2="50%" y2="100%" />
        <line class="border" y1="50%" y2="50%" x2="100%" />
        <line class="road" {...ends(...waypoints)} />
        {party.map(({ position }) => (
          <line class="trail" {...ends(position, waypoints[leg])} />
        ))}
        {waypoints.map((point, index) => (
          <g class={index < leg ? 'waypoint reached' : 'waypoint'}>
            <circle cx={across(point)} cy={down(point)} r="13" />
            <text x={across(point)} y={down(point)} dy="5">
              {index + 1}
            </text>
          </g>
        ))}
        {party.map(({ name, position }, index) => {
          const isEast = position.x > map.width / 2;
          const inward = position.y > map.height / 2 ? -1 : 1;
          return (
            <g class="quester">
              <circle cx={across(position)} cy={down(position)} r="5" />
              <text
                x={across(position)}
                y={down(position)}
                dx={isEast ? -16 : 16}
                dy={4 + 15 * inward * nearby(position, index)}
                text-anchor={isEast ? 'end' : 'start'}
              >
                {name}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
