/** Items change hands by letter. Whoever sends one has let go of it, so none is ever in two places. */
import { assertEvent } from 'xstate';
import { whoIs, type PlayerId } from '../character.ts';
import { MAP, playerAt } from '../protocol.ts';
import { equip, isBetter, itemIn, type Gear, type Item, type Slot } from '../rules/items.ts';
import { earn } from './achievements.ts';
import { notify } from './notices.ts';
import { act, type PlayerActionArgs } from './types.ts';

/** Keeps the better of an item and what its slot holds, and drops the other. */
export function keepBetter({ context, effects }: PlayerActionArgs, item: Item): Gear {
  const kept = isBetter(item, context.gear);
  const spare = kept ? itemIn(context.gear, item.slot) : item;
  if (spare.level > 0) effects.send(MAP, { type: 'dropped', by: context.id, item: spare });
  return kept ? equip(context.gear, item) : context.gear;
}

/** Forces a swap, if the victim's item is the better. The slot is empty until the victim's answer comes. */
export function rob(
  args: PlayerActionArgs,
  victim: PlayerId,
  slot: Slot,
  how: 'trophy' | 'theft',
): Gear | undefined {
  const { context, event, effects } = args;
  const theirs = event.view.character(victim)?.gear;
  if (!theirs || !isBetter(itemIn(theirs, slot), context.gear)) return undefined;
  effects.send(playerAt(victim), {
    type: 'robbed',
    by: whoIs(context),
    how,
    left: itemIn(context.gear, slot),
  });
  return equip(context.gear, { slot, level: 0 });
}

export const gearActions = {
  steal: act((args) => {
    assertEvent(args.event, 'steal');
    const { from, slot } = args.event;
    const gear = from === undefined ? undefined : rob(args, from, slot, 'theft');
    if (!gear) notify(args, { type: 'theftFailed' });
    return gear && { gear, ...earn(args, ['theft']) };
  }),

  handOver: act(({ context, event, effects }) => {
    assertEvent(event, 'robbed');
    const { by, how, left } = event;
    const taken = itemIn(context.gear, left.slot);
    effects.send(playerAt(by.id), { type: 'handed', item: taken });
    effects.announce({ type: 'itemTaken', how, who: by, from: whoIs(context), taken, left });
    return { gear: equip(context.gear, left) };
  }),

  keepBetter: act((args) => {
    const { context, event, effects } = args;
    assertEvent(event, ['handed', 'steppedOn']);
    const isPickedUp = event.type === 'steppedOn' && isBetter(event.item, context.gear);
    if (isPickedUp) effects.announce({ type: 'pickedUp', who: whoIs(context), item: event.item });
    return { gear: keepBetter(args, event.item), ...earn(args, [isPickedUp && 'scavenger']) };
  }),
};
