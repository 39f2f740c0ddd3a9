/** How a game follows what is decided outside it: a merge, an erasure, an undone season. */
import { narrow } from '../events.ts';
import { withoutSteamAccounts } from '../rules/succession.ts';
import { namesPlayer, replacePlayer, successionOf } from '../succession.ts';
import { act, type GameArgs } from './act.ts';
import { holdersOf } from './queries.ts';
import type { GameContext, Start } from './types.ts';

/** Whether the player sat in it at any time, and so may be in its saves. */
function hadSeat({ seats, imported }: GameContext, playerId: string): boolean {
  return JSON.stringify([seats, imported]).includes(playerId);
}

export const rewritingGuards = {
  namesPlayer,
  erasesItsPlayer: ({ context, event }) => {
    const { playerId, traces } = successionOf(event);
    return traces !== undefined && hadSeat(context, playerId);
  },
  startedInThatSeason: ({ context: { start, imported }, event }) =>
    [start?.season, imported?.replaced?.game.start?.season].includes(narrow(event, 'seasonUndone').season),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const rewritingActions = {
  replacePlayer: act(replacePlayer),

  /** A save holds every player's Steam account. The picks that it made stay. */
  dropSaves: act(({ context }) => ({
    ...withoutSteamAccounts(context),
    saves: [],
    saveSeats: [],
    proposals: [],
  })),

  moveToSeasonBefore: act(({ context: { start, imported }, event }) => {
    const { season } = narrow(event, 'seasonUndone');
    const moved = (old: Start | null): Start | null =>
      old && { ...old, season: Math.min(old.season, season - 1) };
    if (!imported?.replaced) return { start: moved(start) };
    const { replaced } = imported;
    const game = { ...replaced.game, start: moved(replaced.game.start) };
    return { start: moved(start), imported: { ...imported, replaced: { ...replaced, game } } };
  }),

  releaseWaitingPlayers: act(({ context, event, effects }) => {
    for (const { id } of context.seats.flatMap(holdersOf)) {
      if (event.view.member(id)?.erasureDueMs) effects.send(`member/${id}`, { type: 'gameEnded' });
    }
  }),
};
