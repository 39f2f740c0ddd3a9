/** What a drawing shows of the present, or of a step. */
import type { StateValue } from 'xstate';
import { statePaths, stateName } from '../../platform/console/wording.ts';
import { isWithin, statesOf, type ChartState, type Rule } from '../graph/chart.ts';
import type { ActorReport } from '../inspect/report.ts';
import { hasMoved, type Step } from '../inspect/steps.ts';

export interface Lighting {
  state?: StateValue;
  /** The state before `taken`. */
  before?: StateValue;
  taken?: Rule[];
  /** Actors, by the path of a leaf state. */
  counts?: Map<string, number>;
}

export function isIn(state: StateValue | undefined, path: string): boolean {
  return state !== undefined && statePaths(state).some((leaf) => isWithin(leaf, path));
}

/** The present is shown with the steps that entered its state and its outermost parent, however many have come since. */
export function lightingOf(chart: ChartState, { state, history }: ActorReport, chosen?: Step): Lighting {
  const step = chosen ?? history.find(hasMoved);
  // A routine event may have moved the actor on, and left no step.
  if (!step || (!chosen && stateName(step.after) !== stateName(state))) return { state };
  const steps = new Set([step, (!chosen && history.find(hasChangedParent)) || step]);
  return {
    state: step.after,
    before: step.before,
    taken: [...steps].flatMap((each) => rulesTaken(chart, each)),
  };
}

function hasChangedParent({ before, after }: Step): boolean {
  const outermost = (value: StateValue): string | undefined => stateName(value).split('.')[0];
  return before !== undefined && outermost(before) !== outermost(after);
}

/** A history does not say which branch was taken, so one that stays in its state is named only if it stands alone. */
function rulesTaken(chart: ChartState, step: Step): Rule[] {
  const rules = statesOf(chart)
    .filter(({ path }) => isIn(step.before, path))
    .flatMap((state) => state.rules.filter(({ event }) => event === step.event.type));
  if (hasMoved(step)) return rules.filter(({ target }) => target !== undefined && isIn(step.after, target));
  const staying = rules.filter(({ target }) => target === undefined);
  return staying.length === 1 && !step.refused ? staying : [];
}
