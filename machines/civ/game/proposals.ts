/** After the finish, what a player says of a save waits for a moderator. */
import type { Effects } from '../../kit/effects.ts';
import { narrow, requestOf } from '../events.ts';
import { logLine } from '../guild/log.ts';
import type { CivProtocol } from '../protocol.ts';
import { personOf } from '../rules/authority.ts';
import { MAX_PROPOSALS_EACH } from '../rules/limits.ts';
import { act, postNotice, type GameArgs } from './act.ts';
import { numberOf, seatOf } from './queries.ts';
import { latestSave, nationChanges, withoutSave, withProposed } from './save-picks.ts';
import { afterRemoval, withUpload } from './saves.ts';
import type { GameContext, Proposal, Proposed } from './types.ts';

function proposalMeant({ context, event }: GameArgs): Proposal | undefined {
  const { proposalId } = narrow(event, 'acceptProposal', 'declineProposal');
  return context.proposals.find(({ id }) => id === proposalId);
}

function propose(
  { event, effects }: GameArgs & { effects: Effects<CivProtocol> },
  game: GameContext,
  proposed: Proposed,
): GameContext {
  const id = game.lastProposalId + 1;
  const proposal = { ...proposed, id, by: personOf(requestOf(event).by), atMs: event.wallMs };
  effects.tell({ type: 'proposed' });
  postNotice(effects, game, { type: 'proposed', proposal });
  return { ...game, proposals: [...game.proposals, proposal], lastProposalId: id };
}

function without(game: GameContext, settled: Proposal): GameContext {
  return { ...game, proposals: game.proposals.filter(({ id }) => id !== settled.id) };
}

export const proposalGuards = {
  hasTooManyProposals: ({ context, event }) =>
    context.proposals.filter(({ by }) => by.id === requestOf(event).by.id).length >= MAX_PROPOSALS_EACH,
  isSeatProposed: ({ context, event }) => {
    const { seat, playerId } = narrow(event, 'confirmSaveSeat');
    return context.proposals.some(
      (each) =>
        each.type === 'seat' &&
        each.saveId === latestSave(context)?.id &&
        each.seat === seat &&
        each.playerId === playerId,
    );
  },
  leavesNationsAlone: (args) => nationChanges(args.context, afterRemoval(args)).length === 0,
  isUnknownProposal: (args) => !proposalMeant(args),
  /** A later save has come since, or someone else has the player's seat. */
  isProposalOutdated: (args) => {
    const proposal = proposalMeant(args);
    return (
      proposal?.type === 'seat' &&
      (proposal.saveId !== latestSave(args.context)?.id || !seatOf(args.context, proposal.playerId))
    );
  },
} satisfies Record<string, (args: GameArgs) => boolean>;

export const proposalActions = {
  proposeSave: act((args) =>
    propose(args, withUpload(args), { type: 'save', saveId: narrow(args.event, 'attachSave').save.id }),
  ),

  proposeSeat: act((args) => {
    const { seat, playerId } = narrow(args.event, 'confirmSaveSeat');
    const saveId = latestSave(args.context)?.id ?? '';
    return propose(args, args.context, { type: 'seat', saveId, seat, playerId });
  }),

  /** The file is its sender's and holds their password, so it goes at once. */
  proposeTakingPicksBack: act((args) => {
    const { saveId, view } = narrow(args.event, 'removeSave');
    return propose(args, withoutSave(args.context, saveId, view), { type: 'removal', saveId });
  }),

  acceptProposal: act((args) => {
    const proposal = proposalMeant(args);
    return proposal && without(withProposed(args.context, proposal, args.event.view), proposal);
  }),

  /** A declined save is not kept. */
  declineProposal: act((args) => {
    const { context, event, effects } = args;
    const proposal = proposalMeant(args);
    if (!proposal) return {};
    const by = personOf(requestOf(event).by);
    postNotice(effects, context, { type: 'proposalDeclined', by });
    logLine(effects, event, { type: 'proposalDeclined', by, number: numberOf(context) });
    return without(
      proposal.type === 'save' ? withoutSave(context, proposal.saveId, event.view) : context,
      proposal,
    );
  }),
};
