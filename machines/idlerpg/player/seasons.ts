/** A character's part in the end of a season. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { seasonAt } from '../protocol.ts';
import { quietSeconds, silencesOf } from '../rules/achievements.ts';
import { levelSeconds } from '../rules/levels.ts';
import { rollStagger } from '../rules/npcs.ts';
import { PODIUM_PLACES } from '../rules/seasons.ts';
import { freshStart } from '../season/fresh-start.ts';
import { earn } from './achievements.ts';
import { act } from './types.ts';
import { moveClock } from './wait.ts';

export const seasonActions = {
  closeSeason: act(({ event, effects }) =>
    effects.send(seasonAt(event.view.season.number), { type: 'levelReached' }),
  ),

  takeFinalPlace: act((args) => {
    const { context, event, effects } = args;
    assertEvent(event, 'seasonEnded');
    const place = event.view.finalPlace(context.id);
    if (place === undefined) return undefined;
    const { number: season, players, wallMs } = event;
    effects.record('finishes', { season, place, players, level: context.level });
    effects.record('progress', { wallMs, level: 0, itemSum: 0 });
    const silences = silencesOf(quietSeconds(context, event.dueMs));
    return earn(args, [...silences, place <= PODIUM_PLACES && 'podium', place === 1 && 'champion']);
  }),

  startAfresh: act(({ context, event }) => freshStart(context, event.view.rules, event.dueMs)),

  staggerNpc: act((args) => {
    const { context, event } = args;
    if (!context.npc) return undefined;
    const seconds = rollStagger(levelSeconds(0, event.view.rules), new Dice(event.seed));
    return { clock: moveClock(args, 'stagger', seconds).clock };
  }),
};
