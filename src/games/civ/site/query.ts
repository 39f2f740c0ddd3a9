/** What a visitor asks for in an address. A value that makes no sense is named, never ignored. */
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Member } from '../../../../machines/civ/member/types.ts';
import type { LeagueView, Scope } from '../../../../machines/civ/view/types.ts';
import { localeOf } from '../../../platform/web/visit.ts';
import { leagueText } from '../locales/site/league.ts';
import type { LeagueContext } from './league.ts';

/** Enough for an exact name to be found among those that merely contain it. */
const MAX_NAME_MATCHES = 1000;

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

/** `@name` as people type it, and `<@id>` as Discord copies it. */
export function withoutMention(text: string): string {
  return text.replace(/^<@!?(\d+)>$|^@/, '$1');
}

/** The members that a Discord id or a whole name, in any letter case, may mean. */
export function membersCalled(view: LeagueView, typed: string): Member[] {
  const text = withoutMention(typed);
  const byId = view.member(text);
  if (byId) return [byId];
  return view
    .findMembers(text, MAX_NAME_MATCHES)
    .filter(({ name }) => [text, typed].some((each) => name.toLowerCase() === each.toLowerCase()));
}

/** Those, or else all whose name contains the text. */
export function membersLike(view: LeagueView, typed: string): Member[] {
  const called = membersCalled(view, typed);
  return called.length > 0 ? called : view.findMembers(withoutMention(typed), Infinity);
}

export function pagesFor(total: number, pageSize: number): number {
  return Math.max(1, Math.ceil(total / pageSize));
}
