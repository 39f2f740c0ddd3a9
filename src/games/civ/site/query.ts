/** What a visitor asks for in an address. A value that makes no sense is named, never ignored. */
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Scope } from '../../../../machines/civ/view/types.ts';
import { localeOf } from '../../../platform/web/visit.ts';
import { leagueText } from '../locales/site/league.ts';
import type { LeagueContext } from './league.ts';

export function requestedChoice<T extends string>(
  c: Context,
  name: string,
  choices: readonly T[],
): T | undefined {
  const given = c.req.query(name);
  if (!given) return undefined;
  const choice = choices.find((each) => each.toLowerCase() === given.toLowerCase());
  if (choice) return choice;
  const message = leagueText[localeOf(c)]('badChoice', { name, choices: choices.join(', ') });
  throw new HTTPException(400, { message });
}

export function requestedScope(c: LeagueContext): Scope | undefined {
  const last = c.var.league.season;
  const given = c.req.query('season');
  if (!given) return undefined;
  if (given === 'all') return given;
  if (/^[1-9]\d*$/.test(given) && Number(given) <= last) return Number(given);
  throw new HTTPException(400, { message: leagueText[localeOf(c)]('badSeason', { last }) });
}

export function pagesFor(total: number, pageSize: number): number {
  return Math.max(1, Math.ceil(total / pageSize));
}
