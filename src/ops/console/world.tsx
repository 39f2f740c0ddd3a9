import type { JSX } from 'hono/jsx/jsx-runtime';
import { civ } from '../../../machines/civ/index.ts';
import { vanishedGatherings, type VanishedGathering } from '../../games/civ/console/endings.ts';
import type { App } from '../../platform/app.ts';
import { Card, Empty, Heading, Time } from '../../platform/web/components.tsx';
import { paths } from '../../platform/web/paths.ts';
import { Table } from '../../platform/web/table.tsx';
import type { TraceEntry } from '../../runtime/history.ts';
import type { World } from '../../runtime/world.ts';
import { eventName } from '../inspect/wording.ts';
import { ActorLink, ActorSearch, ConsolePage } from './layout.tsx';

const TRACE_SHOWN = 100;

interface WorldReport {
  id: string;
  game: string;
  name: string;
  /** The actors that a world has just one of, and a league's open gatherings. */
  principals: { address: string; label: string }[];
  /** A realm has none. */
  vanished?: VanishedGathering[];
  trace: TraceEntry[];
}

export async function readWorld({ runtime }: App, world: World): Promise<WorldReport> {
  const { id, definition } = world;
  const [trace, soloists] = await Promise.all([
    world.trace(TRACE_SHOWN),
    world.read(({ actor }) => Object.keys(definition.kinds).filter((kind) => actor(`${kind}/main`))),
  ]);
  const principals = soloists.map((kind) => ({ address: `${kind}/main`, label: kind }));
  const report = { id, game: definition.name, name: id, principals, trace };
  if (definition.name !== civ.name) return report;

  const league = await runtime
    .world(civ, id)
    .read(({ view }) => ({ name: view.settings?.name, gatherings: view.gatherings() }));
  for (const { id: gameId, mode, seats } of league.gatherings) {
    principals.push({ address: `game/${gameId}`, label: `${mode} gathering of ${seats[0]?.name}` });
  }
  return { ...report, name: league.name ?? id, vanished: await vanishedGatherings(world) };
}

export function WorldPage({ id, game, name, principals, vanished, trace }: WorldReport): JSX.Element {
  return (
    <ConsolePage title={name} refreshSeconds={5}>
      <Heading eyebrow={`${game} world`} title={name}>
        <ActorSearch />
      </Heading>
      <div class="stack" data-live="world">
        <nav class="row" aria-label="Actors">
          {principals.map(({ address, label }) => (
            <a class="button small" href={paths.actor(id, address)}>
              {label}
            </a>
          ))}
        </nav>
        {vanished && (
          <Card title="Gatherings that vanished" aside="Histories stay for 30 days">
            {vanished.length === 0 ? (
              <Empty title="No gathering has vanished" />
            ) : (
              <Table
                label="Gatherings that vanished"
                rows={vanished}
                columns={[
                  { heading: 'Gathering', cell: (gathering) => <ActorLink world={id} {...gathering} /> },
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
