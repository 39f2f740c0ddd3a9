import type { JSX } from 'hono/jsx/jsx-runtime';
import { Shift } from './components.tsx';
import { useFormats } from './visit.ts';

export interface Amount {
  label: string;
  seconds: number;
}

/** The start, plus some changes, minus what is spent, is the total. */
export interface Sum {
  start: Amount;
  spent: Amount;
  total: Amount;
}

export function TimeSum({ start, changes, spent, total }: Sum & { changes: Amount[] }): JSX.Element {
  const { clock } = useFormats();
  const lines = [
    [start.label, clock(start.seconds)],
    ...changes.map(({ label, seconds }) => [label, <Shift seconds={seconds} />]),
    [spent.label, `−${clock(spent.seconds)}`],
    [total.label, clock(total.seconds)],
  ];
  return (
    <dl class="sum">
      {lines.map(([label, amount]) => (
        <div>
          <dt>{label}</dt>
          <dd class="numeric">{amount}</dd>
        </div>
      ))}
    </dl>
  );
}
