import type { StateValue } from 'xstate';
import type { Address } from '../../../machines/kit/protocol.ts';
import { agentOf, nameIn, stateName, valueText } from '../../platform/console/wording.ts';
import { eventName } from '../../runtime/event-name.ts';
import { changesBetween, type Change, type HistoryEntry } from '../../runtime/history.ts';

export interface FieldChange {
  field: string;
  before: string;
  after: string;
}

/** One entry of a history, made readable. */
export interface Step {
  /** Stays the same as newer steps arrive and older ones are dropped. */
  key: string;
  wallMs: number;
  /** As the graph labels it. */
  name: string;
  agent: string;
  event: HistoryEntry['event'];
  /** Unknown for the oldest step that is still kept. */
  before: StateValue | undefined;
  after: StateValue;
  changes: FieldChange[];
  /** Why the event was turned down. */
  refused?: string;
  /** What it announced, such as a battle's opponent and result. */
  announcements: string[];
}

/** Both are newest first. */
export function stepsOf(
  address: Address,
  history: HistoryEntry[],
  inWords: (fact: { type: string }) => string = ({ type }) => type,
): Step[] {
  return history.map((entry, index) => ({
    key: `${entry.wallMs}.${history.slice(0, index).filter(({ wallMs }) => wallMs === entry.wallMs).length}`,
    wallMs: entry.wallMs,
    name: eventName(entry.event.type),
    agent: agentOf(address, entry),
    event: entry.event,
    before: history[index + 1]?.value,
    after: entry.value,
    changes: describeChanges(entry.changes),
    refused: entry.refused,
    announcements: (entry.effects ?? []).flatMap((note) => (note[0] === 'announce' ? inWords(note[1]) : [])),
  }));
}

export function hasMoved({ before, after }: Pick<Step, 'before' | 'after'>): boolean {
  return before === undefined || stateName(before) !== stateName(after);
}

export function describeChanges(changes: Record<string, Change>): FieldChange[] {
  return Object.entries(changes).flatMap(([field, change]) => describeChange(field, change));
}

function byName(list: unknown): Record<string, unknown> | undefined {
  if (!Array.isArray(list)) return undefined;
  const named = new Map(list.map((item: unknown) => [nameIn(item), item]));
  return named.has(undefined) || named.size < list.length ? undefined : Object.fromEntries(named);
}

/** A list of people, such as a game's seats, is told by who is in it, or else by what changed for whom. */
function describeChange(field: string, change: Change): FieldChange[] {
  const [before, after] = change;
  const [old, now] = [byName(before), byName(after)];
  if (!old || !now) {
    const told = { field, before: valueText(field, before), after: valueText(field, after) };
    // A clock that moved by less than a second reads the same.
    return told.before === told.after && typeof after === 'number' ? [] : [told];
  }
  const roll = (people: object): string => Object.keys(people).join(', ') || 'nobody';
  if (roll(old) !== roll(now)) return [{ field, before: roll(old), after: roll(now) }];
  return Object.entries(changesBetween(old, now)).flatMap(([path, inner]) =>
    describeChange(`${field}.${path}`, inner),
  );
}
