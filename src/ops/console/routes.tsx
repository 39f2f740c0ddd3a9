import { Hono, type Context } from 'hono';
import type { Address } from '../../../machines/kit/protocol.ts';
import type { App } from '../../platform/app.ts';
import type { Game } from '../../platform/game.ts';
import { excuse } from '../../platform/web/availability.ts';
import { render } from '../../platform/web/page.tsx';
import type { SitePart } from '../../platform/web/part.ts';
import { withQuery } from '../../platform/web/paths.ts';
import { requestedPage } from '../../platform/web/table.tsx';
import { within } from '../../runtime/patience.ts';
import type { World } from '../../runtime/world.ts';
import { findMachine, machinesOf } from '../graph/machines.ts';
import { captionsOf } from '../inspect/captions.ts';
import { findWorld } from '../inspect/inspect.ts';
import { reportJson } from '../inspect/json.ts';
import { labelOf, readActorReport } from '../inspect/report.ts';
import { findActors, namesakesOf, soleMatch } from '../inspect/search.ts';
import { readSequence } from '../inspect/sequence.ts';
import { ActorPage } from './actor.tsx';
import { takeCensus } from './census.ts';
import { gate } from './gate.tsx';
import { MachinePage } from './machines.tsx';
import { missing } from './missing.ts';
import { OutagePage, OverviewPage, readOverview } from './overview.tsx';
import { paths } from './paths.ts';
import { pictureOf } from './pictures.ts';
import { SearchPage } from './search.tsx';
import { DeliveriesPage, FailuresPage, readDeliveries, readFailures } from './trouble.tsx';
import { TurnPage } from './turn.tsx';
import { whatIfRoutes } from './what-if/routes.tsx';
import { readWorld, WorldPage } from './world.tsx';

const OVERVIEW_PATIENCE_MS = 5000;
const UNWELL_PATIENCE_MS = 1000;

export function consoleOf(app: App, games: Game[]): SitePart {
  return { routes: opsRoutes(app, games), withoutRedis: /^\/ops(\/sign-(in|out))?$/ };
}

function opsRoutes(app: App, games: Game[]): Hono {
  const { runtime } = app;
  const machines = machinesOf(runtime.definitions);
  let board: Promise<Hono> | undefined;

  async function worldOf(c: Context): Promise<World> {
    return (await findWorld(runtime, c.req.param('world') ?? '')) ?? missing('There is no such world.');
  }

  return gate(app)
    .get(paths.ops, async (c) => {
      const page = requestedPage(c);
      const health = await app.health.report();
      // A Redis that only refuses writes can still be read.
      const overview = health.parts.redis?.isOk
        ? await within(OVERVIEW_PATIENCE_MS, readOverview(app, games, health))
        : await within(UNWELL_PATIENCE_MS, readOverview(app, games, health)).catch(() => undefined);
      return render(c, overview ? <OverviewPage {...overview} page={page} /> : <OutagePage {...health} />);
    })
    .get(paths.search, async (c) => {
      const query = c.req.query('q')?.trim() ?? '';
      const matches = await findActors(runtime, games, query);
      const match = soleMatch(matches);
      return match && namesakesOf(match, matches, query).length === 0
        ? c.redirect(paths.actor(match.world, match.address))
        : render(c, <SearchPage query={query} matches={matches} />);
    })
    .get(paths.machines, (c) => c.redirect(paths.machine(machines[0]?.name ?? '')))
    .get('/ops/machines/:name{.+}', async (c) => {
      const casts = await takeCensus(runtime);
      const cast = findMachine(casts, c.req.param('name')) ?? missing('There is no such machine.');
      return render(
        c,
        <MachinePage cast={cast} casts={casts} picture={await excuse(c, pictureOf(cast, c.req.query()))} />,
      );
    })
    .get('/ops/worlds/:world', async (c) =>
      render(c, <WorldPage {...await readWorld(games, await worldOf(c))} />),
    )
    .get('/ops/actors/:world/:kind/:id', async (c) => {
      const [world, { kind, id }] = [await worldOf(c), c.req.param()];
      const report = await readActorReport(games, world, `${kind}/${id}`);
      const named = findMachine(machines, `${world.definition.name}/${kind}`);
      if (!report || !named)
        return missing('There is no such actor. If it has ended, its history is no longer kept.');
      if (c.req.query('format') === 'json') return c.json(await reportJson(games, world, report));
      const picture = await excuse(c, pictureOf(named, c.req.query()));
      return render(
        c,
        <ActorPage
          report={report}
          machineName={named.name}
          stepKey={c.req.query('step')}
          picture={picture}
          nowMs={app.now()}
        />,
      );
    })
    .get('/ops/actors/:world/:kind/:id/turns/:stepKey', async (c) => {
      const [world, { kind, id, stepKey }] = [await worldOf(c), c.req.param()];
      if (!Object.hasOwn(world.definition.kinds, kind)) return missing('There is no such actor.');
      const address: Address = `${kind}/${id}`;
      const step = { address, label: await labelOf(world, address), stepKey };
      const sequence =
        (await readSequence(world, await captionsOf(games, world), step)) ??
        missing('That step is no longer kept.');
      if (c.req.query('format') === 'json') return c.json(sequence);
      return render(c, <TurnPage world={world.id} {...step} sequence={sequence} />);
    })
    .route('/ops/what-if', whatIfRoutes(app, games))
    .get(paths.failures, async (c) =>
      render(c, <FailuresPage failures={await readFailures(runtime, games)} />),
    )
    .get(paths.deliveries, async (c) => {
      const pending = await readDeliveries(runtime, games);
      return render(c, <DeliveriesPage pending={pending} retried={c.req.query('retried') !== undefined} />);
    })
    .post(paths.deliveries, async (c) => {
      const form = await c.req.parseBody();
      for (const world of await runtime.worlds()) {
        for (const { key, failure } of await world.outbox.pending()) {
          const isWanted = form.key === undefined ? failure : form.key === key && form.world === world.id;
          if (isWanted) await app.dispatcher.dispatch(world, key);
        }
      }
      return c.redirect(withQuery(paths.deliveries, { retried: 1 }), 303);
    })
    .get(`${paths.queues}/*`, async (c) => {
      board ??= import('./queues.ts').then(({ queueBoard }) => queueBoard(app));
      return (await board).fetch(c.req.raw, c.env);
    });
}
