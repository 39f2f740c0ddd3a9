import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self' steam:",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A route that sets a policy or a cache rule of its own keeps it. */
export function securityHeaders(): MiddlewareHandler {
  // TLS ends at the operator's proxy, which is the one to promise it. Forms need their Origin, hence same-origin.
  const common = secureHeaders({
    strictTransportSecurity: false,
    referrerPolicy: 'same-origin',
    xFrameOptions: 'DENY',
  });
  return async (c, next) => {
    await common(c, next);
    const { headers } = c.res;
    if (!headers.has('Content-Security-Policy')) headers.set('Content-Security-Policy', POLICY);
    if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'private, no-cache');
  };
}
