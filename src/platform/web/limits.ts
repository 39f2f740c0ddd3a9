import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { Config } from '../config/config.ts';
import { addressRanges, isWithin } from '../config/proxies.ts';
import { perMinute, Throttle } from '../rate-limit.ts';

const MAX_IP_LENGTH = 45;

const isLoopback = isWithin(addressRanges.parse('loopback'));

/** Some proxies write `192.0.2.1:50312` or `[2001:db8::1]:50312`, and each connection has another port. */
function withoutPort(hop: string): string {
  return /^\[(.*)\](?::\d+)?$/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, '$1');
}

/**
 * Whose allowance a request uses. Each proxy appends the address that it was reached from, so the last that is not
 * a trusted proxy's is the visitor's. A direct request from this machine is the operator's own, and uses nobody's.
 */
function clientOf(
  c: Context<{ Bindings?: HttpBindings }>,
  isTrusted: (address: string) => boolean,
): string | undefined {
  const peer = c.env?.incoming.socket.remoteAddress ?? '127.0.0.1';
  const forwarded = c.req.header('X-Forwarded-For')?.match(/[^\s,]+/g) ?? [];
  if (forwarded.length === 0 && isLoopback(peer)) return undefined;
  const hops = [...forwarded.map(withoutPort), peer];
  return (hops.findLast((hop) => !isTrusted(hop)) ?? hops[0])?.slice(0, MAX_IP_LENGTH);
}

/** Answers 429 to a client past its allowance for the minute. Each call makes a count of its own. */
export function rateLimit(config: Config, requestsPerMinute: number, now?: () => number): MiddlewareHandler {
  const throttle = new Throttle(() => perMinute(requestsPerMinute), now);
  const isTrusted = isWithin(config.trustedProxies);
  return async (c, next) => {
    const client = clientOf(c, isTrusted);
    const waitSeconds = client === undefined ? 0 : throttle.attempt(client);
    if (waitSeconds === 0) return next();
    c.header('Retry-After', String(waitSeconds));
    throw new HTTPException(429);
  };
}

/** Answers 413 as soon as a body is known to be larger. */
export function sizeLimit(maxBytes: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize: maxBytes,
    onError() {
      throw new HTTPException(413);
    },
  });
  return (c, next) => {
    const { url, method, headers, body, signal } = c.req.raw;
    // Hono copies a request of unstated length, and only a native one can be copied: the server's is a lookalike.
    if (body && !headers.has('Content-Length')) {
      c.req.raw = new Request(url, { method, headers, body, signal, duplex: 'half' });
    }
    return limit(c, next);
  };
}

/** Answers 414 to a longer address. */
export function addressLimit(maxLength: number): MiddlewareHandler {
  return async (c, next) => {
    if (c.req.url.length > maxLength) throw new HTTPException(414);
    return next();
  };
}
