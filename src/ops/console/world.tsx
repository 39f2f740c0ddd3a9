import type { JSX } from 'hono/jsx/jsx-runtime';
import type { WorldDescription } from '../../platform/console/answers.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import { Card, Empty, Heading, Time } from '../../platform/web/components.tsx';
import { Table } from '../../platform/web/table.tsx';
import { eventName } from '../../runtime/event-name.ts';
import type { TraceEntry } from '../../runtime/history.ts';
import type { World } from '../../runtime/world.ts';
import { ActorLink, ActorSearch, ConsolePage } from './layout.tsx';
import { paths } from './paths.ts';

const TRACE_SHOWN = 100;

interface WorldReport extends WorldDescription {
  id: string;
  game: string;
  trace: TraceEntry[];
}

export async function readWorld(games: Game[], world: World): Promise<WorldReport> {
  const { id, definition } = world;
  const [trace, singleKinds, description] = await Promise.all([
    world.trace(TRACE_SHOWN),
    world.read(({ actor }) => Object.keys(definition.kinds).filter((kind) => actor(`${kind}/main`))),
    gameOf(games, world)?.describe?.(world),
  ]);
  const singles = singleKinds.map((kind) => ({ address: `${kind}/main` as const, label: kind }));
  const actors = [...singles, ...(description?.actors ?? [])];
  return { ...description, id, game: definition.name, actors, trace };
}

export function WorldPage({ id, game, name = id, actors, endings, trace }: WorldReport): JSX.Element {
  return (
    <ConsolePage title={name} refreshSeconds={5}>
      <Heading eyebrow={name === id ? `${game} world` : `${game} world ${id}`} title={name}>
        <ActorSearch />
      </Heading>
      <div class="stack" data-live="world">
        <nav class="row" aria-label="Actors">
          {actors.map(({ address, label }) => (
            <a class="button small" href={paths.actor(id, address)}>
              {label}
            </a>
          ))}
        </nav>
        {endings && (
          <Card title={endings.title} aside="Histories stay for 30 days">
            {endings.rows.length === 0 ? (
              <Empty title={endings.none} />
            ) : (
              <Table
                label={endings.title}
                rows={endings.rows}
                columns={[
                  { heading: 'Actor', cell: (ending) => <ActorLink world={id} {...ending} /> },
                  { heading: 'People', optional: true, cell: ({ people }) => people.join(', ') },
                  { heading: 'Why', cell: ({ reason }) => reason },
                  { heading: 'When', numeric: true, cell: ({ wallMs }) => <Time unixMs={wallMs} relative /> },
                ]}
              />
            )}
          </Card>
        )}
        <Card title="Latest events" aside="Routine ones are left out">
          <Table
            label="Latest events"
            rows={trace}
            columns={[
              { heading: 'Event', cell: ({ type }) => <code>{eventName(type)}</code> },
              { heading: 'To', cell: ({ to }) => <ActorLink world={id} address={to} /> },
              { heading: 'Caused by', optional: true, cell: ({ cause }) => cause },
              { heading: 'When', numeric: true, cell: ({ wallMs }) => <Time unixMs={wallMs} relative /> },
            ]}
          />
        </Card>
      </div>
    </ConsolePage>
  );
}
