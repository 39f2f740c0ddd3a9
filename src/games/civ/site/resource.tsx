import type { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { render } from '../../../platform/web/page.tsx';
import { paths } from '../../../platform/web/paths.ts';
import { toLastPage } from '../../../platform/web/table.tsx';
import type { League, LeagueContext, LeagueEnv } from './league.ts';
import { askToLogIn } from './login/account.tsx';

/** Something to read. Its page and its JSON come from one `load`, so they cannot differ in data or in rules. */
export interface Resource<Data extends object> {
  path: string;
  needsLogin?: boolean;
  load: (c: LeagueContext) => Promise<Data>;
  Page: (props: { league: League; data: Data }) => JSX.Element;
}

export function serve<Data extends object>(
  routes: Hono<LeagueEnv>,
  { path, needsLogin, load, Page }: Resource<Data>,
): void {
  routes.on('GET', withApi(path), async (c) => {
    const { league } = c.var;
    if (needsLogin && !league.session) return askToLogIn(c);
    const data = await load(c);
    if (wantsJson(c)) return c.json(data);
    return toLastPage(c, data) ?? render(c, <Page league={league} data={data} />);
  });
}

export function withApi(path: string): string[] {
  return [path, paths.api(path)];
}

export function wantsJson(c: LeagueContext): boolean {
  return c.req.path.startsWith(paths.api('/'));
}
