import { assertEvent } from 'xstate';
import { whoIs, type Character } from '../character.ts';
import type { PlayerEvent } from '../events.ts';
import { QUEST } from '../protocol.ts';
import { penaltySeconds, type Penalty } from '../rules/penalties.ts';
import { breakSilence } from './achievements.ts';
import { notifySeat } from './notices.ts';
import { act, type PlayerActionArgs } from './types.ts';
import { moveClock, type MovedClock } from './wait.ts';

interface OwnPenalty {
  penalty: Exclude<Penalty, 'quest'>;
  sparesQuest?: boolean;
}

function charge(
  args: PlayerActionArgs,
  penalty: Penalty,
  base: number,
  other?: string,
): MovedClock & Pick<Character, 'penalties'> {
  const { context, event } = args;
  const seconds = penaltySeconds(base, context.level, event.view.rules);
  const { clock, shift } = moveClock(args, penalty, seconds, other);
  const total = (context.penalties[penalty] ?? 0) + shift.seconds;
  return { clock, shift, penalties: { ...context.penalties, [penalty]: total } };
}

function messageLength(event: PlayerEvent): number {
  assertEvent(event, 'spoke');
  return event.length;
}

export const penaltyActions = {
  /** A penalty of one's own also fails the quest that one is on, unless the statechart spares it. */
  penalise: act((args, { penalty, sparesQuest }: OwnPenalty) => {
    const { context, event, effects } = args;
    const price = event.view.rules.penalties[penalty];
    if (price === 0) return undefined;
    const base = penalty === 'message' ? price * messageLength(event) : price;
    const { clock, shift, penalties } = charge(args, penalty, base);
    notifySeat(args, { type: 'penalised', penalty, seconds: shift.seconds, secondsLeft: shift.secondsLeft });
    if (!sparesQuest && event.view.isQuesting(context.id))
      effects.send(QUEST, { type: 'penalised', who: whoIs(context) });
    return { clock, penalties, ...breakSilence(args) };
  }),

  penaliseForQuest: act((args) => {
    assertEvent(args.event, 'questFailed');
    const base = args.event.view.rules.penalties.quest;
    if (base === 0) return undefined;
    const { clock, penalties } = charge(args, 'quest', base, args.event.culprit.name);
    return { clock, penalties };
  }),
};
