/** What an import adds to a member, and how that is taken back. */
import { narrow } from '../events.ts';
import { act, enrolled, type MemberArgs } from './act.ts';

function hasGames({ context, event }: MemberArgs, season?: number): boolean {
  return event.view.games({ playerId: context.id, season }).total > 0;
}

export const importGuards = {
  outlivesImport: ({ context, event }) =>
    context.imported?.number !== narrow(event, 'undoImport').importNumber,
  isKnownOnlyFromImport: (args) => {
    const { id, steamId, suspensions, imported } = args.context;
    const isGathering = args.event.view
      .gatherings()
      .some(({ seats }) => seats.some((seat) => seat.id === id));
    const hasOwnData = steamId !== null || suspensions.length > 0;
    return imported?.isNew === true && !hasOwnData && !isGathering && !hasGames(args);
  },
} satisfies Record<string, (args: MemberArgs) => boolean>;

export const importActions = {
  adoptRecord: act(({ context, event }) => {
    const { record, importNumber } = narrow(event, 'import');
    const { name, seasons, opening = context.opening } = record;
    const before = { isNew: context.name === '', seasons: context.seasons, opening: context.opening };
    return {
      ...enrolled(context, name, seasons),
      opening,
      imported:
        context.imported?.number === importNumber ? context.imported : { number: importNumber, ...before },
    };
  }),

  restoreReplaced: act((args) => {
    const { seasons, imported } = args.context;
    return {
      seasons: seasons.filter((season) => imported?.seasons.includes(season) || hasGames(args, season)),
      opening: imported?.opening ?? null,
      imported: undefined,
    };
  }),

  forget: act(({ effects }) => effects.forget()),
};
