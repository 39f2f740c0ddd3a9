import type { PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { App } from '../../platform/app.ts';
import { judgeBackups } from '../../platform/backup/status.ts';
import type { Finding } from '../../platform/finding.ts';
import type { Game } from '../../platform/game.ts';
import type { Condition, HealthReport } from '../../platform/health.ts';
import { Badge, Card, Empty, Facts, Heading, Notice, Stats } from '../../platform/web/components.tsx';
import { Pager, Table } from '../../platform/web/table.tsx';
import { useFormats } from '../../platform/web/visit.ts';
import type { World } from '../../runtime/world.ts';
import { nameOf } from '../inspect/captions.ts';
import { takeCensus, type Cast } from './census.ts';
import { readHolders } from './holders.ts';
import { ActorSearch, ConsolePage, WorldLink } from './layout.tsx';
import { MachineCards } from './machines.tsx';
import { paths } from './paths.ts';

const WORLDS_PER_PAGE = 25;

interface WorldStatus {
  id: string;
  name: string;
  game: string;
  actors: number;
  /** Turns that wait in this process. */
  backlog: number;
  outbox: number;
  failing: number;
  failedTurns: number;
}

interface Overview {
  connections: [name: string, Condition][];
  worlds: WorldStatus[];
  casts: Cast[];
  backups: Finding;
}

async function statusOf(games: Game[], world: World): Promise<WorldStatus> {
  const [name, census, pending, failures] = await Promise.all([
    nameOf(games, world),
    world.census(),
    world.outbox.pending(),
    world.failures(),
  ]);
  return {
    id: world.id,
    name,
    game: world.definition.name,
    actors: Object.values(census)
      .flatMap((counts) => Object.values(counts))
      .reduce((sum, count) => sum + count, 0),
    backlog: world.backlog,
    outbox: pending.length,
    failing: pending.filter(({ failure }) => failure).length,
    failedTurns: failures.length,
  };
}

/** Worlds in trouble come first. */
export async function readOverview(app: App, games: Game[], { parts }: HealthReport): Promise<Overview> {
  const { runtime } = app;
  const worlds = await Promise.all((await runtime.worlds()).map((world) => statusOf(games, world)));
  worlds.sort((a, b) => b.failing + b.failedTurns - (a.failing + a.failedTurns) || b.actors - a.actors);
  return {
    connections: [...Object.entries(parts), ...(await readHolders(app, games))],
    worlds,
    casts: await takeCensus(runtime),
    backups: await judgeBackups(app),
  };
}

export function OverviewPage({
  connections,
  worlds,
  casts,
  backups,
  page,
}: Overview & { page: number }): JSX.Element {
  const { number } = useFormats();
  const figures = [
    ['Actors', 'actors'],
    ['Turns waiting', 'backlog'],
    ['In the outbox', 'outbox', paths.deliveries],
    ['Failing deliveries', 'failing', paths.deliveries],
    ['Failed turns', 'failedTurns', paths.failures],
  ] as const;
  return (
    <Frame>
      {backups.fix && (
        <Notice tone={backups.isOk ? 'info' : 'bad'}>
          {backups.detail} {backups.fix}
        </Notice>
      )}
      <Stats
        items={figures.map(([label, figure, href]) => {
          const total = number(worlds.reduce((sum, world) => sum + world[figure], 0));
          return [label, href && total !== '0' ? <a href={href}>{total}</a> : total];
        })}
      />
      <div class="with-sidebar">
        <Card title="Worlds">
          {worlds.length === 0 ? (
            <Empty title="No worlds yet">A world appears here with its first event.</Empty>
          ) : (
            <Table
              label="Worlds"
              rows={worlds.slice((page - 1) * WORLDS_PER_PAGE, page * WORLDS_PER_PAGE)}
              columns={[
                { heading: 'World', cell: ({ id, name }) => <WorldLink id={id} name={name} /> },
                { heading: 'Game', optional: true, cell: ({ game }) => game },
                { heading: 'Actors', numeric: true, cell: ({ actors }) => number(actors) },
                { heading: 'Outbox', numeric: true, optional: true, cell: ({ outbox }) => number(outbox) },
                {
                  heading: 'Failures',
                  numeric: true,
                  cell: ({ failing, failedTurns }) => number(failing + failedTurns),
                },
              ]}
            />
          )}
          <Pager page={page} pages={Math.ceil(worlds.length / WORLDS_PER_PAGE)} />
        </Card>
        <Card title="Connections">
          <Connections connections={connections} />
          {!backups.fix && <p class="small muted">{backups.detail}</p>}
        </Card>
      </div>
      <MachineCards casts={casts} />
    </Frame>
  );
}

/** All that can be said while Redis gives no answer. It takes the overview's place in a page that is open. */
export function OutagePage({ parts }: HealthReport): JSX.Element {
  return (
    <Frame>
      <Notice tone="bad">Redis is down, so no world can be read. This page will catch up by itself.</Notice>
      <Card title="Connections">
        <Connections connections={Object.entries(parts)} />
      </Card>
    </Frame>
  );
}

function Frame({ children }: PropsWithChildren): JSX.Element {
  return (
    <ConsolePage title="Overview" tab="Overview" refreshSeconds={5}>
      <Heading title="Backstage" lead="Look up any actor, to see its state and why it is so.">
        <ActorSearch />
      </Heading>
      <div class="stack" data-live="overview">
        {children}
      </div>
    </ConsolePage>
  );
}

function Connections({ connections }: Pick<Overview, 'connections'>): JSX.Element {
  return (
    <Facts
      items={connections.map(([name, { isOk, detail }]) => [
        <span class="numeric">
          <Badge tone={isOk ? 'good' : 'bad'}>{isOk ? 'up' : 'down'}</Badge> {name}
        </span>,
        <span class="small">{detail}</span>,
      ])}
    />
  );
}
