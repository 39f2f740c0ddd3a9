import type { JSX } from 'hono/jsx/jsx-runtime';
import { duration, timestamp } from '../../platform/console/wording.ts';
import { Card, Countdown, Time } from '../../platform/web/components.tsx';
import { useLinkHere } from '../../platform/web/visit.ts';
import type { ActorReport } from '../inspect/report.ts';
import { staysOf, type Stay } from '../inspect/stays.ts';

/** The past and the future each have a scale of their own, or a timer a month ahead would squeeze the past to nothing. */
const PAST_PERCENT = 70;
const THINNEST_PERCENT = 0.6;

const percent = (share: number): string => `${share.toFixed(2)}%`;

/** An actor's states over time, and the timers to come. */
export function Timeline({ report, nowMs }: { report: ActorReport; nowMs: number }): JSX.Element {
  const { hasEnded, timers, clockRate } = report;
  const stays = staysOf(report, nowMs);
  const startMs = stays[0]?.fromMs ?? nowMs;
  const endMs = hasEnded ? (stays.at(-1)?.toMs ?? nowMs) : nowMs;
  const now = timers.length > 0 ? PAST_PERCENT : 100;
  const place = (wallMs = endMs): number =>
    ((now - THINNEST_PERCENT) * (wallMs - startMs)) / Math.max(1, endMs - startMs);
  const furthest = Math.max(1, ...timers.map(({ secondsLeft }) => secondsLeft));
  const states = [...new Set(stays.map(({ state }) => state))];

  return (
    <Card title="Timeline" aside="From the steps on record" live="timeline">
      <ul class="lanes" aria-label="Timeline">
        {states.map((state) => {
          const own = stays.filter((stay) => stay.state === state);
          const totalMs = own.reduce((sum, { fromMs, toMs = endMs }) => sum + toMs - fromMs, 0);
          return (
            <li>
              <code>{state}</code>
              <svg>
                {own.map((stay) => (
                  <Bar stay={stay} from={place(stay.fromMs)} to={place(stay.toMs)} />
                ))}
              </svg>
              <span class="numeric">{duration(totalMs / 1000)}</span>
            </li>
          );
        })}
        {timers.map(({ name, secondsLeft }) => {
          const due = percent(now + ((98 - now) * secondsLeft) / furthest);
          return (
            <li>
              <code>{name}</code>
              <svg aria-hidden="true">
                <line x1={percent(now)} x2={due} y1="50%" y2="50%" />
                <circle cx={due} cy="50%" r="5" />
              </svg>
              <span class="numeric">
                in <Countdown seconds={secondsLeft} rate={clockRate} />
              </span>
            </li>
          );
        })}
        <li class={timers.length > 0 ? 'axis muted with-future' : 'axis muted'}>
          <div>
            <Time unixMs={startMs} />
            {hasEnded ? <Time unixMs={endMs} /> : <span>now</span>}
          </div>
        </li>
      </ul>
    </Card>
  );
}

function Bar({ stay, from, to }: { stay: Stay; from: number; to: number }): JSX.Element {
  const { state, fromMs, toMs, stepKey } = stay;
  const words = `${state} from ${timestamp(fromMs)} to ${toMs === undefined ? 'now' : timestamp(toMs)}`;
  return (
    <a href={useLinkHere({ step: stepKey })} aria-label={words} data-in-place>
      <rect
        class={toMs === undefined ? 'present' : undefined}
        x={percent(from)}
        width={percent(to - from + THINNEST_PERCENT)}
        height="100%"
        rx="3"
      />
    </a>
  );
}
