import { useContext, type PropsWithChildren } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Page } from '../../../platform/web/page.tsx';
import { useText, VisitContext } from '../../../platform/web/visit.ts';
import { leagueText } from '../locales/site/league.ts';
import type { League } from './league.ts';
import { Account, LoginLink } from './login/account.tsx';
import { paths } from './paths.ts';

interface FrameProps {
  league: League;
  title: string;
  /** The page's own path, which after a refused form is not the one that was asked for. */
  path: string;
  /** The path of the tab that it belongs under, if it has none of its own. */
  under?: string;
  scripts?: string[];
  hasJson?: boolean;
}

/** The site's page, with a league's tabs and the visitor's account. */
export function Frame({
  league,
  title,
  path,
  under,
  scripts = [],
  hasJson = true,
  children,
}: PropsWithChildren<FrameProps>): JSX.Element {
  const { id, settings, session, gate } = league;
  const text = useText(leagueText);
  const { search } = useContext(VisitContext).url;
  const tabs = [
    { label: text('games'), href: paths.league(id) },
    { label: text('leaders'), href: paths.leaderboard(id) },
    { label: text('nations'), href: paths.nations(id) },
    ...(session ? [{ label: text('myProfile'), href: paths.profile(id, session.userId) }] : []),
  ].map((tab) => ({ ...tab, current: tab.href === (under ?? path) }));

  return (
    <Page
      title={title}
      section={{ name: settings.name, href: paths.league(id), tabs }}
      account={
        session ? (
          <Account session={session} next={paths.league(id)} />
        ) : (
          gate.discord && <LoginLink isBrief />
        )
      }
      assets={['league.css', ...scripts]}
      json={hasJson ? paths.api(path) + search : undefined}
    >
      {children}
    </Page>
  );
}
