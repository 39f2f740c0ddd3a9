import type { JSX } from 'hono/jsx/jsx-runtime';
import { Badge, Notice } from '../../../platform/web/components.tsx';
import { Page, type PageProps } from '../../../platform/web/page.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';
import { paths } from './paths.ts';
import type { Realm } from './realm.ts';

const TABS = ['realm', 'map', 'quest', 'feed', 'seasons', 'help'] as const;

export function RealmPage(props: PageProps & { realm: Realm; tab?: (typeof TABS)[number] }): JSX.Element {
  const { realm, tab, assets = [], ...page } = props;
  const text = useText(realmText);
  const tabs = TABS.map((name) => ({
    label: text(name),
    href: paths[name](realm.id),
    current: name === tab,
  }));
  return (
    <Page
      {...page}
      section={{ name: realm.title, href: paths.realm(realm.id), tabs }}
      assets={['idlerpg.css', ...assets]}
    />
  );
}

export function CharacterLink({
  realm,
  who,
}: {
  realm: Realm;
  who: { name: string; npc?: boolean };
}): JSX.Element {
  return (
    <>
      <a class="character" href={paths.character(realm.id, who.name)}>
        {who.name}
      </a>
      {who.npc && (
        <>
          {' '}
          <Badge>NPC</Badge>
        </>
      )}
    </>
  );
}

/** Explains countdowns that stand still or race. */
export function ClockNotice({ rate }: { rate: number }): JSX.Element {
  const text = useText(realmText);
  return (
    <div data-live="clock" hidden={rate === 1}>
      {rate === 0 ? (
        <Notice tone="gold">{text('clockStopped')}</Notice>
      ) : (
        <p class="muted small">{text('clockRate', { rate })}</p>
      )}
    </div>
  );
}
