/** Who may attach a save, confirm its seats and remove it. */
import { narrow } from '../events.ts';
import { isModerator, personOf } from '../rules/authority.ts';
import { act, type GameArgs } from './act.ts';
import { removableSaves } from './queries.ts';
import { withoutPicksOf, withoutSave, withSaveBelieved, withSeatConfirmed } from './save-picks.ts';
import type { GameContext, Save } from './types.ts';

function saveMeant({ context, event }: GameArgs): Save | undefined {
  const saveId = event.type === 'attachSave' ? event.save.id : narrow(event, 'removeSave').saveId;
  return context.saves.find(({ id }) => id === saveId);
}

/** A file that is attached again stays its first sender's, who alone may remove it. */
export function withUpload(args: GameArgs): GameContext {
  const { by, save, wallMs } = narrow(args.event, 'attachSave');
  const known = saveMeant(args);
  const others = args.context.saves.filter((each) => each !== known);
  return { ...args.context, saves: [...others, { ...save, by: known?.by ?? personOf(by), atMs: wallMs }] };
}

export function afterRemoval({ context, event }: GameArgs): GameContext {
  const { saveId, view } = narrow(event, 'removeSave');
  return withoutPicksOf(withoutSave(context, saveId, view), saveId);
}

export const saveGuards = {
  isUnknownSave: (args) => !saveMeant(args),
  isKnownSave: (args) => saveMeant(args) !== undefined,
  removesAnothersSave: (args) => {
    const { by, view } = narrow(args.event, 'removeSave');
    return removableSaves(args.context, by, view.settings).every((save) => save !== saveMeant(args));
  },
  isUnknownSaveSeat: ({ context, event }) =>
    context.saveSeats.every(({ seat }) => seat !== narrow(event, 'confirmSaveSeat').seat),

  /** Players settle what is open and may move themselves; only a moderator unsettles someone else. */
  overridesAnothersMatch: ({ context, event }) => {
    const { by, seat, playerId, view } = narrow(event, 'confirmSaveSeat');
    const undone = context.saveSeats.filter(
      (match) => (match.seat === seat) !== (match.playerId === playerId),
    );
    return (
      undone.some((match) => match.playerId !== null && match.playerId !== by.id) &&
      !isModerator(by, view.settings)
    );
  },
} satisfies Record<string, (args: GameArgs) => boolean>;

export const saveActions = {
  readSave: act(({ context, event, effects }) => {
    const { save, view } = narrow(event, 'attachSave');
    const game = withSaveBelieved(withUpload({ context, event }), save.id, view);
    const droppedIds = context.saves
      .map(({ id }) => id)
      .filter((id) => game.saves.every((kept) => kept.id !== id));
    effects.tell({ type: 'saveAttached', gameId: context.id, droppedIds });
    return game;
  }),

  confirmSaveSeat: act(({ context, event }) => {
    const { seat, playerId } = narrow(event, 'confirmSaveSeat');
    return withSeatConfirmed(context, seat, playerId);
  }),

  removeSave: act(afterRemoval),
};
