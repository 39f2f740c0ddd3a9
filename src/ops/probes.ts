import { Hono } from 'hono';
import type { App } from '../platform/app.ts';
import { listen } from '../platform/web/listen.ts';
import type { Service } from '../runtime/service.ts';
import { isOperator } from './console/access.ts';
import { metricsOf } from './metrics.ts';

const UNCACHED = { 'Cache-Control': 'no-store' };

/** What a supervisor, a load balancer and Prometheus ask of a process. */
export function probeRoutes(app: App): Hono {
  const metrics = metricsOf(app);

  return (
    new Hono()
      // Troupe rides out a lost Redis or network by itself, so only a process that cannot answer needs a restart.
      .get('/healthz', (c) => c.json({ status: 'alive' }, 200, UNCACHED))
      .get('/readyz', async (c) => {
        const { isOk, parts } = await app.health.report();
        // Details can name hosts and errors, which are the operator's business.
        const showsDetail = await isOperator(c, app);
        const shown = Object.entries(parts).map(([name, part]) => [
          name,
          showsDetail ? part : { isOk: part.isOk },
        ]);
        const status = isOk ? 'ready' : 'not ready';
        return c.json({ status, parts: Object.fromEntries(shown) }, isOk ? 200 : 503, UNCACHED);
      })
      .get('/metrics', async (c) => {
        if (!(await isOperator(c, app))) {
          return c.text('Send the OPS_TOKEN as "Authorization: Bearer TOKEN".\n', 401, {
            'WWW-Authenticate': 'Bearer',
          });
        }
        return c.body(await metrics.metrics(), 200, { ...UNCACHED, 'Content-Type': metrics.contentType });
      })
  );
}

/** The probes alone, on OPS_PORT. */
export function serveProbes(app: App, port: number): Promise<Service> {
  const routes = probeRoutes(app);
  return listen(async () => routes, { host: app.config.host, port, setting: 'OPS_PORT' });
}
