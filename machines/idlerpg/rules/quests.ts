import type { Dice } from '../../kit/dice.ts';
import type { Goal, Quest } from '../facts.ts';
import type { Settings } from '../settings.ts';
import { BOOK } from './book.ts';
import { ontoMap, randomPoint, type Point } from './geography.ts';
import { rollTale, rollVariant } from './random-events.ts';

export function rollTask({ rules, texts }: Settings, nowMs: number, dice: Dice): Omit<Quest, 'party'> {
  if (dice.oneIn(2)) {
    const endsMs = nowMs + dice.between(...BOOK.quest.vigilSeconds) * 1000;
    return { tale: rollTale(texts.vigils, dice), goal: { kind: 'vigil', endsMs } };
  }
  const own = texts.journeys.length > 0 ? dice.pick(texts.journeys) : undefined;
  const [first, second] = own?.waypoints ?? [randomPoint(rules, dice), randomPoint(rules, dice)];
  return {
    tale: { variant: rollVariant(dice), ...(own && { text: own.text }) },
    goal: { kind: 'journey', waypoints: [ontoMap(first, rules), ontoMap(second, rules)], leg: 0 },
  };
}

export function waypointOf(goal: Goal | undefined): Point | undefined {
  return goal?.kind === 'journey' ? goal.waypoints[goal.leg] : undefined;
}

/** Where a quester is after some seconds on the road. A step closes in along both axes. */
export function march(from: Point, to: Point, seconds: number, dice: Dice): Point {
  let steps = 0;
  for (let second = 0; second < seconds; second++) if (dice.oneIn(BOOK.quest.stepOdds)) steps++;
  const approach = (gap: number): number => Math.sign(gap) * Math.min(steps, Math.abs(gap));
  return { x: from.x + approach(to.x - from.x), y: from.y + approach(to.y - from.y) };
}
