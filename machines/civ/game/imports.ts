/** How a game comes in from a sheet, and goes out again when that import is taken back. */
import { narrow } from '../events.ts';
import { act, type GameArgs } from './act.ts';
import { emptySeat } from './seats.ts';
import type { GameContext, Replaced } from './types.ts';

function whatIsReplaced({ context, event }: GameArgs): Replaced | undefined {
  const { mode, type, result, seats, start, end, saveSeats, imported } = context;
  if (!start) return undefined;
  // An import that was run twice is taken back as one.
  if (imported?.number === narrow(event, 'import').importNumber) return imported.replaced;
  const unlessVoid = result ? 'finished' : 'cancelled';
  const status = event.view.summary(start.number)?.isVoid ? 'void' : unlessVoid;
  return { status, game: { mode, type, result, seats, start, end, saveSeats } };
}

export const importGuards = {
  isCancelledRecord: ({ event }) => narrow(event, 'import').record.status === 'cancelled',
  isVoidRecord: ({ event }) => narrow(event, 'import').record.status === 'void',
  /** A game that has been put in play since is its players' own. */
  outlivesImport: ({ context, event }) =>
    context.imported?.number !== narrow(event, 'undoImport').importNumber || context.end === null,
  replacedNothing: ({ context }) => !context.imported?.replaced,
  replacedCancelled: ({ context }) => context.imported?.replaced?.status === 'cancelled',
  replacedVoid: ({ context }) => context.imported?.replaced?.status === 'void',
} satisfies Record<string, (args: GameArgs) => boolean>;

export const importActions = {
  /** A record that overwrites a game played here leaves it its thread and its saves. */
  adoptRecord: act((args): Partial<GameContext> => {
    const { record, importNumber } = narrow(args.event, 'import');
    const { number, season, mode, type, startedMs, endedMs, seats, result } = record;
    const replaced = whatIsReplaced(args);
    return {
      mode,
      type,
      result,
      seats: seats.map((seat) => ({ ...emptySeat(seat), ...seat })),
      start: { number, season, atMs: startedMs, withDraft: false },
      end: { atMs: endedMs, by: null },
      saveSeats: [],
      imported: { number: importNumber, ...(replaced && { replaced }) },
    };
  }),

  restoreReplaced: act(({ context }) => ({ ...context.imported?.replaced?.game, imported: undefined })),

  forget: act(({ effects }) => effects.forget()),
};
