/** A draft is dealt again once every player has asked for it. */
import { Dice } from '../../kit/dice.ts';
import { requestOf } from '../events.ts';
import { personOf } from '../rules/authority.ts';
import { draft } from '../rules/draft.ts';
import { act, postNotice, type GameArgs } from './act.ts';
import { seatOf, unbannedNations } from './queries.ts';
import { changeSeat, withNation } from './seats.ts';

export const redraftGuards = {
  areRedraftsOff: ({ event }) => !event.view.options.redrafts,
  hasNoDraft: ({ context }) => !context.start?.withDraft,
  hasAskedForRedraft: ({ context, event }) => seatOf(context, requestOf(event).by.id)?.wantsRedraft === true,
  isLastToAsk: ({ context, event }) =>
    context.seats.every(({ id, wantsRedraft }) => wantsRedraft === true || id === requestOf(event).by.id),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const redraftActions = {
  askForRedraft: act(({ context, event, effects }) => {
    const { by } = requestOf(event);
    postNotice(effects, context, { type: 'redraftRequested', by: personOf(by) });
    return { seats: changeSeat(context.seats, by.id, () => ({ wantsRedraft: true })) };
  }),

  /** Everyone keeps their number, and picks again. A request to swap was for the old nations. */
  redraft: act(({ context, event, effects }) => {
    const hands = draft(unbannedNations(context), context.seats.length, new Dice(event.seed));
    effects.tell({ type: 'redrafted' });
    postNotice(effects, context, { type: 'redrafted', by: personOf(requestOf(event).by) });
    return {
      seats: context.seats.map(({ wantsRedraft: _granted, ...seat }, index) => ({
        ...withNation(seat, null),
        options: hands[index] ?? [],
        swapWithId: null,
      })),
      saves: context.saves.map((save) => ({ ...save, isBeforeRedraft: true })),
      saveSeats: [],
    };
  }),
};
