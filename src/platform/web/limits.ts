import { BlockList, isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { perMinute, Throttle } from '../rate-limit.ts';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

const privateNetworks = new BlockList();
privateNetworks.addSubnet('10.0.0.0', 8);
privateNetworks.addSubnet('172.16.0.0', 12);
privateNetworks.addSubnet('192.168.0.0', 16);
privateNetworks.addSubnet('fc00::', 7, 'ipv6');

/**
 * Whose allowance a request uses. A nearby peer may be a reverse proxy, so the address that it appended is
 * believed. A direct request from this machine is the operator's own, and uses nobody's.
 */
function clientOf(c: Context<{ Bindings?: HttpBindings }>): string | undefined {
  const peer = c.env?.incoming.socket.remoteAddress ?? '127.0.0.1';
  const family = isIPv6(peer) ? 'ipv6' : 'ipv4';
  const forwarded = c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim().slice(0, 45);
  if (loopback.check(peer, family)) return forwarded;
  return privateNetworks.check(peer, family) ? (forwarded ?? peer) : peer;
}

/** Answers 429 to a client past its allowance for the minute. Each call makes a count of its own. */
export function rateLimit(requestsPerMinute: number, now?: () => number): MiddlewareHandler {
  const throttle = new Throttle(() => perMinute(requestsPerMinute), now);
  return async (c, next) => {
    const client = clientOf(c);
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
