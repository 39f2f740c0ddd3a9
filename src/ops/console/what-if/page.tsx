import type { JSX } from 'hono/jsx/jsx-runtime';
import { duration, stateName, timestamp } from '../../../platform/console/wording.ts';
import { Badge, Card, Heading, Notice } from '../../../platform/web/components.tsx';
import { withQuery, type Query } from '../../../platform/web/paths.ts';
import { withoutSecrets } from '../../../runtime/history.ts';
import type { NamedMachine } from '../../graph/machines.ts';
import type { Choice } from '../../what-if/choices.ts';
import type { Result, Start } from '../../what-if/moves.ts';
import { Control } from '../control.tsx';
import { Fields } from '../fields.tsx';
import { Graph } from '../graph.tsx';
import { ActorLink, ConsolePage } from '../layout.tsx';
import { isIn } from '../lighting.ts';
import { paths } from '../paths.ts';
import type { Picture } from '../pictures.ts';
import { MAX_EVENT_LENGTH, movesQuery, whyNoRoom } from './address.ts';
import { TriedSteps } from './steps.tsx';

interface Props {
  named: NamedMachine;
  start: Start;
  /** Of a live actor. */
  worldId: string | undefined;
  result: Result;
  picture: Picture;
  query: Record<string, string>;
  /** An event that was typed, and why it was not sent. */
  typed: string | undefined;
  refusal: string | undefined;
}

export function WhatIfPage({
  named,
  start,
  worldId,
  result,
  picture,
  query,
  typed,
  refusal,
}: Props): JSX.Element {
  const { experiment, played, choices, failure } = result;
  const moves = played.map(({ move }) => move);
  const here: Query = { ...query, ...movesQuery(moves), copy: worldId && start.copy.wallMs };
  const own = experiment.steps.filter(({ address }) => address === start.address);
  const state = experiment.actor?.value ?? {};
  const noRoom = choices.map(({ id }) => whyNoRoom([...moves, id])).find(Boolean);
  const offered = noRoom ? [] : choices;
  const linkTo = ({ id, event, isBare }: Choice): string =>
    withQuery(
      '',
      isBare ? { ...here, draft: JSON.stringify(event) } : { ...here, ...movesQuery([...moves, id]) },
    );
  const lastEvent = failure?.event ?? played.at(-1)?.event;

  return (
    <ConsolePage title={`What if: ${start.address}`} tab="Machines" wide>
      <Heading
        title={`What if: ${named.name}`}
        lead={
          <span class="small" data-live="origin">
            <Badge tone="gold">{stateName(state)}</Badge>{' '}
            {worldId ? (
              <>
                A copy of <ActorLink world={worldId} address={start.address} /> and its world, taken at{' '}
                {timestamp(start.copy.wallMs)}.
              </>
            ) : (
              <>
                From the start of <a href={paths.machine(named.name)}>the machine</a>, in a made-up world.
              </>
            )}{' '}
            Nothing here is stored or sent.
          </span>
        }
      />
      <div class="with-sidebar experiment">
        <div class="stack">
          <Graph
            label={`The ${named.kind} machine, in the state ${stateName(state)}`}
            picture={picture}
            lighting={{
              state,
              before: own[0]?.before,
              taken: own.flatMap(({ verdicts }) =>
                verdicts.flatMap(({ rule, holds }) => (holds ? rule : [])),
              ),
            }}
            aroundEvent={(rule, name) => {
              const choice =
                isIn(state, rule.source) && offered.find(({ event }) => event.type === rule.event);
              // The same choices stand beside the graph, for the keyboard.
              return choice ? (
                <a href={linkTo(choice)} tabindex={-1} data-in-place={choice.isBare ? undefined : ''}>
                  {name}
                </a>
              ) : (
                name
              );
            }}
          >
            <nav class="row" aria-label="The experiment" data-live="undo">
              <Control id="undo" query={movesQuery(moves.slice(0, -1))} isDisabled={moves.length === 0}>
                Undo
              </Control>
              <Control id="restart" query={movesQuery([])} isDisabled={moves.length === 0}>
                Start again
              </Control>
              <Control id="dice" query={{ ...here, dice: start.seed + 1 }}>
                Other dice
              </Control>
            </nav>
          </Graph>
          <Card title="Write an event" live="editor">
            <form class="stack" method="get">
              {Object.entries(here).map(
                ([name, value]) => value !== undefined && <input type="hidden" name={name} value={value} />,
              )}
              {refusal && <Notice tone="bad">{refusal}</Notice>}
              <JsonField
                name="event"
                label="The event, as JSON"
                hasFocus={(typed ?? query.draft) !== undefined}
              >
                {typed ?? query.draft ?? JSON.stringify(withoutSecrets(lastEvent ?? { type: '' }))}
              </JsonField>
              <p>
                <button class="primary">Send it</button>
              </p>
            </form>
          </Card>
          <Card title="Context" aside="after the last move" live="context">
            <Fields field="" value={withoutSecrets(experiment.actor?.context ?? {})} />
          </Card>
        </div>
        <div class="stack">
          <Card title="What next?" live="choices">
            {experiment.hasEnded && <p class="muted">The actor has ended.</p>}
            {noRoom && <Notice>{noRoom}</Notice>}
            <Choices choices={offered} nowMs={experiment.nowMs} linkTo={linkTo} />
          </Card>
          <section
            id="happened"
            class="card"
            aria-label="What happened"
            aria-live="polite"
            tabindex={-1}
            data-live="happened"
          >
            <h2>What happened</h2>
            {worldId && query.copy !== String(start.copy.wallMs) && (
              <Notice>The earlier copy is gone, so these moves were played on a new one.</Notice>
            )}
            {failure && <Notice tone="bad">That move failed, and was taken back: {failure.error}</Notice>}
            <TriedSteps steps={experiment.steps} />
          </section>
          <Card title="Moves" live="moves">
            {played.length === 0 && <p class="muted">None yet.</p>}
            <ol class="small">
              {played.map(({ name }, index) => (
                <li id={`move-${index}`}>{name}</li>
              ))}
            </ol>
          </Card>
        </div>
      </div>
    </ConsolePage>
  );
}

function Choices(props: {
  choices: Choice[];
  nowMs: number;
  linkTo: (choice: Choice) => string;
}): JSX.Element {
  const { choices, nowMs, linkTo } = props;
  return (
    <div class="choices">
      {[...new Set(choices.map(({ heading }) => heading))].map((heading) => (
        <div class="row" role="group" aria-label={heading}>
          <h3 class="eyebrow">{heading}</h3>
          {choices
            .filter((choice) => choice.heading === heading)
            .map((choice) => (
              <a
                id={encodeURIComponent(choice.id)}
                class="button small"
                href={linkTo(choice)}
                data-in-place={choice.isBare ? undefined : ''}
              >
                {choice.name}
                {choice.isBare && '…'}
                {choice.dueMs !== undefined && `, in ${duration(Math.max(0, choice.dueMs - nowMs) / 1000)}`}
              </a>
            ))}
        </div>
      ))}
    </div>
  );
}

function JsonField(props: { name: string; label: string; hasFocus: boolean; children: string }): JSX.Element {
  return (
    <div class="field">
      <label for={props.name}>{props.label}</label>
      <textarea
        id={props.name}
        name={props.name}
        rows={4}
        maxlength={MAX_EVENT_LENGTH}
        autofocus={props.hasFocus}
      >
        {props.children}
      </textarea>
    </div>
  );
}

export function CannotStartPage({
  name,
  input,
  error,
}: Record<'name' | 'input' | 'error', string>): JSX.Element {
  return (
    <ConsolePage title={`What if: ${name}`} tab="Machines">
      <Heading title={`What if: ${name}`} />
      <form class="card experiment" method="get">
        <Notice tone="bad">The machine could not start: {error}</Notice>
        <JsonField name="input" label="Its input, as JSON" hasFocus>
          {input}
        </JsonField>
        <p>
          <button class="primary">Start it</button>
        </p>
      </form>
    </ConsolePage>
  );
}
