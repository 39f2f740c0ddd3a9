import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { App } from '../../platform/app.ts';
import { SESSION_SECONDS, Sessions } from './sessions.ts';

const COOKIE = 'troupe_ops';

const sessionsByApp = new WeakMap<App, Sessions>();

function sessionsOf(app: App): Sessions {
  const sessions = sessionsByApp.get(app) ?? new Sessions(app);
  sessionsByApp.set(app, sessions);
  return sessions;
}

function digest(token: string, text: string): Buffer {
  return createHmac('sha256', token).update(text).digest();
}

/** Digests are of a fixed length, and so comparable in constant time. */
function isToken(token: string | undefined, given: string | undefined): boolean {
  return !!token && !!given && timingSafeEqual(digest(token, COOKIE), digest(given, COOKIE));
}

/** It depends on the token, so a change of that ends every session, and what Redis holds signs nobody in. */
function sessionIdOf({ config: { opsToken } }: App, cookie: string | undefined): string | undefined {
  return opsToken && cookie ? digest(opsToken, cookie).toString('hex') : undefined;
}

export function hasBearerToken(c: Context, token: string | undefined): boolean {
  return isToken(token, /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1]);
}

/** Without a token set, nobody is. */
export async function isOperator(c: Context, app: App): Promise<boolean> {
  if (hasBearerToken(c, app.config.opsToken)) return true;
  const id = sessionIdOf(app, getCookie(c, COOKIE));
  return id !== undefined && sessionsOf(app).isOpen(id);
}

/** Sets the operator's cookie if the token is the right one. */
export async function signIn(c: Context, app: App, given: string): Promise<boolean> {
  if (!isToken(app.config.opsToken, given)) return false;
  // A browser has one session, so that signing out leaves none of its cookies open.
  const held = sessionIdOf(app, getCookie(c, COOKIE));
  if (held && (await sessionsOf(app).isOpen(held))) return true;

  const cookie = randomBytes(32).toString('base64url');
  await sessionsOf(app).open(sessionIdOf(app, cookie) ?? '');
  setCookie(c, COOKIE, cookie, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: app.config.publicUrl.startsWith('https:'),
    maxAge: SESSION_SECONDS,
  });
  return true;
}

export async function signOut(c: Context, app: App): Promise<void> {
  const id = sessionIdOf(app, getCookie(c, COOKIE));
  if (id) await sessionsOf(app).close(id);
  deleteCookie(c, COOKIE);
}
