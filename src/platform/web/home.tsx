import { Hono } from 'hono';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Card, Empty } from './components.tsx';
import { homeText } from './locales/home.ts';
import { Page, render } from './page.tsx';
import type { SitePart } from './part.ts';
import { paths } from './paths.ts';
import { useText } from './visit.ts';

interface HomeProps {
  cards: JSX.Element[];
  assets: string[];
  isTrial: boolean;
}

export function homeRoutes(parts: SitePart[], isTrial: boolean): Hono {
  const sections = parts.flatMap(({ home }) => home ?? []);
  const assets = sections.flatMap((section) => section.assets ?? []);
  return new Hono().get(paths.home, async (c) => {
    const cards = await Promise.all(sections.map((section) => section.cards()));
    return render(c, <HomePage cards={cards.flat()} assets={assets} isTrial={isTrial} />);
  });
}

function HomePage({ cards, assets, isTrial }: HomeProps): JSX.Element {
  const text = useText(homeText);
  return (
    <Page title={text('title')} assets={assets} refreshSeconds={10}>
      <div class="marquee">
        <h1>{text('title')}</h1>
        <p class="lead">{text('lead')}</p>
        {isTrial && (
          <a class="button primary" href={paths.trial}>
            {text('trial')}
          </a>
        )}
      </div>
      <div class="bill" data-live="bill">
        {cards}
        {cards.length === 0 && (
          <Card>
            <Empty title={text('nothing')}>{text('nothingYet')}</Empty>
          </Card>
        )}
      </div>
    </Page>
  );
}
