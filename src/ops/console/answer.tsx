import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Explanation, TimeTable } from '../../platform/console/answers.ts';
import { BarChart } from '../../platform/web/charts.tsx';
import { Card, Shift } from '../../platform/web/components.tsx';
import { TimeSum } from '../../platform/web/time-sum.tsx';
import { ActorLink } from './layout.tsx';

export function Answer({ question, answer: [short, ...rest], tables }: Explanation): JSX.Element {
  return (
    <section class="card answer" aria-label={question}>
      <h2>{question}</h2>
      <p>
        <strong>{short}</strong> {rest.join(' ')}
      </p>
      {tables.map((table) => (
        <div class="small">
          <h3 class="eyebrow">{table.title}</h3>
          <Amounts {...table} />
        </div>
      ))}
    </section>
  );
}

function Amounts({ rows, sum }: TimeTable): JSX.Element {
  if (sum) return <TimeSum {...sum} changes={rows} />;
  return (
    <BarChart
      bars={rows.map(({ label, seconds }) => ({
        label,
        value: Math.abs(seconds),
        text: <Shift seconds={seconds} />,
        tone: seconds > 0 ? 'bad' : 'good',
      }))}
    />
  );
}

export function Workings({
  world,
  workings = [],
}: { world: string } & Pick<Explanation, 'workings'>): JSX.Element {
  if (workings.length === 0) return <></>;
  return (
    <div class="stack" data-live="workings">
      {workings.map(({ title, lines }) => (
        <Card title={title} aside="Newest first">
          <ul class="workings" aria-label={title}>
            {lines.map(({ label, address, amount, details }) => (
              <li>
                <b class="numeric">{amount}</b>
                <div>
                  {address ? <ActorLink world={world} address={address} label={label} /> : label}
                  {details.map((detail) => (
                    <p class="small">{detail}</p>
                  ))}
                </div>
              </li>
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
