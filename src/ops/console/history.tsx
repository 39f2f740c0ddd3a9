import type { JSX } from 'hono/jsx/jsx-runtime';
import { stateName } from '../../platform/console/wording.ts';
import { Badge, Card, Empty, Time } from '../../platform/web/components.tsx';
import { useLinkHere } from '../../platform/web/visit.ts';
import type { Step } from '../inspect/steps.ts';

interface Props {
  history: Step[];
  /** The step that the graph shows, unless it shows the present. */
  chosen: Step | undefined;
}

function StepLink({
  step,
  children,
  ...rest
}: {
  step: Step | undefined;
  children: string;
  class?: string;
  rel?: string;
}): JSX.Element {
  return (
    <a {...rest} href={useLinkHere({ step: step?.key })} data-step>
      {children}
    </a>
  );
}

/** Moves the graph through the history. The present comes after the newest step. */
export function Stepper({ history, chosen }: Props): JSX.Element {
  const at = chosen ? history.indexOf(chosen) : -1;
  const earlier = history[at + 1];
  return (
    <nav class="row" aria-label="Step through the history">
      {earlier ? (
        <StepLink step={earlier} class="button small" rel="prev">
          ← Earlier
        </StepLink>
      ) : (
        <button class="small" disabled>
          ← Earlier
        </button>
      )}
      {chosen ? (
        <StepLink step={history[at - 1]} class="button small" rel="next">
          Later →
        </StepLink>
      ) : (
        <button class="small" disabled>
          Later →
        </button>
      )}
      {chosen && (
        <StepLink step={undefined} class="button small primary">
          Back to now
        </StepLink>
      )}
    </nav>
  );
}

export function StepSummary({ step }: { step: Step }): JSX.Element {
  const { before, after, agent, wallMs, changes } = step;
  const hasMoved = !before || stateName(before) !== stateName(after);
  return (
    <>
      <p class="muted small">
        <Time unixMs={wallMs} />, by {agent}
      </p>
      {hasMoved && (
        <p>
          {before && (
            <>
              <Badge>{stateName(before)}</Badge> →{' '}
            </>
          )}
          <Badge tone="gold">{stateName(after)}</Badge>
        </p>
      )}
      {changes.length > 0 && (
        <dl class="changes">
          {changes.map((change) => (
            <div>
              <dt>{change.field}</dt>
              <dd>
                <del>{change.before}</del> → <ins>{change.after}</ins>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

export function History({ history, chosen }: Props): JSX.Element {
  return (
    <Card title="History" aside="Newest first. Choose a step to see it on the graph." live="history">
      {history.length === 0 ? (
        <Empty title="No steps on record">Routine events are not kept.</Empty>
      ) : (
        <ol class="timeline">
          {history.map((step) => (
            <li id={`step-${step.key}`} aria-current={step === chosen ? 'step' : undefined}>
              <StepLink step={step} class="event">
                {step.name}
              </StepLink>
              <StepSummary step={step} />
              {Object.keys(step.event).length > 1 && (
                <details>
                  <summary class="muted small">The event in full</summary>
                  <pre>{JSON.stringify(step.event, null, 2)}</pre>
                </details>
              )}
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
