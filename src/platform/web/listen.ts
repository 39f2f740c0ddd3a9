import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { Hono } from 'hono';
import { messageOf, Problem } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';

interface Address {
  host: string;
  port: number;
  /** The setting that the port came from. */
  setting: 'PORT' | 'OPS_PORT';
}

const MAX_CONNECTIONS = 10_000;
/** How long a request in hand may take to finish once the server is stopping. */
const GRACE_MS = 2000;
const SWEEP_MS = 50;

/** The port is taken at once. The code that answers on it loads with the first request, which may never come. */
export async function listen(loadRoutes: () => Promise<Hono>, address: Address): Promise<Service> {
  let responder: Promise<RequestListener> | undefined;
  const streams = new Set<ServerResponse>();
  const server = createServer((request, response) => {
    if (request.headers.accept === 'text/event-stream') {
      streams.add(response.once('close', () => streams.delete(response)));
    }
    void (responder ??= responderOf(loadRoutes)).then((respond) => respond(request, response));
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(address.port, address.host), 'listening');
  } catch (error) {
    throw new Problem(explain(error, address));
  }

  return {
    async stop() {
      // They never finish, and a browser reconnects by itself.
      for (const stream of streams) stream.destroy();
      const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(cutOff);
    },
  };
}

async function responderOf(loadRoutes: () => Promise<Hono>): Promise<RequestListener> {
  const { getRequestListener } = await import('@hono/node-server');
  let routes: Hono | undefined;
  const fetch = async (request: Request, bindings: object): Promise<Response> =>
    (routes ??= await loadRoutes()).fetch(request, bindings);
  const respond = getRequestListener(fetch, { overrideGlobalObjects: false });
  return (request, response) => void respond(request, response);
}

function explain(error: unknown, { host, port, setting }: Address): string {
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'EADDRINUSE':
      return `Port ${port} on ${host} is in use, perhaps by another Troupe. Stop that, or set ${setting} to another port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Set ${setting} to 1024 or above.`;
    default:
      return `Cannot listen on ${host}: ${messageOf(error)}. Set HOST to an address of this machine, such as 127.0.0.1.`;
  }
}
