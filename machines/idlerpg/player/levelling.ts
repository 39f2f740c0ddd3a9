import { Dice } from '../../kit/dice.ts';
import { whoIs } from '../character.ts';
import { playerAt } from '../protocol.ts';
import { deadlineMs } from '../rules/clock.ts';
import { findItem, isBetter, itemIn, itemSum } from '../rules/items.ts';
import { levelSeconds } from '../rules/levels.ts';
import { keepBetter } from './gear.ts';
import { notify } from './notices.ts';
import { act } from './types.ts';

export const levellingActions = {
  /** The new wait counts from the old deadline, so a late timer costs the player nothing. */
  gainLevel: act(({ context, event, effects }) => {
    const { clock } = context;
    const level = context.level + 1;
    const seconds = levelSeconds(level, event.view.rules);
    effects.announce({
      type: 'levelledUp',
      who: whoIs(context),
      class: context.class,
      level,
      secondsLeft: seconds,
    });
    return {
      level,
      clock: { leftMs: seconds * 1000, idledMs: clock.idledMs + clock.leftMs, sinceMs: deadlineMs(clock) },
    };
  }),

  findItem: act((args) => {
    const { context, event, effects } = args;
    const item = findItem(context.level, context.gear, new Dice(event.seed));
    const held = itemIn(context.gear, item.slot);
    notify(args, { type: 'itemFound', item, held, kept: isBetter(item, context.gear) });
    if (item.unique) effects.announce({ type: 'uniqueFound', who: whoIs(context), item });
    return { gear: keepBetter(args, item) };
  }),

  recordProgress: act(({ context, event, effects }) =>
    effects.record('progress', {
      wallMs: event.wallMs,
      level: context.level,
      itemSum: itemSum(context.gear),
    }),
  ),

  /** A step of its own, in which the view already knows of the new level and item. */
  seekBattle: act(({ context, effects }) => effects.send(playerAt(context.id), { type: 'seekBattle' })),
};
