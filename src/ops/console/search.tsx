import type { JSX } from 'hono/jsx/jsx-runtime';
import { MAX_MATCHES } from '../../platform/console/answers.ts';
import { Card, Empty, Heading } from '../../platform/web/components.tsx';
import { Table } from '../../platform/web/table.tsx';
import type { Match } from '../inspect/search.ts';
import { ActorLink, ActorSearch, ConsolePage, WorldLink } from './layout.tsx';

export function SearchPage({ query, matches }: { query: string; matches: Match[] }): JSX.Element {
  return (
    <ConsolePage title="Find an actor">
      <Heading
        title="Find an actor"
        lead={matches.length === MAX_MATCHES && `These are the first ${MAX_MATCHES} matches.`}
      >
        <ActorSearch query={query} />
      </Heading>
      <Card>
        {matches.length === 0 ? (
          <Empty title="Nothing matches">
            Try a name, a number such as 248, or an address such as main/player/7.
          </Empty>
        ) : (
          <Table
            label="Matches"
            rows={matches}
            columns={[
              { heading: 'Actor', cell: (match) => <ActorLink {...match} /> },
              { heading: 'What it is', cell: ({ note }) => note },
              {
                heading: 'World',
                optional: true,
                cell: ({ world, worldName }) => <WorldLink id={world} name={worldName} />,
              },
            ]}
          />
        )}
      </Card>
    </ConsolePage>
  );
}
