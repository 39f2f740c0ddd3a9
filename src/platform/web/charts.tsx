/** Charts as SVG. Lengths are percentages, so the plot stretches to any width while its text keeps its size. */
import type { Child } from 'hono/jsx';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { Day, type Tone } from './components.tsx';
import { useFormats } from './visit.ts';

export interface Point {
  x: number;
  y: number;
  /** When it was so. */
  unixMs: number;
}

export interface LineChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** In order of `x`. */
  points: readonly Point[];
  /** Holds each value until the next, as a level does. */
  stepped?: boolean;
}

const MAX_GRID_STEPS = 4;
const MAX_MARKED_POINTS = 60;

/** Round whole numbers that enclose the range. */
export function gridLines(min: number, max: number): number[] {
  const roughStep = Math.max(1, (max - min) / MAX_GRID_STEPS);
  const magnitude = 10 ** Math.floor(Math.log10(roughStep));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= roughStep) ?? 10);
  const first = Math.floor(min / step);
  const steps = Math.max(1, Math.ceil(max / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

/** Where a value falls between the first and the last, from 0 to 100. */
function scale(ends: readonly number[]): (value: number) => number {
  const [from = 0, to = 0] = [ends[0], ends.at(-1)];
  return (value) => (from === to ? 50 : Math.round(((value - from) / (to - from)) * 10_000) / 100);
}

export function LineChart({ label, points, stepped }: LineChartProps): JSX.Element {
  const { dateTime, number } = useFormats();
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <></>;

  const values = points.map(({ y }) => y);
  const grid = gridLines(Math.min(...values), Math.max(...values));
  const across = scale([first.x, last.x]);
  const down = scale(grid.toReversed());
  const line = points.map(({ x, y }) => (stepped ? `H${across(x)}V${down(y)}` : `L${across(x)} ${down(y)}`));
  const path = `M${across(first.x)} ${down(first.y)}${line.join('')}`;

  return (
    <div class="line-chart">
      <svg role="img" aria-label={label}>
        {grid.map((value) => (
          <>
            <line class="grid-line" x2="100%" y1={`${down(value)}%`} y2={`${down(value)}%`} />
            <text x="-8" y={`${down(value)}%`} dy="4" text-anchor="end">
              {number(value)}
            </text>
          </>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="area" d={`${path}V100H${across(first.x)}Z`} />
          <path class="line" d={path} />
        </svg>
        {(points.length <= MAX_MARKED_POINTS ? points : [last]).map(({ x, y, unixMs }) => (
          <circle cx={`${across(x)}%`} cy={`${down(y)}%`} r="3">
            <title>{`${dateTime(unixMs)}: ${number(y)}`}</title>
          </circle>
        ))}
      </svg>
      <p class="span muted">
        <Day unixMs={first.unixMs} />
        <Day unixMs={last.unixMs} />
      </p>
    </div>
  );
}

/** A bar filled to a fraction. It is decoration: state the figure beside it. */
export function Meter({ fraction, tone = 'plain' }: { fraction: number; tone?: Tone }): JSX.Element {
  const filled = Math.min(1, Math.max(0, fraction || 0));
  return (
    <svg class={`meter ${tone}`} aria-hidden="true">
      <rect width={`${(filled * 100).toFixed(1)}%`} height="100%" rx="4" />
    </svg>
  );
}

export interface Bar {
  label: Child;
  value: number;
  /** The value in words, where the bare number will not do. */
  text?: Child;
  tone?: Tone;
}

/** Horizontal bars, the longest of which fills the width. */
export function BarChart({ bars }: { bars: readonly Bar[] }): JSX.Element {
  const { number } = useFormats();
  const longest = Math.max(...bars.map(({ value }) => value));
  return (
    <ul class="bar-chart">
      {bars.map(({ label, value, text, tone }) => (
        <li>
          <span>{label}</span>
          <Meter fraction={value / longest} tone={tone} />
          <span class="numeric">{text ?? number(value)}</span>
        </li>
      ))}
    </ul>
  );
}
