import type { MiddlewareHandler } from 'hono';

interface BrowserHeaders {
  host?: string;
  origin?: string;
  'sec-fetch-site'?: string;
  'sec-fetch-mode'?: string;
}

export function isLoopbackUrl(url: string): boolean {
  return URL.canParse(url) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/**
 * Listening on loopback keeps other machines out, but not other sites open in this machine's browser. They
 * give themselves away by their Origin, or by their Host when they point a name of their own at 127.0.0.1.
 * All that they may do is link here.
 */
export function isLocalRequest({ host = '', origin, ...fetched }: BrowserHeaders): boolean {
  const here = `http://${host}`;
  const isEmbedded = fetched['sec-fetch-site']?.endsWith('-site') && fetched['sec-fetch-mode'] !== 'navigate';
  return isLoopbackUrl(here) && (origin ?? here) === here && !isEmbedded;
}

export function localOnly(explanation: string): MiddlewareHandler {
  return async (c, next) => (isLocalRequest(c.req.header()) ? next() : c.text(explanation, 403));
}
