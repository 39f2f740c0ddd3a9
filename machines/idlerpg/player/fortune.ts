/** What the gods do to one character. */
import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { whoIs } from '../character.ts';
import { BOOK } from '../rules/book.ts';
import { equip } from '../rules/items.ts';
import { rollFortune, rollHandOfGod, rollTale, rollVariant } from '../rules/omens.ts';
import { act, moveClock, scaleClock } from './scene.ts';

export const fortuneActions = {
  meetFortune: act((scene) => {
    const { context, event, effects } = scene;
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
    const { clock, shift } = scaleClock(scene, event.type, fortune.percent);
    effects.announce({ type: event.type, tale: rollTale(isKind ? godsends : calamities, dice), ...shift });
    return { clock };
  }),

  feelHandOfGod: act((scene) => {
    const dice = new Dice(scene.event.seed);
    const percent = rollHandOfGod(dice);
    const { clock, shift } = scaleClock(scene, 'handOfGod', percent);
    scene.effects.announce({
      type: 'handOfGod',
      merciful: percent < 0,
      variant: rollVariant(dice),
      ...shift,
    });
    return { clock };
  }),

  beForsaken: act((scene) => {
    const percent = new Dice(scene.event.seed).between(...BOOK.temptation.disfavourPercent);
    const { clock, shift } = scaleClock(scene, 'forsaken', percent);
    scene.effects.announce({ type: 'forsaken', ...shift });
    return { clock };
  }),

  /** One's share in something that befell several, and that its sender has announced. */
  takeShare: act((scene) => {
    const { event } = scene;
    assertEvent(event, ['scaled', 'shifted']);
    const { clock } =
      event.type === 'scaled'
        ? scaleClock(scene, event.cause, event.percent, event.other)
        : moveClock(scene, event.cause, event.seconds);
    return { clock };
  }),
};
