import type { JSX } from 'hono/jsx/jsx-runtime';
import { stateName } from '../../platform/console/wording.ts';
import { Badge, Card, Empty, Time } from '../../platform/web/components.tsx';
import { useLinkHere } from '../../platform/web/visit.ts';
import type { ActorReport } from '../inspect/report.ts';
import { hasMoved, type Step } from '../inspect/steps.ts';
import { Control } from './control.tsx';
import { paths } from './paths.ts';

interface Props {
  history: Step[];
  /** The step that the graph shows, unless it shows the present. */
  chosen: Step | undefined;
}

/** Moves the graph through the history. The present comes after the newest step. */
export function Stepper({ history, chosen }: Props): JSX.Element {
  const at = chosen ? history.indexOf(chosen) : -1;
  const earlier = history[at + 1];
  return (
    <nav class="row" aria-label="Step through the history">
      <Control id="earlier" query={{ step: earlier?.key }} isDisabled={!earlier}>
        ← Earlier
      </Control>
      <Control id="later" query={{ step: history[at - 1]?.key }} isDisabled={!chosen}>
        Later →
      </Control>
      <Control id="now" query={{ step: undefined }} isDisabled={!chosen}>
        Back to now
      </Control>
    </nav>
  );
}

export function StepSummary({ report, step }: { report: ActorReport; step: Step }): JSX.Element {
  return (
    <>
      <p class="muted small">
        <Time unixMs={step.wallMs} />, by {step.agent}.{' '}
        <a href={paths.turn(report.world, report.address, step.key)}>See the turn</a>
      </p>
      {step.announcements.map((announcement) => (
        <p class="announcement">{announcement}</p>
      ))}
      <Outcome {...step} />
    </>
  );
}

export function Outcome(step: Pick<Step, 'before' | 'after' | 'changes' | 'refused'>): JSX.Element {
  const { before, after, changes, refused } = step;
  return (
    <>
      {refused && (
        <p>
          <Badge tone="bad">Refused: {refused}</Badge>
        </p>
      )}
      {hasMoved(step) && (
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
      {!refused && !hasMoved(step) && changes.length === 0 && (
        <p class="muted small">Its state and context stayed as they were.</p>
      )}
    </>
  );
}

export function History({ report, chosen }: { report: ActorReport } & Pick<Props, 'chosen'>): JSX.Element {
  const { history } = report;
  return (
    <Card title="History" aside="Newest first. Choose a step to see it on the graph." live="history">
      {history.length === 0 ? (
        <Empty title="No steps on record">Routine events are not kept.</Empty>
      ) : (
        <ol class="timeline">
          {history.map((step) => (
            <li
              id={`step-${step.key}`}
              class={step.refused ? 'refused' : undefined}
              aria-current={step === chosen ? 'step' : undefined}
            >
              <a class="event" href={useLinkHere({ step: step.key })} data-in-place>
                {step.name}
              </a>
              <StepSummary report={report} step={step} />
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
