import type { Dice } from '../../machines/kit/dice.ts';

/** How often each fault strikes: once in so many chances. */
const ODDS = {
  lostRequest: 150,
  lostReply: 100,
  lostCommitReply: 20,
  crashBeforeCommit: 120,
  crashAfterCommit: 120,
  freeze: 1500,
  lateJob: 10,
  doubledJob: 10,
  droppedJob: 8,
  failedDelivery: 8,
  doubledEvent: 5,
};

export type Fault = keyof typeof ODDS;

const FAULTS = Object.keys(ODDS) as Fault[];

export class Weather {
  isCalm = false;
  readonly struck = Object.fromEntries(FAULTS.map((fault) => [fault, 0])) as Record<Fault, number>;
  readonly #dice: Dice;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  strikes(fault: Fault) {
    const isStruck = !this.isCalm && this.#dice.oneIn(ODDS[fault]);
    if (isStruck) this.struck[fault]++;
    return isStruck;
  }
}
