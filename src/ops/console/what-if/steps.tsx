import type { JSX } from 'hono/jsx/jsx-runtime';
import type { Effect } from '../../../../machines/kit/effects.ts';
import { duration } from '../../../platform/console/wording.ts';
import { safeJson } from '../../../runtime/history.ts';
import { conditionOf, spoken } from '../../graph/labels.ts';
import type { TriedStep } from '../../what-if/experiment.ts';
import type { Verdict } from '../../what-if/verdicts.ts';
import { Outcome } from '../history.tsx';

const MAX_STEPS_SHOWN = 30;

/** A turn, actor by actor: the rules that were tried, what changed, and the effects. */
export function TriedSteps({ steps }: { steps: TriedStep[] }): JSX.Element {
  if (steps.length === 0)
    return <p class="muted">Nothing yet. Choose an event or a timer, here or on the graph.</p>;
  return (
    <>
      {steps.slice(0, MAX_STEPS_SHOWN).map((step) => (
        <div class="step">
          <h3>
            {step.name} <span class="muted">to {step.address}</span>
          </h3>
          <Verdicts {...step} />
          <Outcome {...step} />
          <Effects {...step} />
        </div>
      ))}
      {steps.length > MAX_STEPS_SHOWN && (
        <p class="muted">And {steps.length - MAX_STEPS_SHOWN} more steps.</p>
      )}
    </>
  );
}

function Verdicts({ verdicts, before }: TriedStep): JSX.Element {
  const isIgnored = before !== undefined && !verdicts.some(({ holds }) => holds);
  return (
    <ul class="verdicts" aria-label="Rules tried">
      {verdicts.map((verdict) => (
        <li class={verdict.holds ? 'holds' : undefined}>{verdictText(verdict)}</li>
      ))}
      {isIgnored && <li>No rule takes it, so it is ignored.</li>}
    </ul>
  );
}

function verdictText({ rule, holds }: Verdict): string {
  const asked = rule.guard ? `${conditionOf(rule)}: ${holds ? 'yes' : 'no'}` : conditionOf(rule);
  const actions = holds && rule.actions.length > 0 ? `/ ${rule.actions.map(spoken).join(', ')}` : '';
  return [rule.event === '' || !asked ? rule.trigger : '', asked, actions].filter(Boolean).join(' ');
}

function Effects({ effects, timers }: TriedStep): JSX.Element {
  return (
    <ul class="effects" aria-label="Effects">
      {timers.map(({ name, inMs }) => (
        <li>
          {inMs === undefined
            ? `stops the timer ${name}`
            : `sets the timer ${name} to ${duration(Math.max(0, inMs) / 1000)}`}
        </li>
      ))}
      {effects.map(wordsFor).map(([words, data]) => (
        <li>
          {data === undefined ? (
            words
          ) : (
            <details>
              <summary>{words}</summary>
              <pre>{safeJson(data)}</pre>
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

function wordsFor(effect: Effect): [words: string, data?: unknown] {
  switch (effect.type) {
    case 'send':
      return [`sends ${effect.event.type} to ${effect.to}`, effect.event];
    case 'create':
      return [`creates ${effect.address}`, effect.input];
    case 'broadcast':
      return [`sends ${effect.event.type} to every ${effect.kind}`, effect.event];
    case 'tell':
    case 'announce':
      return [`${effect.type}s ${effect.fact.type}`, effect.fact];
    case 'record':
      return [`adds to its ${effect.log} log`, effect.entry];
    case 'deliver':
      return [`delivers ${effect.key}`, effect.delivery];
    case 'keep':
      return [`keeps ${effect.bytes.length} bytes as ${effect.name}`];
    case 'forget':
      return ['erases its history and logs'];
  }
}
