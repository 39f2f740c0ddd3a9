import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Config } from '../../platform/config/config.ts';

const COOKIE = 'troupe_ops';
const COOKIE_SECONDS = 7 * 86_400;

/** Of a fixed length, and so comparable in constant time. It is also the cookie, which thus holds no token. */
function seal(token: string): string {
  return createHmac('sha256', token).update(COOKIE).digest('hex');
}

/** The trial hands its cookie to whoever asks, so that one must not open a real console with the same token. */
function cookieKey({ opsToken, isTrial }: Config): string | undefined {
  return opsToken && isTrial ? `trial ${opsToken}` : opsToken;
}

function isSealOf(token: string | undefined, candidate: string | undefined): boolean {
  if (!token || !candidate) return false;
  const [expected, given] = [Buffer.from(seal(token)), Buffer.from(candidate)];
  return expected.length === given.length && timingSafeEqual(expected, given);
}

export function hasBearerToken(c: Context, token: string | undefined): boolean {
  const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  return isSealOf(token, given && seal(given));
}

/** Without a token set, nobody is. */
export function isOperator(c: Context, config: Config): boolean {
  return hasBearerToken(c, config.opsToken) || isSealOf(cookieKey(config), getCookie(c, COOKIE));
}

/** Sets the operator's cookie if the token is the right one. */
export function signIn(c: Context, config: Config, given: string): boolean {
  const key = cookieKey(config);
  if (!key || !isSealOf(config.opsToken, seal(given))) return false;
  setCookie(c, COOKIE, seal(key), {
    httpOnly: true,
    sameSite: 'Lax',
    secure: config.publicUrl.startsWith('https:'),
    maxAge: COOKIE_SECONDS,
  });
  return true;
}

export function signOut(c: Context): void {
  deleteCookie(c, COOKIE);
}
