/** How a save file bears on a game. */
import { narrow } from '../events.ts';
import { isModerator, personOf } from '../rules/authority.ts';
import { MAX_SAVES } from '../rules/limits.ts';
import { matchSeats, type Candidate } from '../rules/save-matching.ts';
import type { LeagueView } from '../view/types.ts';
import { act, type GameArgs } from './act.ts';
import { asPlayed } from './seats.ts';
import type { GameContext, SaveMatch, Seat } from './types.ts';

function candidate({ id, name }: Seat, view: LeagueView): Candidate {
  const member = view.member(id);
  return { id, steamId: member?.steamId ?? null, names: member ? [name, member.name] : [name] };
}

/** A save outranks a pick, but not a moderator's amendment. */
function seatsAfterSave({ seats, corrections }: GameContext, matches: SaveMatch[]): Seat[] {
  const amended = seats.filter(({ id }) =>
    corrections.some((correction) => correction.type === 'amended' && correction.amendment.nations?.[id]),
  );
  const isOpen = ({ playerId, nation }: SaveMatch): boolean =>
    amended.every((seat) => seat.id !== playerId && seat.nation !== nation);
  return asPlayed(seats, matches.filter(isOpen));
}

export const saveGuards = {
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
    const { by, save, view, wallMs } = narrow(event, 'attachSave');
    const { seats: found, ...file } = save;
    const saves = [
      ...context.saves.filter(({ id }) => id !== file.id),
      { ...file, by: personOf(by), atMs: wallMs },
    ];
    const droppedIds = saves.slice(0, -MAX_SAVES).map(({ id }) => id);
    effects.tell({ type: 'saveAttached', gameId: context.id, droppedIds });

    const players = context.seats.map((seat) => candidate(seat, view));
    const saveSeats = matchSeats(found, players, context.saveSeats);
    return { saves: saves.slice(-MAX_SAVES), saveSeats, seats: seatsAfterSave(context, saveSeats) };
  }),

  confirmSaveSeat: act(({ context, event }) => {
    const { seat, playerId } = narrow(event, 'confirmSaveSeat');
    const saveSeats = context.saveSeats.map((match): SaveMatch => {
      if (match.seat === seat) return { ...match, playerId, matchedBy: 'confirmation' };
      return match.playerId === playerId ? { ...match, playerId: null, matchedBy: null } : match;
    });
    const confirmed = saveSeats.filter((match) => match.seat === seat);
    return { saveSeats, seats: seatsAfterSave(context, confirmed) };
  }),
};
