import type { Context } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Page, render } from '../platform/web/page.tsx';
import { paths } from '../platform/web/paths.ts';
import { useText } from '../platform/web/visit.ts';
import { pageWords } from './locales/page.ts';

function GoingLive({ ircUrl }: { ircUrl: string }): JSX.Element {
  const text = useText(pageWords);
  return (
    <section id="going-live" class="sheet" popover="auto" aria-labelledby="going-live-title">
      <h2 id="going-live-title">{text('goLive')}</h2>
      <p>
        {text('isTrial')} {text('whatIsReal')}
      </p>
      <p>{text('goLiveHow')}</p>
      <pre>{'IRC_URL=ircs://irc.example.net/idlerpg\nDISCORD_TOKEN=…'}</pre>
      <p>{text('goLiveThen')}</p>
      <p class="muted small">
        {text('ownClient')} <code>{ircUrl}</code>
      </p>
      <button type="button" class="primary" popovertarget="going-live">
        {text('close')}
      </button>
    </section>
  );
}

function TrialNote(): JSX.Element {
  const text = useText(pageWords);
  return (
    <p class="trial-note">
      <span>{text('isTrial')}</span>
      <button type="button" class="small" popovertarget="going-live">
        {text('goLive')}
      </button>
    </p>
  );
}

function TrialPage({ ircUrl }: { ircUrl: string }): JSX.Element {
  const text = useText(pageWords);
  return (
    <Page
      title={text('title')}
      section={{ name: text('title'), href: paths.trial, tabs: [] }}
      assets={['trial.css', 'trial.js']}
      account={<TrialNote />}
      wide
    >
      <h1 class="visually-hidden">{text('heading')}</h1>
      <GoingLive ircUrl={ircUrl} />
      <div id="trial" />
      <noscript>{text('needsScripts')}</noscript>
    </Page>
  );
}

export function renderTrial(c: Context, ircUrl: string): Promise<Response> {
  return render(c, <TrialPage ircUrl={ircUrl} />);
}
