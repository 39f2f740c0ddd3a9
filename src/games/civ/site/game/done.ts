/** Word of what a form did. It travels in a cookie that is read once, so no link or reload can fake it. */
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { withQuery } from '../../../../platform/web/paths.ts';
import type { LeagueContext } from '../league.ts';
import type { ActionName, Outcome } from './actions.ts';

export type Done = ActionName | 'record' | Exclude<Extract<Outcome, string>, 'done'>;

const COOKIE = 'troupe_done';
const LIFE_SECONDS = 60;

export function redirectAsDone(c: LeagueContext, gamePath: string, done: Done): Response {
  setCookie(c, COOKIE, done, { path: gamePath, httpOnly: true, sameSite: 'Lax', maxAge: LIFE_SECONDS });
  return c.redirect(withQuery(gamePath, { done }), 303);
}

export function takeDone(c: LeagueContext, gamePath: string): string | undefined {
  const done = getCookie(c, COOKIE);
  if (!done || done !== c.req.query('done')) return undefined;
  deleteCookie(c, COOKIE, { path: gamePath });
  return done;
}
