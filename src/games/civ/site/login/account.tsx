import type { Context } from 'hono';
import { useContext } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { refuse, type ErrorStatus } from '../../../../platform/web/errors.tsx';
import { withQuery } from '../../../../platform/web/paths.ts';
import { localeOf, useText, VisitContext } from '../../../../platform/web/visit.ts';
import { loginText } from '../../locales/site/login.ts';
import { paths } from '../paths.ts';
import type { Session } from './sessions.ts';

function usePathHere(): string {
  const { pathname, search } = useContext(VisitContext).url;
  return pathname + search;
}

/** A link rather than a form, since the content security policy keeps forms on this site. */
export function LoginLink({ next, isBrief }: { next?: string; isBrief?: boolean }): JSX.Element {
  const text = useText(loginText);
  return (
    <a
      class={isBrief ? 'button small' : 'button primary'}
      href={withQuery(paths.login, { next: next ?? usePathHere() })}
    >
      {text(isBrief ? 'logIn' : 'logInWithDiscord')}
    </a>
  );
}

export function CsrfField({ session }: { session: Session }): JSX.Element {
  return <input type="hidden" name="csrf" value={session.csrfToken} />;
}

export function Account({ session, next }: { session: Session; next: string }): JSX.Element {
  return (
    <form class="account" method="post" action={withQuery(paths.logout, { next })}>
      <bdi class="optional">{session.name}</bdi>
      <CsrfField session={session} />
      <button class="small">{useText(loginText)('logOut')}</button>
    </form>
  );
}

export function askToLogIn(c: Context): Promise<Response> {
  return offerLogin(c, 401, loginText[localeOf(c)]('loginNeeded'));
}

/** An error page whose way out is to log in, and then to go on to `next`. */
export function offerLogin(
  c: Context,
  status: ErrorStatus,
  reason: string,
  next?: string,
): Promise<Response> {
  return refuse(c, status, reason, <LoginLink next={next} />);
}
