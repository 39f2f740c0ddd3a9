import type { JSX } from 'hono/jsx/jsx-runtime';
import { SearchForm } from '../../platform/web/components.tsx';
import { Page, type PageProps } from '../../platform/web/page.tsx';
import { paths } from './paths.ts';

const TABS = {
  Overview: paths.ops,
  Machines: paths.machines,
  Deliveries: paths.deliveries,
  'Failed turns': paths.failures,
  Queues: paths.queues,
};

export function ConsolePage({ tab, ...page }: PageProps & { tab?: keyof typeof TABS }): JSX.Element {
  const tabs = Object.entries(TABS).map(([label, href]) => ({ label, href, current: label === tab }));
  const signOut = (
    <form method="post" action={paths.opsSignOut}>
      <button class="small">Sign out</button>
    </form>
  );
  return (
    <Page
      {...page}
      section={{ name: 'Console', href: paths.ops, tabs }}
      account={signOut}
      assets={['ops.css', 'ops.js']}
      monolingual
    />
  );
}

export function ActorSearch({ query }: { query?: string }): JSX.Element {
  return <SearchForm action={paths.search} label="Name, game № or address" value={query} />;
}

export function ActorLink({
  world,
  address,
  label,
}: {
  world: string;
  address: string;
  label?: string;
}): JSX.Element {
  return <a href={paths.actor(world, address)}>{label ?? address}</a>;
}

export function WorldLink({ id, name }: { id: string; name: string }): JSX.Element {
  return (
    <a href={paths.world(id)} title={id}>
      {name}
    </a>
  );
}
