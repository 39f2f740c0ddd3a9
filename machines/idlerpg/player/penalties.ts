import { assertEvent } from 'xstate';
import { whoIs, type Character } from '../character.ts';
import { QUEST } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { penaltySeconds, type Penalty } from '../rules/penalties.ts';
import { act, moveClock, notify, type Move, type PlayerScene } from './scene.ts';

function charge(
  scene: PlayerScene,
  penalty: Penalty,
  base: number,
  other?: string,
): Move & Pick<Character, 'penalties'> {
  const { context, event } = scene;
  const seconds = penaltySeconds(base, context.level, event.view.rules);
  const { clock, shift } = moveClock(scene, penalty, seconds, other);
  const total = (context.penalties[penalty] ?? 0) + shift.seconds;
  return { clock, shift, penalties: { ...context.penalties, [penalty]: total } };
}

function penalise(scene: PlayerScene, penalty: Penalty, base: number): Partial<Character> {
  const { context, event, effects } = scene;
  const { clock, shift, penalties } = charge(scene, penalty, base);
  notify(scene, { type: 'penalised', penalty, seconds: shift.seconds, secondsLeft: shift.secondsLeft });
  if (event.view.isQuesting(context.id)) effects.send(QUEST, { type: 'penalised', who: whoIs(context) });
  return { clock, penalties };
}

export const penaltyActions = {
  penaliseByLength: act((scene) => {
    assertEvent(scene.event, 'spoke');
    return penalise(scene, 'message', scene.event.length);
  }),

  penalise: act((scene, { penalty }: { penalty: Exclude<Penalty, 'message' | 'quest'> }) =>
    penalise(scene, penalty, BOOK.penalty[penalty]),
  ),

  payForQuest: act((scene) => {
    assertEvent(scene.event, 'questFailed');
    const { clock, penalties } = charge(scene, 'quest', BOOK.penalty.quest, scene.event.culprit.name);
    return { clock, penalties };
  }),
};
