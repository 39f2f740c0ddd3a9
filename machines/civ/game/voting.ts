/** The states in which a game in play decides something. It has one vote at a time, for 24 hours at most. */
import { playersAndModerators, refuse, refuseIf } from '../refusals.ts';
import type { VoteOutcome } from './tally.ts';

export function announce(outcome: VoteOutcome): {
  type: 'announceOutcome';
  params: { outcome: VoteOutcome };
} {
  return { type: 'announceOutcome', params: { outcome } };
}

const PLAYING = '#game.ongoing.playing';
const CANCELLED = '#game.cancelled';

const ofThisVote = refuseIf('isOfAnotherVote', 'voteOver');
const aBallot = [ofThisVote, playersAndModerators] as const;
const counted = { actions: ['countBallot', 'draw'] } as const;
const lapsed = { target: PLAYING, actions: [announce('lapsed'), 'draw'] } as const;
const rejected = { target: PLAYING, actions: [announce('rejected'), 'draw'] } as const;
const withdrawn = { target: PLAYING, actions: [announce('withdrawn'), 'draw'] } as const;
const anObjection = [
  ...aBallot,
  { guard: 'isProposer', ...withdrawn },
  { guard: 'isModerator', ...rejected },
] as const;

export const voting = {
  description: 'The players are deciding something, and play on meanwhile. A moderator decides at once.',
  initial: 'onResult',
  states: {
    onResult: {
      description: 'A player’s result counts once more than half agree, or after a day without an objection.',
      after: { aDay: { target: 'resultStands', actions: announce('unopposed') } },
      // A save that is attached or removed meanwhile can leave a seat with none.
      always: { guard: 'isAnyNationMissing', target: PLAYING, actions: announce('disputed') },
      on: {
        agree: [
          ...aBallot,
          { guard: 'isModerator', target: 'resultStands', actions: announce('approved') },
          { guard: 'carriesVote', target: 'resultStands', actions: ['countBallot', announce('passed')] },
          counted,
        ],
        object: [...anObjection, { target: PLAYING, actions: [announce('disputed'), 'draw'] }],
        // Either would clear nations that the result needs.
        requestSwap: refuse('voteUnderWay'),
        requestRedraft: refuse('voteUnderWay'),
      },
    },

    resultStands: {
      description: 'The vote has gone for the result, and the game finishes at that moment.',
      always: [
        { guard: 'isSaveWanted', target: '#game.finished', actions: ['recordResult', 'askForSave', 'draw'] },
        { target: '#game.finished', actions: ['recordResult', 'draw'] },
      ],
    },

    onCancellation: {
      description: 'A cancellation needs two thirds of the players, and lapses after a day.',
      after: { aDay: lapsed },
      on: {
        agree: [
          ...aBallot,
          {
            guard: 'isModerator',
            target: CANCELLED,
            actions: [announce('approved'), 'recordCancellation', 'draw'],
          },
          {
            guard: 'carriesVote',
            target: CANCELLED,
            actions: ['countBallot', announce('passed'), 'recordCancellation', 'draw'],
          },
          counted,
        ],
        object: [...anObjection, { guard: 'defeatsVote', ...rejected }, counted],
      },
    },

    onSubstitution: {
      description: 'A substitution needs a majority, and the leaver’s consent or a day of their silence.',
      after: {
        aDay: [
          {
            guard: 'outvotesSilentLeaver',
            target: 'inviting',
            actions: [announce('passed'), 'invite', 'draw'],
          },
          lapsed,
        ],
      },
      on: {
        agree: [
          ...aBallot,
          { guard: 'isModerator', target: 'inviting', actions: [announce('approved'), 'invite', 'draw'] },
          {
            guard: 'carriesVote',
            target: 'inviting',
            actions: ['countBallot', announce('passed'), 'invite', 'draw'],
          },
          counted,
        ],
        object: [
          ...anObjection,
          { guard: 'isLeaver', ...rejected },
          { guard: 'defeatsVote', ...rejected },
          counted,
        ],
      },
    },

    inviting: {
      description: 'The seat is offered to the substitute, who has a day to accept it.',
      after: { aDay: lapsed },
      on: {
        agree: [
          ofThisVote,
          refuseIf('isNotInvited', 'notInvited'),
          { guard: 'isSuspended', actions: 'refuseAsSuspended' },
          { target: PLAYING, actions: ['seatSubstitute', 'draw'] },
        ],
        object: [
          ofThisVote,
          { guard: 'isInvited', ...rejected },
          { guard: 'isProposer', ...withdrawn },
          { guard: 'isModerator', ...withdrawn },
          refuse('notInvited'),
        ],
      },
    },
  },
} as const;
