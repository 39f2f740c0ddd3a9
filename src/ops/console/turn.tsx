import type { JSX } from 'hono/jsx/jsx-runtime';
import { Card, Heading, Notice, Time } from '../../platform/web/components.tsx';
import { withQuery } from '../../platform/web/paths.ts';
import type { Lane, Message, Sequence } from '../inspect/sequence.ts';
import { ActorLink, ConsolePage } from './layout.tsx';
import { paths } from './paths.ts';

interface Props {
  world: string;
  address: string;
  label: string;
  stepKey: string;
  sequence: Sequence;
}

const LEGEND: [Message['kind'], string][] = [
  ['event', 'the event'],
  ['letter', 'a letter'],
  ['fact', 'a fact'],
  ['delivery', 'a delivery'],
  ['state', 'a state entered'],
  ['timer', 'a timer'],
];

export function TurnPage({ world, address, label, stepKey, sequence }: Props): JSX.Element {
  const { wallMs, lanes, messages, caveat } = sequence;
  const title = `A turn of ${label}`;
  return (
    <ConsolePage title={title} json={withQuery(paths.turn(world, address, stepKey), { format: 'json' })} wide>
      <Heading title={title} lead={<Time unixMs={wallMs} />}>
        <a class="button" href={withQuery(paths.actor(world, address), { step: stepKey })}>
          ← This step on the graph
        </a>
      </Heading>
      {caveat && <Notice>{caveat}</Notice>}
      <Card>
        <div class="sequence" role="group" aria-label="Sequence diagram" tabindex={0}>
          <table>
            {/* A lane is two columns wide, so that an arrow can run from the middle of one to that of another. */}
            <colgroup>{lanes.flatMap(() => [<col />, <col />])}</colgroup>
            <thead>
              <tr>
                {lanes.map((lane) => (
                  <LaneHead world={world} lane={lane} />
                ))}
              </tr>
            </thead>
            <tbody>
              {messages.map((message) => (
                <Row lanes={lanes} message={message} />
              ))}
            </tbody>
          </table>
        </div>
        <ul class="sequence-key small" aria-label="Legend">
          {LEGEND.map(([kind, meaning]) => (
            <li>
              <span class={`${kind} ${kind === 'state' || kind === 'timer' ? 'within' : 'rightward'}`}>
                {meaning}
              </span>
            </li>
          ))}
        </ul>
      </Card>
    </ConsolePage>
  );
}

function LaneHead({ world, lane: { label, address } }: { world: string; lane: Lane }): JSX.Element {
  return (
    <th scope="colgroup" colspan={2}>
      <div class={address ? 'lane actor' : 'lane'}>
        {address ? <ActorLink world={world} address={address} label={label} /> : label}
        {address && address !== label && <small>{address}</small>}
      </div>
      <div class="lifeline" />
    </th>
  );
}

function Row({ lanes, message }: { lanes: Lane[]; message: Message }): JSX.Element {
  const { kind, text, detail, isChosen } = message;
  const [from = 0, to = 0] = [message.from, message.to].map((end) => lanes.findIndex(({ id }) => id === end));
  const isWithin = from === to;
  const before = 2 * Math.min(from, to) + (isWithin ? 0 : 1);
  const span = isWithin ? 2 : 2 * Math.abs(to - from);
  const after = 2 * lanes.length - before - span;
  const direction = to > from ? 'rightward' : 'leftward';
  const ends = isWithin ? lanes[from]?.label : `${lanes[from]?.label} to ${lanes[to]?.label}`;
  return (
    <tr aria-current={isChosen ? 'step' : undefined}>
      {before > 0 && <td colspan={before} />}
      <td colspan={span}>
        <div class={`${kind} ${isWithin ? 'within' : direction}`}>
          <span class="visually-hidden">{`${kind}, ${ends}: `}</span>
          <span>{text}</span> {detail && <small>{detail}</small>}
        </div>
      </td>
      {after > 0 && <td colspan={after} />}
    </tr>
  );
}
