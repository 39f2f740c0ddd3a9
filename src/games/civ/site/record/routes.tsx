/** A moderator records a game that was played without the bot. */
import { randomUUID } from 'node:crypto';
import type { Hono, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { GUILD } from '../../../../../machines/civ/guild/types.ts';
import { isModerator } from '../../../../../machines/civ/rules/authority.ts';
import { render } from '../../../../platform/web/page.tsx';
import { localeOf } from '../../../../platform/web/visit.ts';
import { recordWords } from '../../locales/record.ts';
import { doneText } from '../../locales/site/game.ts';
import { loginText } from '../../locales/site/login.ts';
import { redirectAsDone } from '../game/done.ts';
import { EMPTY_FORM, readForm, type Form } from '../game/form.ts';
import { visitorOf, type LeagueContext, type LeagueEnv, type Visitor } from '../league.ts';
import { offerLogin } from '../login/account.tsx';
import { requireCsrfToken } from '../login/gate.ts';
import { paths } from '../paths.ts';
import { failureOf, originOf, type Failure } from '../requests.ts';
import { wantsJson, withApi } from '../resource.tsx';
import { RecordPage } from './page.tsx';
import { readReport } from './report.ts';

const RECORD = '/league/:guild/record';

type Handler = (c: LeagueContext, moderator: Visitor) => Promise<Response> | Response;

export function serveRecording(routes: Hono<LeagueEnv>, limit: MiddlewareHandler): void {
  routes.get(
    RECORD,
    forModerators((c) => render(c, <RecordPage league={c.var.league} form={EMPTY_FORM} />)),
  );
  routes.on('POST', withApi(RECORD), limit, forModerators(record));
}

function forModerators(handle: Handler): (c: LeagueContext) => Promise<Response> {
  return async (c) => {
    const { league } = c.var;
    const locale = localeOf(c);
    const visitor = await visitorOf(league);
    if (!visitor) return offerLogin(c, 401, loginText[locale]('loginNeeded'), paths.record(league.id));
    if (isModerator(visitor.caller, league.settings)) return handle(c, visitor);
    if (!visitor.areRolesKnown) throw new HTTPException(503, { message: loginText[locale]('discordSilent') });
    throw new HTTPException(403, { message: recordWords[locale]('moderatorsOnly') });
  };
}

async function record(c: LeagueContext, { session, caller }: Visitor): Promise<Response> {
  const { league } = c.var;
  const locale = localeOf(c);
  const form = await readForm(c);
  requireCsrfToken(c, session, form.field('csrf'));
  const report = await readReport(league, locale, form);
  if ('status' in report) return refuse(c, form, report);

  const request = { ...report, type: 'recordGame', by: caller } as const;
  const letter = { to: GUILD, event: { ...request, gameId: randomUUID() } } as const;
  const { facts } = await league.world.submit(letter, originOf(form, league.id, request));
  const refusal = facts.find((fact) => fact.type === 'refused');
  if (refusal) return refuse(c, form, failureOf(locale, refusal));

  const recorded = facts.find((fact) => fact.type === 'gameRecorded');
  if (!recorded) {
    if (!wantsJson(c)) return c.redirect(paths.league(league.id), 303);
    return c.json({ error: doneText[locale]('repeated'), reason: 'repeated' }, 409);
  }
  const { number, season } = recorded;
  return wantsJson(c)
    ? c.json({ number, season })
    : redirectAsDone(c, paths.game(league.id, number), 'record');
}

/** The form comes back as it was filled in. */
function refuse(
  c: LeagueContext,
  form: Form,
  { status, reason, message }: Failure,
): Promise<Response> | Response {
  if (wantsJson(c)) return c.json({ error: message, reason }, status);
  return render(c, <RecordPage league={c.var.league} form={form} mistake={message} />, status);
}
