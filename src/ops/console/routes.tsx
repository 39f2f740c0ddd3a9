import { Hono, type Context } from 'hono';
import type { App } from '../../platform/app.ts';
import type { Game } from '../../platform/game.ts';
import { render } from '../../platform/web/page.tsx';
import { withQuery } from '../../platform/web/paths.ts';
import { requestedPage } from '../../platform/web/table.tsx';
import type { World } from '../../runtime/world.ts';
import { findMachine, machinesOf } from '../graph/machines.ts';
import { findWorld } from '../inspect/inspect.ts';
import { readActorReport } from '../inspect/report.ts';
import { findActors, soleMatch } from '../inspect/search.ts';
import { ActorPage } from './actor.tsx';
import { takeCensus } from './census.ts';
import { gate } from './gate.tsx';
import { MachinePage } from './machines.tsx';
import { missing } from './missing.ts';
import { OverviewPage, readOverview } from './overview.tsx';
import { paths } from './paths.ts';
import { pictureOf } from './pictures.ts';
import { SearchPage } from './search.tsx';
import { DeliveriesPage, FailuresPage, gather } from './trouble.tsx';
import { whatIfRoutes } from './what-if/routes.tsx';
import { readWorld, WorldPage } from './world.tsx';

export function opsRoutes(app: App, games: Game[]): Hono {
  const { runtime } = app;
  const machines = machinesOf(runtime.definitions);
  let board: Promise<Hono> | undefined;

  async function worldOf(c: Context): Promise<World> {
    return (await findWorld(runtime, c.req.param('world') ?? '')) ?? missing('There is no such world.');
  }

  return gate(app.config)
    .get(paths.ops, async (c) =>
      render(c, <OverviewPage {...await readOverview(app, games)} page={requestedPage(c)} />),
    )
    .get(paths.search, async (c) => {
      const query = c.req.query('q')?.trim() ?? '';
      const matches = await findActors(runtime, games, query);
      const match = soleMatch(matches);
      return match
        ? c.redirect(paths.actor(match.world, match.address))
        : render(c, <SearchPage query={query} matches={matches} />);
    })
    .get(paths.machines, (c) => c.redirect(paths.machine(machines[0]?.name ?? '')))
    .get('/ops/machines/:name{.+}', async (c) => {
      const casts = await takeCensus(runtime);
      const cast = findMachine(casts, c.req.param('name')) ?? missing('There is no such machine.');
      return render(
        c,
        <MachinePage cast={cast} casts={casts} picture={await pictureOf(cast, c.req.query())} />,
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
      if (c.req.query('format') === 'json') return c.json(report);
      const picture = await pictureOf(named, c.req.query());
      return render(
        c,
        <ActorPage
          report={report}
          machineName={named.name}
          stepKey={c.req.query('step')}
          picture={picture}
        />,
      );
    })
    .route('/ops/what-if', whatIfRoutes(app, games))
    .get(paths.failures, async (c) =>
      render(c, <FailuresPage failures={await gather(runtime, (world) => world.failures())} />),
    )
    .get(paths.deliveries, async (c) => {
      const pending = await gather(runtime, (world) => world.outbox.pending());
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
