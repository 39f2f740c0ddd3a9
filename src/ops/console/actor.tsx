import type { JSX } from 'hono/jsx/jsx-runtime';
import { splitAddress } from '../../../machines/kit/protocol.ts';
import { entryText, stateName } from '../../platform/console/wording.ts';
import { Badge, Card, Countdown, Facts, Heading, Notice } from '../../platform/web/components.tsx';
import { withQuery } from '../../platform/web/paths.ts';
import type { ActorReport } from '../inspect/report.ts';
import { Answer, Workings } from './answer.tsx';
import { Fields } from './fields.tsx';
import { Graph } from './graph.tsx';
import { History, Stepper, StepSummary } from './history.tsx';
import { ActorSearch, ConsolePage, WorldLink } from './layout.tsx';
import { lightingOf } from './lighting.ts';
import { paths } from './paths.ts';
import type { Picture } from './pictures.ts';
import { Timeline } from './timeline.tsx';

export function ActorPage({
  report,
  machineName,
  stepKey,
  picture,
  nowMs,
}: {
  report: ActorReport;
  machineName: string;
  stepKey: string | undefined;
  picture: Picture;
  nowMs: number;
}): JSX.Element {
  const { world, address, label, state, hasEnded, history, explanation } = report;
  const { kind } = splitAddress(address);
  const chosen = history.find(({ key }) => key === stepKey);
  const present = hasEnded ? 'Ended' : 'Live';
  return (
    <ConsolePage
      title={label}
      json={withQuery(paths.actor(world, address), { format: 'json' })}
      refreshSeconds={1}
      wide
    >
      <Heading
        title={label}
        lead={
          <span class="row small" data-live="state">
            <Badge tone={hasEnded ? 'plain' : 'good'}>{stateName(state)}</Badge>
            <span>
              <WorldLink id={world} name={report.worldName} /> /{' '}
              <a href={paths.machine(machineName)}>{kind}</a> / {splitAddress(address).id}
            </span>
          </span>
        }
      >
        {!hasEnded && (
          <a class="button what-if" href={paths.whatIf(world, address)}>
            What if…
          </a>
        )}
        <ActorSearch />
      </Heading>
      <div class="with-sidebar report">
        <div class="stack">
          <Workings world={world} workings={explanation?.workings} />
          <Graph
            label={`The ${kind} machine, in the state ${stateName(chosen?.after ?? state)}`}
            picture={picture}
            lighting={lightingOf(picture.chart, report, chosen)}
          >
            <div class="row" data-live="stepper">
              <Stepper history={history} chosen={chosen} />
              <span class={chosen || hasEnded ? 'tense' : 'tense live'}>
                {chosen ? `Step ${history.length - history.indexOf(chosen)} of ${history.length}` : present}
              </span>
            </div>
          </Graph>
          <Timeline report={report} nowMs={nowMs} />
          <History report={report} chosen={chosen} />
          {report.logs.length > 0 && <Logs {...report} />}
        </div>
        <div class="stack" data-live="sidebar">
          {stepKey && !chosen && <Notice>That step is no longer kept, so this is the present.</Notice>}
          {chosen && (
            <Card title="This step" aside={<code>{chosen.name}</code>}>
              <div class="step">
                <StepSummary report={report} step={chosen} />
              </div>
            </Card>
          )}
          {explanation && <Answer {...explanation} />}
          {!hasEnded && <Timers {...report} />}
          <Card title="Context" aside="now">
            {hasEnded ? (
              <p class="muted">The actor has ended. Only its history is left.</p>
            ) : (
              <Fields field="" value={report.context} notes={explanation?.fieldNotes} />
            )}
          </Card>
        </div>
      </div>
    </ConsolePage>
  );
}

function Timers({ timers, clockRate }: ActorReport): JSX.Element {
  const pace = clockRate === 0 ? 'the clock is stopped' : `at ${clockRate}× speed`;
  return (
    <Card title="Timers" aside={clockRate !== 1 && pace}>
      {timers.length === 0 ? (
        <p class="muted">None pending.</p>
      ) : (
        <Facts
          items={timers.map(({ name, secondsLeft }) => [
            <code>{name}</code>,
            <Countdown seconds={secondsLeft} rate={clockRate} />,
          ])}
        />
      )}
    </Card>
  );
}

function Logs({ logs }: ActorReport): JSX.Element {
  return (
    <Card title="Logs" aside="Newest first" live="logs">
      {logs.map(({ name, entries }) => (
        <details>
          <summary>{name}</summary>
          <pre>{entries.map(entryText).join('\n') || 'Empty.'}</pre>
        </details>
      ))}
    </Card>
  );
}
