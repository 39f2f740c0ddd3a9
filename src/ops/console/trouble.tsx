/** What has gone wrong, in every world: deliveries that wait, and turns that threw. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Address } from '../../../machines/kit/protocol.ts';
import type { Game } from '../../platform/game.ts';
import { Badge, Card, Empty, Heading, Notice, Time } from '../../platform/web/components.tsx';
import { Table } from '../../platform/web/table.tsx';
import { eventName } from '../../runtime/event-name.ts';
import type { Failure } from '../../runtime/history.ts';
import type { PendingDelivery } from '../../runtime/outbox.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { World } from '../../runtime/world.ts';
import { captionsOf, nameOf } from '../inspect/captions.ts';
import { ActorLink, ConsolePage, WorldLink } from './layout.tsx';
import { paths } from './paths.ts';
import { withoutTokens } from './redaction.ts';

const MAX_ROWS = 200;

type InWorld<T> = T & { world: string; worldName: string };
type NamedDelivery = InWorld<PendingDelivery> & { label?: string; address?: Address };

async function gather<T>(
  runtime: Runtime,
  games: Game[],
  list: (world: World) => Promise<T[]>,
): Promise<InWorld<T>[]> {
  const lists = (await runtime.worlds()).map(async (world) => {
    const entries = await list(world);
    const worldName = entries.length > 0 ? await nameOf(games, world) : world.id;
    return entries.map((entry) => ({ ...entry, world: world.id, worldName }));
  });
  return (await Promise.all(lists)).flat();
}

export function readFailures(runtime: Runtime, games: Game[]): Promise<InWorld<Failure>[]> {
  return gather(runtime, games, (world) => world.failures());
}

function failingFirst<T extends PendingDelivery>(pending: T[]): T[] {
  return pending.toSorted((a, b) => Number(!a.failure) - Number(!b.failure));
}

/** A caption costs a read, so only those that may be shown get one. */
export function readDeliveries(runtime: Runtime, games: Game[]): Promise<NamedDelivery[]> {
  return gather(runtime, games, async (world) => {
    const captions = await captionsOf(games, world);
    const named = failingFirst(await world.outbox.pending()).map(async (delivery, place) => ({
      ...delivery,
      ...(place < MAX_ROWS && (await captions.delivery(delivery.key))),
    }));
    return Promise.all(named);
  });
}

function Retry({ label, delivery }: { label: string; delivery?: InWorld<PendingDelivery> }): JSX.Element {
  return (
    <form method="post" action={paths.deliveries}>
      {delivery && <input type="hidden" name="world" value={delivery.world} />}
      {delivery && <input type="hidden" name="key" value={delivery.key} />}
      <button class={delivery ? 'small' : 'primary'}>{label}</button>
    </form>
  );
}

function Progress({ failure }: PendingDelivery): JSX.Element {
  if (!failure) return <Badge>waiting</Badge>;
  return (
    <>
      <Badge tone="bad">failed × {failure.attempts}</Badge> {withoutTokens(failure.error)}
      <div class="muted small">
        Retry due <Time unixMs={failure.retryAtMs} relative />
      </div>
    </>
  );
}

export function DeliveriesPage({
  pending,
  retried,
}: {
  pending: NamedDelivery[];
  retried: boolean;
}): JSX.Element {
  const failing = pending.filter(({ failure }) => failure);
  const rows = failingFirst(pending).slice(0, MAX_ROWS);
  return (
    <ConsolePage title="Deliveries" tab="Deliveries" refreshSeconds={2}>
      <Heading
        title="Deliveries"
        lead="What Discord has yet to receive. A failure is tried again by itself; once you have mended the cause, retry to skip the wait."
      >
        <div data-live="retry">{failing.length > 0 && <Retry label="Retry all that failed" />}</div>
      </Heading>
      {retried && <Notice tone="good">Queued for another try. What gets through leaves this list.</Notice>}
      <Card
        title="Outbox"
        aside={`${pending.length} waiting, ${failing.length} of them failing`}
        live="outbox"
      >
        {rows.length === 0 ? (
          <Empty title="Everything has been delivered" />
        ) : (
          <Table
            label="Outbox"
            rows={rows}
            columns={[
              {
                heading: 'Delivery',
                cell: ({ world, worldName, key, label = key, address }) => (
                  <>
                    {address ? <ActorLink world={world} address={address} label={label} /> : label}
                    <div class="small">
                      <WorldLink id={world} name={worldName} /> {label !== key && <code>{key}</code>}
                    </div>
                  </>
                ),
              },
              { heading: 'Progress', cell: (delivery) => <Progress {...delivery} /> },
              {
                heading: 'Since',
                numeric: true,
                optional: true,
                cell: ({ wallMs }) => <Time unixMs={wallMs} relative />,
              },
              {
                heading: 'Action',
                numeric: true,
                cell: (delivery) => <Retry label="Retry" delivery={delivery} />,
              },
            ]}
          />
        )}
      </Card>
    </ConsolePage>
  );
}

export function FailuresPage({ failures }: { failures: InWorld<Failure>[] }): JSX.Element {
  return (
    <ConsolePage title="Failed turns" tab="Failed turns" refreshSeconds={5}>
      <Heading
        title="Failed turns"
        lead="A turn that throws is dropped whole, so none of these changed anything. The log has the stack of each."
      />
      <Card live="failures">
        {failures.length === 0 ? (
          <Empty title="No turn has failed" />
        ) : (
          <Table
            label="Failed turns"
            rows={failures.toSorted((a, b) => b.wallMs - a.wallMs).slice(0, MAX_ROWS)}
            columns={[
              {
                heading: 'Actor',
                cell: ({ world, worldName, to }) =>
                  to ? (
                    <ActorLink world={world} address={to} label={`${worldName}/${to}`} />
                  ) : (
                    <WorldLink id={world} name={worldName} />
                  ),
              },
              {
                heading: 'Event',
                optional: true,
                cell: ({ type }) => type && <code>{eventName(type)}</code>,
              },
              { heading: 'Caused by', optional: true, cell: ({ cause }) => cause },
              { heading: 'Error', cell: ({ error }) => withoutTokens(error) },
              { heading: 'When', numeric: true, cell: ({ wallMs }) => <Time unixMs={wallMs} relative /> },
            ]}
          />
        )}
      </Card>
    </ConsolePage>
  );
}
