/** How a vote is opened, counted and concluded. voting.ts has its states. */
import { narrow, requestOf } from '../events.ts';
import { isModerator, personOf, type Person } from '../rules/authority.ts';
import { VOTE_LIFE_MS } from '../rules/limits.ts';
import { nextPingMs, withPing } from '../rules/pings.ts';
import { act, postNotice, type GameArgs } from './act.ts';
import { seatOf } from './queries.ts';
import {
  needsVote,
  voteOf,
  votesNeeded,
  withBallot,
  yieldsToResult,
  type Motion,
  type Vote,
  type VoteOutcome,
} from './tally.ts';

export function opening(
  { context, event }: GameArgs,
  motion: Motion,
  by: Person,
): { votesHeld: number; vote: Vote } {
  const number = context.votesHeld + 1;
  const agreedIds = motion.type === 'invitation' ? [] : [by.id];
  const untilMs = event.wallMs + VOTE_LIFE_MS;
  return {
    votesHeld: number,
    vote: { number, motion, by: personOf(by), untilMs, agreedIds, objectedIds: [] },
  };
}

/** Who ends the game: whoever asked at first, unless a moderator settles their vote. */
export function deciderOf({ context, event }: GameArgs): Person {
  const isOwnDecision =
    'by' in event && (event.type !== 'agree' || isModerator(event.by, event.view.settings));
  return isOwnDecision ? personOf(event.by) : voteOf(context).by;
}

function motionOf({ context, event }: GameArgs): Motion {
  if (event.type === 'cancel') return { type: 'cancellation' };
  if (event.type === 'finish') {
    const { winnerId, victory, turns } = event;
    return { type: 'result', winnerId, victory, turns };
  }
  const { playerId, substitute } = narrow(event, 'replace');
  const leaver = personOf(seatOf(context, playerId) ?? { id: playerId, name: '' });
  return { type: 'substitution', leaver, substitute: personOf(substitute) };
}

function afterBallot({ context, event }: GameArgs): Vote {
  const { type, by } = narrow(event, 'agree', 'object');
  return withBallot(voteOf(context), by.id, type === 'agree');
}

function nextProposalMs({ context, event }: GameArgs): number {
  return nextPingMs(context.votePingsMs?.[requestOf(event).by.id]);
}

export const voteGuards = {
  needsVote: ({ event }) => needsVote(requestOf(event).by, event.view),
  mustWaitForVote: ({ context, event }) =>
    context.vote !== null && needsVote(requestOf(event).by, event.view),
  hasProposedTooOften: ({ context, event }) =>
    needsVote(requestOf(event).by, event.view) && event.wallMs < nextProposalMs({ context, event }),
  overtakesVote: ({ context, event }) =>
    yieldsToResult(context.vote) && needsVote(requestOf(event).by, event.view),
  isVoting: ({ context }) => context.vote !== null,
  isOfAnotherVote: ({ context, event }) => narrow(event, 'agree', 'object').vote !== voteOf(context).number,
  isProposer: ({ context, event }) => requestOf(event).by.id === voteOf(context).by.id,

  /** A substitution also takes its leaver's consent. */
  carriesVote: (args) => {
    const { motion, agreedIds } = afterBallot(args);
    const lacksConsent = 'leaver' in motion && !agreedIds.includes(motion.leaver.id);
    return agreedIds.length >= votesNeeded(args.context, motion) && !lacksConsent;
  },
  /** Too few are left who could agree. */
  defeatsVote: (args) => {
    const { motion, objectedIds } = afterBallot(args);
    return args.context.seats.length - objectedIds.length < votesNeeded(args.context, motion);
  },
} satisfies Record<string, (args: GameArgs) => boolean>;

export const voteActions = {
  propose: act((args) => {
    const { by } = requestOf(args.event);
    const { proposerIds = [], votePingsMs = {} } = args.context;
    const opened = {
      ...opening(args, motionOf(args), by),
      votePingsMs: { ...votePingsMs, [by.id]: withPing(votePingsMs[by.id], args.event.wallMs) },
    };
    args.effects.tell({ type: 'voteOpened' });
    return proposerIds.includes(by.id)
      ? { ...opened, vote: { ...opened.vote, isRepeat: true } }
      : { ...opened, proposerIds: [...proposerIds, by.id] };
  }),

  refuseAsTooManyVotes: act((args) => {
    args.effects.tell({ type: 'refused', reason: 'tooManyVotes', untilMs: nextProposalMs(args) });
  }),

  countBallot: act((args) => ({ vote: afterBallot(args) })),

  announceOutcome: act(({ context, event, effects }, { outcome }: { outcome: VoteOutcome }) => {
    const vote = voteOf(context);
    const by = 'by' in event ? personOf(event.by) : vote.by;
    postNotice(effects, context, { type: 'voteEnded', outcome, vote, by });
  }),

  forgetVote: act(() => ({ vote: null })),
};

export function substitutionIn(args: GameArgs): Extract<Motion, { leaver: Person }> {
  const motion = args.event.type === 'replace' ? motionOf(args) : voteOf(args.context).motion;
  if (!('leaver' in motion)) throw new RangeError(`A vote on a ${motion.type} names no substitute`);
  return motion;
}
