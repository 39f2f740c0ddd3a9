import type { Context } from 'hono';
import { raw } from 'hono/html';
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Locale } from '../wording/index.ts';
import { shellText } from './locales/shell.ts';
import { paths } from './paths.ts';
import { localeOf, useLinkHere, useLocale, useText, VisitContext } from './visit.ts';

export interface Tab {
  label: string;
  href: string;
  current?: boolean;
}

export interface PageProps {
  title: string;
  /** The part of the site that the page belongs to: one world, or the console. */
  section?: { name: string; href: string; tabs: Tab[] };
  /** Shown at the end of the masthead. */
  account?: Child;
  /** Names of further assets: `NAME.js`, `NAME.css`. */
  assets?: string[];
  /** The address of the same data in the API. */
  json?: string;
  /** How often the browser brings the page's `data-live` elements up to date. */
  refreshSeconds?: number;
  wide?: boolean;
  /** For a page that exists in one language only. */
  monolingual?: boolean;
  children?: Child;
}

const LANGUAGE_NAMES: [Locale, string, string][] = [
  ['en', 'EN', 'English'],
  ['uk', 'УКР', 'Українська'],
];

/** Renders a whole document. The components in it must be synchronous: load their data first. */
export async function render(c: Context, page: Child, status: ContentfulStatusCode = 200): Promise<Response> {
  const visit = { locale: localeOf(c), url: new URL(c.req.url) };
  return c.html(
    <VisitContext.Provider value={visit}>
      {raw('<!doctype html>')}
      {page}
    </VisitContext.Provider>,
    status,
  );
}

export function Page(props: PageProps): JSX.Element {
  const { title, section, assets = [], json, refreshSeconds, wide, children } = props;
  const text = useText(shellText);
  return (
    <html lang={useLocale()}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{[...new Set([title, section?.name ?? title, 'Troupe'])].join(' · ')}</title>
        <link rel="icon" href={paths.asset('icon.svg')} />
        {['site.css', 'site.js', ...assets].map((name) =>
          name.endsWith('.css') ? (
            <link rel="stylesheet" href={paths.asset(name)} />
          ) : (
            <script type="module" src={paths.asset(name)} />
          ),
        )}
      </head>
      <body class={wide ? 'wide' : undefined} data-refresh-seconds={refreshSeconds}>
        <a class="skip" href="#content">
          {text('skipToContent')}
        </a>
        <Masthead {...props} />
        <main id="content">
          {children}
          {refreshSeconds && (
            <p id="stale" class="toast" role="status" hidden>
              {text('stale')}
            </p>
          )}
        </main>
        <footer class="colophon">
          <span>
            Troupe · {text('tagline')} · <a href={paths.privacy}>{text('privacy')}</a>
          </span>
          {json && <a href={json}>{text('json')}</a>}
        </footer>
      </body>
    </html>
  );
}

function Masthead({ section, account, monolingual }: PageProps): JSX.Element {
  const text = useText(shellText);
  return (
    <header class="masthead">
      <div class="masthead-row">
        <a class="brand" href={paths.home}>
          <img src={paths.asset('icon.svg')} alt="" width="30" height="30" />
          <span>Troupe</span>
        </a>
        {section && (
          <>
            <a class="section-name" href={section.href}>
              {section.name}
            </a>
            <nav class="tabs" aria-label={text('sections')}>
              {section.tabs.map(({ label, href, current }) => (
                <a href={href} aria-current={current ? 'page' : undefined}>
                  {label}
                </a>
              ))}
            </nav>
          </>
        )}
        <div class="masthead-end">
          {account}
          {!monolingual && <Languages />}
        </div>
      </div>
    </header>
  );
}

function Languages(): JSX.Element {
  const chosen = useLocale();
  return (
    <nav class="languages" aria-label={useText(shellText)('language')}>
      {LANGUAGE_NAMES.map(([lang, short, name]) => (
        <a
          href={useLinkHere({ lang })}
          lang={lang}
          title={name}
          aria-current={lang === chosen ? 'true' : undefined}
        >
          {short}
        </a>
      ))}
    </nav>
  );
}
