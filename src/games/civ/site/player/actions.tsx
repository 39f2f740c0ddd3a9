/** What can be done to a player from their profile. Each becomes the event that Discord would send. */
import type { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { MemberEvent } from '../../../../../machines/civ/member/types.ts';
import type { Caller, Person } from '../../../../../machines/civ/rules/authority.ts';
import type { App } from '../../../../platform/app.ts';
import { rateLimit } from '../../../../platform/web/limits.ts';
import { render } from '../../../../platform/web/page.tsx';
import { localeOf } from '../../../../platform/web/visit.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { playerWords } from '../../locales/players.ts';
import { loginText } from '../../locales/site/login.ts';
import { statsWords } from '../../locales/stats.ts';
import { readForm, type Form } from '../game/form.ts';
import { ACTIONS_PER_MINUTE } from '../game/routes.tsx';
import { visitorOf, type League, type LeagueContext, type LeagueEnv } from '../league.ts';
import { offerLogin } from '../login/account.tsx';
import { requireCsrfToken } from '../login/gate.ts';
import { paths } from '../paths.ts';
import { personCalled } from '../people.ts';
import { profile, ProfilePage } from '../profile.tsx';
import { causeOf, failureOf, whole, type Failure } from '../requests.ts';
import { wantsJson, withApi } from '../resource.tsx';
import { ErasedPage } from './cards.tsx';

interface Attempt extends Form {
  league: League;
  player: Person;
  by: Caller;
  locale: Locale;
}

const REQUESTS: Record<string, (attempt: Attempt) => MemberEvent | Failure | Promise<MemberEvent | Failure>> =
  {
    suspend: ({ by, player: { name }, field }) => ({
      type: 'suspend',
      by,
      name,
      days: whole(field('days')),
      reason: field('reason'),
    }),
    pardon: ({ by }) => ({ type: 'pardon', by }),
    merge: async (attempt) => {
      const { league, locale, field, player, by } = attempt;
      const heir = unconfirmed(attempt) ?? (await personCalled(league, locale, field('into'), player.id));
      return 'status' in heir ? heir : { type: 'merge', by, heir, confirmed: true };
    },
    erase: (attempt) => unconfirmed(attempt) ?? { type: 'erase', by: attempt.by },
    keep: ({ by }) => ({ type: 'cancelErasure', by }),
  };

export function servePlayerActions(routes: Hono<LeagueEnv>, app: App): void {
  const limit = rateLimit(app.config, ACTIONS_PER_MINUTE, () => app.now());
  for (const [action, request] of Object.entries(REQUESTS)) {
    const path = `${profile.path}/${action}`;
    routes.on('POST', withApi(path), limit, (c) => act(c, request));
    // A refused form leaves the browser at this address.
    routes.get(path, (c) => c.redirect(pathOfProfile(c) + new URL(c.req.url).search));
  }
}

function pathOfProfile(c: LeagueContext, id = c.req.param('userId') ?? ''): string {
  return paths.profile(c.var.league.id, id);
}

async function act(c: LeagueContext, request: (typeof REQUESTS)[string]): Promise<Response> {
  const { league } = c.var;
  const locale = localeOf(c);
  const visitor = await visitorOf(league);
  if (!visitor) return offerLogin(c, 401, loginText[locale]('loginNeeded'), pathOfProfile(c));
  const form = await readForm(c);
  requireCsrfToken(c, visitor.session, form.field('csrf'));
  const player = await league.world.read(({ view }) => view.member(c.req.param('userId') ?? ''));
  if (!player) throw new HTTPException(404, { message: statsWords[locale]('noProfile') });

  const by = visitor.caller;
  const event = await request({ league, player, by, locale, ...form });
  if ('status' in event) return refuse(c, event, form);
  const { facts } = await league.world.submit({ to: `member/${player.id}`, event }, { cause: causeOf(by) });
  const refusal = facts.find((fact) => fact.type === 'refused');
  if (refusal?.reason === 'noAccess' && !visitor.areRolesKnown)
    throw new HTTPException(503, { message: loginText[locale]('discordSilent') });
  if (refusal) return refuse(c, failureOf(locale, refusal), form);

  if (event.type === 'erase' && !facts.some(({ type }) => type === 'erasureWaits')) {
    await league.gate.dismiss(c);
    return wantsJson(c)
      ? c.json({ erased: true })
      : render(c, <ErasedPage league={{ ...league, session: undefined }} />);
  }
  const next = pathOfProfile(c, event.type === 'merge' ? event.heir.id : player.id);
  return c.redirect(wantsJson(c) ? paths.api(next) : next, 303);
}

async function refuse(c: LeagueContext, { status, reason, message }: Failure, form: Form): Promise<Response> {
  if (wantsJson(c)) return c.json({ error: message, reason }, status);
  const page = <ProfilePage league={c.var.league} data={await profile.load(c)} refused={{ message, form }} />;
  return render(c, page, status);
}

function unconfirmed({ field, locale }: Attempt): Failure | undefined {
  if (field('confirmed') === 'yes') return undefined;
  return { status: 422, reason: 'unconfirmed', message: playerWords[locale]('unconfirmed') };
}
