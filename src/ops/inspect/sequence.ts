/** A turn as a sequence diagram: lanes, and what passed between them in order. */
import type { Address } from '../../../machines/kit/protocol.ts';
import { duration, originOf, stateName, valueText } from '../../platform/console/wording.ts';
import type { EffectNote } from '../../runtime/effect-notes.ts';
import { eventName } from '../../runtime/event-name.ts';
import type { HistoryEntry } from '../../runtime/history.ts';
import type { TracedStep } from '../../runtime/turn-trace.ts';
import type { World } from '../../runtime/world.ts';
import type { WorldCaptions } from './captions.ts';
import { hasMoved, stepsOf } from './steps.ts';

const OUTSIDE = 'outside';
const EDGES = 'edges';

export interface Lane {
  id: string;
  label: string;
  address?: Address;
}

export interface Message {
  kind: 'event' | 'letter' | 'state' | 'refusal' | 'timer' | 'fact' | 'delivery' | 'gap';
  /** Lanes, by id. What stays within one actor has the same for both. */
  from: string;
  to: string;
  text: string;
  detail?: string;
  /** It is the step from which this turn was asked for. */
  isChosen?: boolean;
}

export interface Sequence {
  wallMs: number;
  lanes: Lane[];
  messages: Message[];
  /** Why it is not the whole turn, if it is not. */
  caveat?: string;
}

/** The turn of one step of an actor's history, by that step's key. */
export async function readSequence(
  world: World,
  captions: WorldCaptions,
  { address, label, stepKey }: { address: Address; label: string; stepKey: string },
): Promise<Sequence | undefined> {
  const history = await world.history(address);
  const steps = stepsOf(address, history);
  const index = steps.findIndex(({ key }) => key === stepKey);
  const [entry, step] = [history[index], steps[index]];
  if (!entry || !step) return undefined;

  const { wallMs, from, event, refused, effects = [] } = entry;
  const entered = hasMoved(step) && (step.before || event.type === 'created') ? step.after : undefined;
  const own: TracedStep = { to: address, label, from, type: event.type, entered, refused, effects };
  const turn = entry.turn ? (await world.turns()).find(({ id }) => id === entry.turn) : undefined;
  const chosen = turn?.steps.find(
    (each) => each.to === address && each.from === from && each.type === own.type,
  );
  const shown = turn && chosen ? turn.steps : [own];

  const messages: Message[] = [];
  const unanswered = unansweredLetters(shown);
  for (const each of shown) {
    messages.push(
      {
        ...arrivalOf(each),
        ...(each === (chosen ?? own) && { isChosen: true, detail: fieldsOf(event) || each.subject }),
      },
      ...outcomeOf(each),
    );
    for (const note of each.effects) {
      if (note[0] !== 'send' || unanswered.has(note)) messages.push(await effectOf(each.to, note, captions));
    }
  }
  const origin = turn && entry.from ? turn.cause : originOf(entry);
  return {
    wallMs,
    lanes: lanesOf(messages, shown, origin),
    messages,
    caveat: caveatOf(entry, chosen && turn?.omitted),
  };
}

/** `omitted` is unknown unless the step was found in a trace. */
function caveatOf({ effects, turn }: HistoryEntry, omitted: number | undefined): string | undefined {
  if (!effects) return 'An earlier release stored this step, and kept neither its effects nor its turn.';
  if (omitted) return `The turn had ${omitted} more steps than are kept.`;
  if (turn && omitted === undefined)
    return 'Only this step is shown: the world’s trace keeps its latest turns, and the first steps of each.';
  return undefined;
}

/** They went to an actor that is gone, or past what is kept. The rest are drawn as they arrive. */
function unansweredLetters(steps: TracedStep[]): Set<EffectNote> {
  const waiting = steps.filter(({ from }) => from);
  const unanswered = new Set<EffectNote>();
  for (const sender of steps) {
    for (const note of sender.effects) {
      if (note[0] !== 'send') continue;
      const at = waiting.findIndex(
        ({ from, type, to }) => from === sender.to && type === note[1] && to === note[2],
      );
      if (at === -1) unanswered.add(note);
      else waiting.splice(at, 1);
    }
  }
  return unanswered;
}

/** The plain ones. Only the chosen step has them, from its history. */
function fieldsOf(event: HistoryEntry['event']): string {
  return Object.entries(event)
    .filter(([field, value]) => field !== 'type' && typeof value !== 'object')
    .map(([field, value]) => `${field}: ${valueText(field, value)}`)
    .join(', ');
}

function arrivalOf({ from, to, type, subject }: TracedStep): Message {
  return {
    kind: from ? 'letter' : 'event',
    from: from ?? OUTSIDE,
    to,
    text: eventName(type),
    detail: subject,
  };
}

function outcomeOf({ to, entered, refused }: TracedStep): Message[] {
  const messages: Message[] = [];
  if (refused) messages.push({ kind: 'refusal', from: to, to, text: `refused: ${refused}` });
  if (entered) messages.push({ kind: 'state', from: to, to, text: stateName(entered) });
  return messages;
}

async function effectOf(from: Address, note: EffectNote, captions: WorldCaptions): Promise<Message> {
  switch (note[0]) {
    case 'setTimer':
      return {
        kind: 'timer',
        from,
        to: from,
        text: `${note[1]} in ${duration(Math.max(0, note[2]) / 1000)}`,
      };
    case 'stopTimer':
      return { kind: 'timer', from, to: from, text: `stops ${note[1]}` };
    case 'send':
      return { kind: 'letter', from, to: note[2], text: note[1] };
    case 'broadcast':
      return { kind: 'letter', from, to: `every ${note[2]}`, text: note[1] };
    case 'announce':
      return { kind: 'fact', from, to: EDGES, text: captions.announcement(note[1]) };
    case 'tell':
      return { kind: 'fact', from, to: EDGES, text: `tells ${note[1]}` };
    case 'deliver':
      return { kind: 'delivery', from, to: EDGES, text: (await captions.delivery(note[1])).label };
    case 'more':
      return { kind: 'gap', from, to: from, text: `and ${note[1]} more effects` };
  }
}

/** In order of appearance, with the edges last. */
function lanesOf(messages: Message[], steps: TracedStep[], origin: string): Lane[] {
  const labels = new Map<string, string | undefined>(steps.map(({ to, label }) => [to, label]));
  labels.set(OUTSIDE, origin).set(EDGES, 'Facts and deliveries');
  return [...new Set(messages.flatMap(({ from, to }) => [from, to]))]
    .sort((a, b) => Number(a === EDGES) - Number(b === EDGES))
    .map((id) => ({
      id,
      label: labels.get(id) || id,
      address: id.includes('/') ? (id as Address) : undefined,
    }));
}
