import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import type { CookieOptions } from 'hono/utils/cookie';
import type { App } from '../../../../platform/app.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { loginText } from '../../locales/site/login.ts';
import { DiscordApi } from './discord-api.ts';
import { Memberships } from './memberships.ts';
import { randomToken, SESSION_SECONDS, Sessions, type Identity, type Session } from './sessions.ts';

const SESSION_COOKIE = 'troupe_session';
const ATTEMPT_COOKIE = 'troupe_login';
const ATTEMPT_SECONDS = 10 * 60;

/** Knows who is behind a request, by their cookies. */
export class Gate {
  /** Undefined when the operator has not set login up. */
  readonly discord: DiscordApi | undefined;
  readonly memberships: Memberships;
  readonly #sessions: Sessions;
  readonly #cookie: CookieOptions;

  constructor(app: App) {
    const { discord, publicUrl } = app.config;
    this.discord = discord?.clientSecret ? new DiscordApi(discord) : undefined;
    this.memberships = new Memberships(app, this.discord);
    this.#sessions = new Sessions(app);
    // The __Host- prefix makes a cookie Secure, and stops a neighbouring subdomain from planting it.
    this.#cookie = {
      httpOnly: true,
      sameSite: 'Lax',
      ...(publicUrl.startsWith('https:') && { prefix: 'host' }),
    };
  }

  async sessionOf(c: Context): Promise<Session | undefined> {
    const token = this.#read(c, SESSION_COOKIE);
    return token ? this.#sessions.find(token) : undefined;
  }

  /** Ties a trip to Discord to this browser, so that nobody can be logged in as someone else by a link. */
  beginAttempt(c: Context): string {
    const nonce = this.#read(c, ATTEMPT_COOKIE)?.match(/^[\w-]{43}$/)?.[0] ?? randomToken();
    setCookie(c, ATTEMPT_COOKIE, nonce, { ...this.#cookie, maxAge: ATTEMPT_SECONDS });
    return nonce;
  }

  isOwnAttempt(c: Context, nonce: string): boolean {
    return isSameToken(this.#read(c, ATTEMPT_COOKIE), nonce);
  }

  async admit(c: Context, identity: Identity): Promise<void> {
    await this.#closeSession(c);
    const token = await this.#sessions.open(identity);
    setCookie(c, SESSION_COOKIE, token, { ...this.#cookie, maxAge: SESSION_SECONDS });
    deleteCookie(c, ATTEMPT_COOKIE, this.#cookie);
  }

  async dismiss(c: Context): Promise<void> {
    await this.#closeSession(c);
    deleteCookie(c, SESSION_COOKIE, this.#cookie);
  }

  async #closeSession(c: Context): Promise<void> {
    const token = this.#read(c, SESSION_COOKIE);
    if (token) await this.#sessions.close(token);
  }

  #read(c: Context, name: string): string | undefined {
    return getCookie(c, name, this.#cookie.prefix);
  }
}

/** Refuses a request that another site could have made. A form has the token in a field, a script in a header. */
export function requireCsrfToken(c: Context, session: Session, field: unknown): void {
  const given = c.req.header('X-CSRF-Token') ?? field;
  if (typeof given === 'string' && isSameToken(session.csrfToken, given)) return;
  throw new HTTPException(403, { message: loginText[localeOf(c)]('staleForm') });
}

function isSameToken(expected: string | undefined, given: string): boolean {
  if (!expected) return false;
  const [a, b] = [Buffer.from(expected), Buffer.from(given)];
  return a.length === b.length && timingSafeEqual(a, b);
}
