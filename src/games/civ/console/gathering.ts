import { GATHERING_LIFE_MS } from '../../../../machines/civ/rules/limits.ts';
import type { Explanation } from '../../../platform/console/answers.ts';
import { duration, personOf } from '../../../platform/console/wording.ts';
import { formats } from '../../../platform/wording/formats.ts';
import { eventName } from '../../../runtime/event-name.ts';
import type { HistoryEntry } from '../../../runtime/history.ts';

function reasonOf(last: HistoryEntry): string {
  const person = personOf(last) ?? 'Somebody';
  switch (eventName(last.event.type)) {
    case 'after abandoned':
      return `Nobody pressed any of its buttons for ${duration(GATHERING_LIFE_MS / 1000)}, so it expired.`;
    case 'discard':
      return `${person} deleted it.`;
    case 'toggleSeat':
      return `${person}, its last player, left it.`;
    case 'kick':
      return `${person} removed its last player.`;
    default:
      return `It ended on the event ${last.event.type}.`;
  }
}

/** From the history, newest first, of a game that is no more. Only a gathering ever comes to that. */
export function explainDissolution([last, ...earlier]: HistoryEntry[]): Explanation | undefined {
  if (!last) return undefined;
  const { dateTime } = formats.en;
  const opening = earlier.find(({ event }) => event.type === 'created');
  const press = earlier.find((entry) => entry !== opening && personOf(entry));

  const answer = [reasonOf(last)];
  if (opening) answer.push(`${personOf(opening)} opened it on ${dateTime(opening.wallMs)}.`);
  if (press)
    answer.push(
      `The last press on record before its end was ${personOf(press)}’s (${press.event.type}), on ${dateTime(press.wallMs)}.`,
    );
  answer.push(`It was dissolved on ${dateTime(last.wallMs)}.`);
  return { question: 'Why did this gathering vanish?', answer, tables: [] };
}
