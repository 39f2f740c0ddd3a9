import type { EventObject } from 'xstate';
import type { KindSamples } from '../../platform/console/samples.ts';
import { statePaths } from '../../platform/console/wording.ts';
import { eventName } from '../../runtime/event-name.ts';
import { isWithin, statesOf, type ChartState } from '../graph/chart.ts';
import type { Experiment } from './experiment.ts';

/** Something that could happen next. */
export interface Choice {
  /** How a list of moves names it. */
  id: string;
  heading: string;
  name: string;
  event: EventObject;
  /** A timer's deadline. */
  dueMs?: number;
  /** It has no sample, so its fields have to be typed. */
  isBare?: boolean;
}

/** The actor's timers, then each event that its present state has a rule for. */
export function choicesOf(experiment: Experiment, chart: ChartState, samples?: KindSamples): Choice[] {
  const { actor, replica, nowMs, hasEnded, moveCount } = experiment;
  if (!actor || hasEnded) return [];

  const timers = Object.entries(actor.timers)
    .map(([id, { event, dueMs }]) => ({ id, heading: 'Timers', name: eventName(event.type), event, dueMs }))
    .sort((a, b) => a.dueMs - b.dueMs);

  const leaves = statePaths(actor.value);
  const awaited = new Set(
    statesOf(chart)
      .filter(({ path }) => path === '' || leaves.some((leaf) => isWithin(leaf, path)))
      .flatMap(({ rules }) => rules.map(({ event }) => event))
      .filter((type) => type !== '' && !type.endsWith('*') && !type.startsWith('xstate.')),
  );
  const choiceOf = (heading: string, event: EventObject): Choice => ({
    id: `${heading}: ${event.type}`,
    heading,
    name: event.type,
    event,
  });
  const newId = `sample-${moveCount}`;
  const given = samples?.events({ context: actor.context as never, view: replica.view, nowMs, newId }) ?? {};
  const sampled = Object.entries(given).flatMap(([heading, events]) =>
    events.filter(({ type }) => awaited.has(type)).map((event) => choiceOf(heading, event)),
  );
  const bare = [...awaited]
    .filter((type) => !sampled.some(({ name }) => name === type))
    .map((type) => ({ ...choiceOf('To be written out', { type }), isBare: true }));
  return [...timers, ...sampled, ...bare];
}
