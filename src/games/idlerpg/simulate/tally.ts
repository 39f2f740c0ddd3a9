import type { RandomEvent } from '../../../../machines/idlerpg/events.ts';
import type { Fact } from '../../../../machines/idlerpg/facts.ts';

export type Happening =
  | RandomEvent
  | 'levelUp'
  | 'levelUpBattle'
  | 'collision'
  | 'criticalStrike'
  | 'trophy'
  | 'uniqueFound'
  | 'pickedUp'
  | 'questBegan'
  | 'questCompleted';

function happeningOf(fact: Fact): Happening | undefined {
  switch (fact.type) {
    case 'godsend':
    case 'calamity':
    case 'handOfGod':
    case 'teamBattle':
    case 'prayer':
    case 'war':
    case 'criticalStrike':
    case 'uniqueFound':
    case 'pickedUp':
    case 'questBegan':
    case 'questCompleted':
      return fact.type;
    case 'itemBlessed':
      return 'godsend';
    case 'itemDamaged':
      return 'calamity';
    case 'forsaken':
    case 'theftFailed':
      return 'temptation';
    case 'itemTaken':
      return fact.how === 'theft' ? 'temptation' : 'trophy';
    case 'battle':
      return fact.occasion === 'collision' ? 'collision' : 'levelUpBattle';
    case 'levelledUp':
      return 'levelUp';
    default:
      return undefined;
  }
}

/** Counts what happened in a realm, from its facts. */
export class Tally {
  readonly #counts = new Map<Happening, number>();

  add(fact: Fact): void {
    const happening = happeningOf(fact);
    if (happening) this.#counts.set(happening, this.count(happening) + 1);
  }

  count(happening: Happening): number {
    return this.#counts.get(happening) ?? 0;
  }
}
