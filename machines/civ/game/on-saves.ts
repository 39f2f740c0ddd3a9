/** The game's transitions on saves and proposals. */
import { aNamedPlayer, moderatorsOnly, playersAndModerators, refuseIf } from '../refusals.ts';
import { noteCorrection } from './results.ts';

const whileProposalsRemain = refuseIf('hasTooManyProposals', 'tooManyProposals');
const aValidConfirmation = [
  playersAndModerators,
  aNamedPlayer,
  refuseIf('isUnknownSaveSeat', 'unknownSaveSeat'),
] as const;
const aValidRemoval = [
  refuseIf('isUnknownSave', 'unknownSave'),
  refuseIf('removesAnothersSave', 'notYourSave'),
] as const;
const aModeratorsDecision = [moderatorsOnly, refuseIf('isUnknownProposal', 'proposalSettled')] as const;

export const onSavesInPlay = {
  attachSave: [playersAndModerators, { actions: ['readSave', 'draw'] }],
  confirmSaveSeat: [
    ...aValidConfirmation,
    refuseIf('overridesAnothersMatch', 'noAccess'),
    { actions: ['confirmSaveSeat', 'draw'] },
  ],
} as const;

/** Only a moderator changes a finished game. A player proposes. */
export const onSavesAfterFinish = {
  attachSave: [
    playersAndModerators,
    { guard: 'isModerator', actions: ['readSave', noteCorrection('saveBelieved'), 'draw'] },
    refuseIf('isKnownSave', 'saveAlreadyKept'),
    whileProposalsRemain,
    { actions: ['proposeSave', 'draw'] },
  ],
  confirmSaveSeat: [
    ...aValidConfirmation,
    { guard: 'isModerator', actions: ['confirmSaveSeat', noteCorrection('saveBelieved'), 'draw'] },
    refuseIf('isSeatProposed', 'alreadyProposed'),
    whileProposalsRemain,
    { actions: ['proposeSeat', 'draw'] },
  ],
  removeSave: [
    ...aValidRemoval,
    { guard: 'isModerator', actions: ['removeSave', noteCorrection('saveRemoved'), 'draw'] },
    { guard: 'leavesNationsAlone', actions: ['removeSave', 'draw'] },
    { actions: ['proposeTakingPicksBack', 'draw'] },
  ],
} as const;

/** A proposal outlasts a reopening, and a save a cancellation. */
export const onSavesAtAnyTime = {
  removeSave: [...aValidRemoval, { actions: ['removeSave', 'draw'] }],
  acceptProposal: [
    ...aModeratorsDecision,
    refuseIf('isProposalOutdated', 'proposalOutdated'),
    { actions: ['acceptProposal', noteCorrection('proposalAccepted'), 'draw'] },
  ],
  declineProposal: [...aModeratorsDecision, { actions: ['declineProposal', 'draw'] }],
} as const;
