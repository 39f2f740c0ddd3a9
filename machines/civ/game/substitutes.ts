/** How a seat of a game in play passes to a substitute. view/summary.ts says whom its result counts for. */
import { narrow, requestOf } from '../events.ts';
import { logLine } from '../guild/log.ts';
import { isModerator, personOf, type Person } from '../rules/authority.ts';
import { act, postNotice, signUp, type GameArgs } from './act.ts';
import { holdersOf, isInGameBeside, numberOf } from './queries.ts';
import { isInvited, voteOf, votesNeeded } from './tally.ts';
import type { Seat } from './types.ts';
import { deciderOf, opening, substitutionIn } from './votes.ts';

/** The substitute takes the seat's nation and draft, but none of the leaver's requests. */
function handedOver(seat: Seat, substitute: Person): Seat {
  const leavers = holdersOf(seat)
    .map(personOf)
    .filter(({ id }, index, all) => all.findIndex((first) => first.id === id) === index);
  return { ...seat, ...personOf(substitute), leavers, swapWithId: null, wantsRedraft: undefined };
}

export const substituteGuards = {
  areSubstitutesOff: ({ event }) => !event.view.options.substitutes,
  isPlayerWithoutVotes: ({ event }) =>
    !event.view.options.votes && !isModerator(requestOf(event).by, event.view.settings),
  isSubstituteInGame: ({ context, event }) => {
    const { playerId, substitute } = narrow(event, 'replace');
    return isInGameBeside(context, substitute.id, playerId);
  },
  isSubstituteSuspended: ({ event }) =>
    event.view.suspension(narrow(event, 'replace').substitute.id, event.wallMs) !== undefined,
  isLeaver: (args) => requestOf(args.event).by.id === substitutionIn(args).leaver.id,
  /** In a Duel there is no majority without the leaver, so that takes a moderator. */
  outvotesSilentLeaver: ({ context }) => {
    const { motion, agreedIds } = voteOf(context);
    return agreedIds.length >= votesNeeded(context, motion);
  },
  isNotInvited: ({ context, event }) => !isInvited(context, requestOf(event).by.id),
  isInvited: ({ context, event }) => isInvited(context, requestOf(event).by.id),
} satisfies Record<string, (args: GameArgs) => boolean>;

export const substituteActions = {
  invite: act((args) => opening(args, { ...substitutionIn(args), type: 'invitation' }, deciderOf(args))),

  seatSubstitute: act((args) => {
    const { context, event, effects } = args;
    const { leaver } = substitutionIn(args);
    const substitute = personOf(requestOf(event).by);
    const { by } = voteOf(context);
    signUp(effects, substitute, context.start?.season ?? event.view.season);
    postNotice(effects, context, { type: 'replaced', leaver, by: substitute });
    logLine(effects, event, { type: 'replaced', by, player: leaver, substitute, number: numberOf(context) });
    return {
      seats: context.seats.map((seat) => {
        if (seat.id === leaver.id) return handedOver(seat, substitute);
        return seat.swapWithId === leaver.id ? { ...seat, swapWithId: null } : seat;
      }),
      saveSeats: context.saveSeats.map((match) =>
        match.playerId === leaver.id ? { ...match, playerId: substitute.id } : match,
      ),
    };
  }),
};
