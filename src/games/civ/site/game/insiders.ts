import { HTTPException } from 'hono/http-exception';
import { mayManage } from '../../../../../machines/civ/game/queries.ts';
import { isInvited } from '../../../../../machines/civ/game/tally.ts';
import type { Game } from '../../../../../machines/civ/game/types.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { refusalText } from '../../locales/refusals.ts';
import { loginText } from '../../locales/site/login.ts';
import { visitorOf, type LeagueContext, type Visitor } from '../league.ts';
import { offerLogin } from '../login/account.tsx';
import { paths } from '../paths.ts';
import { requestedGame } from './detail.ts';

/** One of a game's players, or a moderator of its server. */
export interface Insider extends Visitor {
  game: Game;
}

export function pathOfGame(c: LeagueContext): string {
  return paths.game(c.var.league.id, Number(c.req.param('number')));
}

/** Turns everyone else away before a byte of their request's body is read. An invited substitute may answer. */
export function forInsiders(
  handle: (c: LeagueContext, insider: Insider) => Promise<Response>,
  { isBallot = false } = {},
): (c: LeagueContext) => Promise<Response> {
  return async (c) => {
    const { league } = c.var;
    const locale = localeOf(c);
    const { game } = await requestedGame(c);
    const visitor = await visitorOf(league);
    if (!visitor) return offerLogin(c, 401, loginText[locale]('loginNeeded'), pathOfGame(c));
    const isAsked = isBallot && isInvited(game, visitor.caller.id);
    if (isAsked || mayManage(game, visitor.caller, league.settings)) return handle(c, { ...visitor, game });
    if (!visitor.areRolesKnown) throw new HTTPException(503, { message: loginText[locale]('discordSilent') });
    throw new HTTPException(403, { message: refusalText(locale, { reason: 'noAccess' }) });
  };
}
