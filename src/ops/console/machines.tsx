import type { JSX } from 'hono/jsx/jsx-runtime';
import { BarChart } from '../../platform/web/charts.tsx';
import { Card, Heading } from '../../platform/web/components.tsx';
import { useFormats } from '../../platform/web/visit.ts';
import type { Cast } from './census.ts';
import { Graph } from './graph.tsx';
import { ConsolePage } from './layout.tsx';
import { paths } from './paths.ts';
import type { Picture } from './pictures.ts';

function actors(count: number): string {
  return `${useFormats().number(count)} ${count === 1 ? 'actor' : 'actors'}`;
}

function Headcount({ counts }: Cast): JSX.Element {
  if (counts.size === 0) return <p class="muted">None just now.</p>;
  const bars = [...counts].map(([label, value]) => ({ label, value })).sort((a, b) => b.value - a.value);
  return <BarChart bars={bars} />;
}

export function MachineCards({ casts }: { casts: Cast[] }): JSX.Element {
  return (
    <div class="columns">
      {casts.map((cast) => (
        <Card
          title={<a href={paths.machine(cast.name)}>{cast.name}</a>}
          aside={`${cast.game} · ${actors(cast.total)}`}
        >
          <Headcount {...cast} />
        </Card>
      ))}
    </div>
  );
}

export function MachinePage({
  cast,
  casts,
  picture,
}: {
  cast: Cast;
  casts: Cast[];
  picture: Picture;
}): JSX.Element {
  return (
    <ConsolePage title={cast.name} tab="Machines" refreshSeconds={3} wide>
      <Heading
        eyebrow={`${cast.game} machine`}
        title={cast.name}
        lead={<span data-live="total">{actors(cast.total)} across all worlds.</span>}
      >
        <nav class="row" aria-label="Machines">
          {casts.map(({ name }) => (
            <a
              class={name === cast.name ? 'button small primary' : 'button small'}
              href={paths.machine(name)}
            >
              {name}
            </a>
          ))}
        </nav>
      </Heading>
      <div class="stack">
        <Graph label={`The ${cast.name} machine`} picture={picture} lighting={{ counts: cast.counts }}>
          <a class="button small primary" href={paths.whatIfAtStart(cast.name)}>
            What if…
          </a>
        </Graph>
        <Card title="Actors by state" live="counts">
          <Headcount {...cast} />
        </Card>
      </div>
    </ConsolePage>
  );
}
