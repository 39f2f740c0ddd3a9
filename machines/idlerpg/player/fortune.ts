/** What the gods do to one character. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { whoIs } from '../character.ts';
import type { Cause } from '../facts.ts';
import type { Achievement } from '../rules/achievements.ts';
import { BOOK } from '../rules/book.ts';
import { equip } from '../rules/items.ts';
import { rollFortune, rollHandOfGod, rollTale, rollVariant } from '../rules/random-events.ts';
import { earn } from './achievements.ts';
import { act } from './types.ts';
import { moveClock, scaleClock } from './wait.ts';

const SHARED_DEEDS: Partial<Record<Cause, Achievement>> = {
  teamBattleWon: 'teamBattle',
  questCompleted: 'quest',
  prayer: 'prayer',
};

export const fortuneActions = {
  applyFortune: act((args) => {
    const { context, event, effects } = args;
    assertEvent(event, ['godsend', 'calamity']);
    const dice = new Dice(event.seed);
    const isKind = event.type === 'godsend';
    const fortune = rollFortune(event.type, context.gear, dice);
    if ('item' in fortune) {
      const type = isKind ? 'itemBlessed' : 'itemDamaged';
      effects.announce({ type, who: whoIs(context), variant: rollVariant(dice), ...fortune });
      return { gear: equip(context.gear, fortune.item) };
    }
    const { godsends, calamities } = event.view.settings.texts;
    const { clock, shift } = scaleClock(args, event.type, fortune.percent);
    effects.announce({ type: event.type, tale: rollTale(isKind ? godsends : calamities, dice), ...shift });
    return { clock };
  }),

  applyHandOfGod: act((args) => {
    const dice = new Dice(args.event.seed);
    const percent = rollHandOfGod(dice);
    const { clock, shift } = scaleClock(args, 'handOfGod', percent);
    args.effects.announce({
      type: 'handOfGod',
      merciful: percent < 0,
      variant: rollVariant(dice),
      ...shift,
    });
    return { clock, ...earn(args, ['handOfGod']) };
  }),

  applyDisfavour: act((args) => {
    const percent = new Dice(args.event.seed).between(...BOOK.temptation.disfavourPercent);
    const { clock, shift } = scaleClock(args, 'forsaken', percent);
    args.effects.announce({ type: 'forsaken', ...shift });
    return { clock };
  }),

  /** One's share in something that befell several, and that its sender has announced. */
  applyShare: act((args) => {
    const { event } = args;
    assertEvent(event, ['scaled', 'shifted']);
    const { clock } =
      event.type === 'scaled'
        ? scaleClock(args, event.cause, event.percent, event.other)
        : moveClock(args, event.cause, event.seconds);
    return { clock, ...earn(args, [SHARED_DEEDS[event.cause]]) };
  }),
};
