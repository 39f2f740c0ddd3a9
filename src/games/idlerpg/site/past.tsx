import type { JSX } from 'hono/jsx/jsx-runtime';
import type { PastEvent } from '../../../../machines/idlerpg/facts.ts';
import { Card, Time } from '../../../platform/web/components.tsx';
import { useText } from '../../../platform/web/visit.ts';
import { realmText } from '../locales/site/realm.ts';

const UNFOLDED_EVENTS = 10;

/** What befell a character under the old bot, in that bot's words. */
export function Past({ events }: { events: PastEvent[] }): JSX.Element {
  const text = useText(realmText);
  const earlier = events.slice(UNFOLDED_EVENTS);
  return (
    <Card id="past" title={text('past')} aside={text('pastAside')}>
      <Events events={events.slice(0, UNFOLDED_EVENTS)} />
      {earlier.length > 0 && (
        <details>
          <summary>{text('pastEarlier', { count: earlier.length })}</summary>
          <Events events={earlier} />
        </details>
      )}
    </Card>
  );
}

function Events({ events }: { events: PastEvent[] }): JSX.Element {
  return (
    <ol class="feed">
      {events.map(({ text, wallMs }) => (
        <li>
          <p>{text}</p>
          <Time unixMs={wallMs} />
        </li>
      ))}
    </ol>
  );
}
