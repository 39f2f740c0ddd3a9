import type { MiddlewareHandler } from 'hono';

export function isLoopbackUrl(url: string): boolean {
  return URL.canParse(url) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/**
 * Listening on loopback keeps other machines out, but not other sites open in this machine's browser. They
 * give themselves away by their Origin, or by their Host when they point a name of their own at 127.0.0.1.
 */
export function isLocalRequest(host = '', origin?: string): boolean {
  return isLoopbackUrl(`http://${host}`) && (origin === undefined || origin === `http://${host}`);
}

export function localOnly(explanation: string): MiddlewareHandler {
  return async (c, next) => {
    const { host, origin } = c.req.header();
    return isLocalRequest(host ?? new URL(c.req.url).host, origin) ? next() : c.text(explanation, 403);
  };
}
