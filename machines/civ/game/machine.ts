/** One game of Civilization V, from its gathering to its result. The first branch whose guard holds is taken. */
import { aNamedPlayer, moderatorsOnly, playersAndModerators, refuse, refuseIf } from '../refusals.ts';
import { ON_REPLACE_PLAYER } from '../succession.ts';
import { newGame } from './common.ts';
import { onSavesAfterFinish, onSavesAtAnyTime, onSavesInPlay } from './on-saves.ts';
import { noteCorrection } from './results.ts';
import { gameSetup } from './setup.ts';
import { announce, voting } from './voting.ts';

/** Any press, even a refused one, enters the gathering anew and so restarts its three hours. */
function press<const Branches extends readonly object[]>(...branches: Branches): Branches {
  return branches.map((branch) => ({ target: 'gathering', reenter: true, ...branch })) as never;
}

function announceSwap<const Type>(type: Type): { type: 'announceSwap'; params: { type: Type } } {
  return { type: 'announceSwap', params: { type } };
}

const playersOnly = refuseIf('isNotSeated', 'noAccess');
const whoeverManages = [playersAndModerators, refuseIf('isLeftToHost', 'hostOnly')] as const;
const oneVoteAtATime = refuseIf('mustWaitForVote', 'voteUnderWay');
const aFewVotesADay = { guard: 'hasProposedTooOften', actions: 'refuseAsTooManyVotes' } as const;
const aModeratorWithReason = [moderatorsOnly, refuseIf('lacksReason', 'badReason')] as const;
const aValidResult = [
  refuseIf('isWinnerNotAPlayer', 'winnerNotAPlayer'),
  refuseIf('isUnknownVictory', 'badVictory'),
  refuseIf('areTurnsOutOfRange', 'badTurns'),
] as const;

/** A press does this by entering the gathering anew. */
const watchReadinessAnew = ['stopWatchingReadiness', 'watchReadiness'] as const;

const setLobby = [
  playersAndModerators,
  refuseIf('isNoLobbyLink', 'badLobbyLink'),
  { actions: ['setLobby', 'draw'] },
] as const;

const reopen = [
  ...aModeratorWithReason,
  refuseIf('isTeams', 'notPlayable'),
  { target: 'ongoing', actions: ['redrawRatings', 'reopen', noteCorrection('reopened'), 'draw'] },
] as const;

export const gameMachine = gameSetup.createMachine({
  id: 'game',
  context: ({ input }) => newGame(input),
  initial: 'gathering',
  states: {
    gathering: {
      description: 'Players sign up, ban nations and get ready. Three hours without a press dissolve it.',
      tags: 'gathering',
      entry: 'watchReadiness',
      exit: 'stopWatchingReadiness',
      after: { abandoned: 'dissolved' },
      on: {
        toggleSeat: press(
          { guard: 'isLastToLeave', target: 'dissolved' },
          { guard: 'isSeated', actions: ['unseat', 'draw'] },
          { guard: 'isSuspended', actions: 'refuseAsSuspended' },
          refuseIf('isKeptOut', 'kickedOut'),
          { guard: 'hasRoom', actions: ['seat', 'draw'] },
          refuse('lobbyFull'),
        ),
        openKickList: press(...whoeverManages, {}),
        kick: press(
          ...whoeverManages,
          aNamedPlayer,
          { guard: 'isLastToLeave', target: 'dissolved', actions: 'noteKick' },
          { actions: ['noteKick', 'unseat', 'draw'] },
        ),
        withdraw: [
          { guard: 'isLastToLeave', target: 'dissolved' },
          { actions: ['unseat', ...watchReadinessAnew, 'draw'] },
        ],
        replacePlayer: [
          { guard: 'isLastToLeave', target: 'dissolved', actions: 'forget' },
          { guard: 'namesPlayer', actions: ['unseat', 'replacePlayer', ...watchReadinessAnew, 'draw'] },
        ],
        toggleReady: press(playersAndModerators, refuseIf('isNotSeated', 'notSeated'), {
          actions: ['toggleReady', 'draw'],
        }),
        readinessExpires: { actions: ['endReadiness', 'watchReadiness', 'draw'] },
        optionsChanged: { actions: ['limitReadiness', ...watchReadinessAnew, 'draw'] },
        openBans: press(playersOnly, refuseIf('hasTooManyMenus', 'tooManyMenus'), { actions: 'openBanMenu' }),
        toggleBan: press(
          playersOnly,
          refuseIf('isUnknownNation', 'unknownNation'),
          { guard: 'isOwnBan', actions: ['unban', 'draw'] },
          refuseIf('isStandingBan', 'standingBan'),
          { guard: 'isBannedByOther', actions: 'refuseAsBannedByOther' },
          { guard: 'hasUsedAllBans', actions: 'refuseAsOverBanLimit' },
          { actions: ['ban', 'draw'] },
        ),
        setLobby: press(...setLobby),
        notify: press(
          playersAndModerators,
          refuseIf('hasNobodyToNotify', 'notifyNotSetUp'),
          { guard: 'hasJustNotified', actions: 'refuseAsTooSoon' },
          { actions: ['callForPlayers', 'draw'] },
        ),
        touch: press(playersAndModerators, {}),
        record: {
          target: 'finished',
          actions: ['adoptReport', noteCorrection('recorded'), 'draw', 'redrawRatings'],
        },
        discard: press(...whoeverManages, { target: 'dissolved', actions: 'noteDiscard' }),
        start: press(
          playersAndModerators,
          refuseIf('hasTooFewPlayers', 'tooFewPlayers'),
          {
            guard: 'isEveryoneReady',
            target: 'ongoing',
            actions: ['adoptStandingBans', 'start', 'withdrawCall', 'leaveOtherGatherings', 'draw'],
          },
          refuse('notAllReady'),
        ),
      },
    },

    ongoing: {
      description: 'It has a number, a season and a thread. Players pick nations, and play to a result.',
      tags: 'ongoing',
      initial: 'playing',
      states: {
        playing: { description: 'Nothing is being decided.', entry: 'forgetVote' },
        voting,
      },
      on: {
        pick: [
          playersAndModerators,
          aNamedPlayer,
          refuseIf('overridesAnothersPick', 'noAccess'),
          refuseIf('isUnknownNation', 'unknownNation'),
          refuseIf('isBanned', 'nationBanned'),
          refuseIf('isOutsideDraft', 'nationNotOffered'),
          refuseIf('isTaken', 'nationTaken'),
          { guard: 'mayBeSlipOntoAnothersSeat', actions: 'askToConfirm' },
          { actions: ['pick', 'draw'] },
        ],
        turnPicker: [playersAndModerators, { actions: ['turnPicker', 'draw'] }],
        requestSwap: [
          playersAndModerators,
          refuseIf('isNotFfa', 'swapOnlyInFfa'),
          refuseIf('isNotSeated', 'notSeated'),
          aNamedPlayer,
          refuseIf('namesSelf', 'swapWithSelf'),
          { guard: 'isMutual', actions: ['swapSeats', announceSwap('swapped'), 'draw'] },
          { guard: 'hasAlreadyAsked', actions: ['withdrawSwap', 'draw'] },
          { guard: 'hasAskedTooOften', actions: ['askToSwap', 'draw'] },
          { actions: ['askToSwap', announceSwap('swapRequested'), 'countSwapPing', 'draw'] },
        ],
        setLobby,
        publishLobby: [
          playersOnly,
          refuseIf('isPast48Hours', 'lobbyWindowClosed'),
          { guard: 'isKnownLobby', actions: ['takeLobby', 'draw'] },
          { actions: ['takeLobby', 'announceLobby', 'draw'] },
        ],
        ...onSavesInPlay,
        finish: [
          playersAndModerators,
          ...aValidResult,
          refuseIf('isAnyNationMissing', 'nationsMissing'),
          aFewVotesADay,
          {
            guard: 'overtakesVote',
            target: '.voting.onResult',
            actions: [announce('overtaken'), 'propose', 'draw'],
          },
          oneVoteAtATime,
          { guard: 'needsVote', target: '.voting.onResult', actions: ['propose', 'draw'] },
          { guard: 'isSaveWanted', target: 'finished', actions: ['recordResult', 'askForSave', 'draw'] },
          { target: 'finished', actions: ['recordResult', 'draw'] },
        ],
        cancel: [
          playersAndModerators,
          oneVoteAtATime,
          aFewVotesADay,
          { guard: 'isUnconfirmed', actions: 'askToConfirm' },
          { guard: 'needsVote', target: '.voting.onCancellation', actions: ['propose', 'draw'] },
          { target: 'cancelled', actions: ['recordCancellation', 'draw'] },
        ],
        replace: [
          playersAndModerators,
          refuseIf('areSubstitutesOff', 'optionOff'),
          refuseIf('isPlayerWithoutVotes', 'noAccess'),
          aNamedPlayer,
          refuseIf('isSubstituteInGame', 'alreadyPlaying'),
          refuseIf('isSubstituteSuspended', 'substituteSuspended'),
          refuseIf('isVoting', 'voteUnderWay'),
          aFewVotesADay,
          { guard: 'needsVote', target: '.voting.onSubstitution', actions: ['propose', 'draw'] },
          { target: '.voting.inviting', actions: ['invite', 'draw'] },
        ],
        requestRedraft: [
          refuseIf('isNotSeated', 'notSeated'),
          refuseIf('areRedraftsOff', 'optionOff'),
          refuseIf('hasNoDraft', 'noDraft'),
          { guard: 'isLastToAsk', actions: ['adoptStandingBans', 'redraft', 'draw'] },
          { guard: 'hasAskedForRedraft' },
          { actions: ['askForRedraft', 'draw'] },
        ],
        touch: [playersAndModerators, {}],
      },
    },

    finished: {
      description: 'It has a result, which a moderator can correct for as long as the league lasts.',
      tags: 'finished',
      entry: ['showStandings', 'releaseWaitingPlayers'],
      initial: 'counted',
      states: {
        counted: {
          description: 'The result counts in statistics and, in FFA, in ratings.',
          on: {
            void: [
              ...aModeratorWithReason,
              { target: 'void', actions: [noteCorrection('voided'), 'draw', 'redrawRatings'] },
            ],
            restore: [...aModeratorWithReason, refuse('notVoid')],
          },
        },
        void: {
          description: 'The result counts nowhere, until a moderator restores it.',
          tags: 'void',
          on: {
            restore: [
              ...aModeratorWithReason,
              { target: 'counted', actions: [noteCorrection('restored'), 'draw', 'redrawRatings'] },
            ],
            void: [...aModeratorWithReason, refuse('alreadyVoid')],
          },
        },
      },
      on: {
        amend: [
          ...aModeratorWithReason,
          ...aValidResult,
          refuseIf('amendsNonPlayer', 'notAPlayer'),
          refuseIf('amendsToUnknownNation', 'unknownNation'),
          refuseIf('amendsToTakenNation', 'nationTaken'),
          refuseIf('changesNothing', 'nothingToAmend'),
          { actions: ['amend', 'draw', 'redrawRatings'] },
        ],
        substitute: [
          ...aModeratorWithReason,
          aNamedPlayer,
          refuseIf('isSubstituteSeated', 'alreadyPlaying'),
          { actions: ['substitute', 'draw', 'redrawRatings'] },
        ],
        reopen,
        ...onSavesAfterFinish,
      },
    },

    cancelled: {
      description: 'It was broken off after its start. It keeps its number, and counts nowhere.',
      tags: 'cancelled',
      on: { reopen },
      entry: 'releaseWaitingPlayers',
    },

    dissolved: {
      description: 'The gathering ended without a start. Its card is removed, and it takes no number.',
      type: 'final',
      entry: 'removePosts',
    },

    withdrawn: {
      description: 'The import that brought it was taken back, and nothing of it is left.',
      type: 'final',
      entry: 'forget',
    },
  },

  on: {
    refresh: [playersAndModerators, refuseIf('hasNoThread', 'noThread'), { actions: 'draw' }],
    redraw: { actions: 'draw' },
    import: [
      { guard: 'isCancelledRecord', target: '.cancelled', actions: ['adoptRecord', 'draw'] },
      { guard: 'isVoidRecord', target: '.finished.void', actions: ['adoptRecord', 'draw'] },
      { target: '.finished', actions: ['adoptRecord', 'draw'] },
    ],
    undoImport: [
      { guard: 'outlivesImport' },
      { guard: 'replacedNothing', target: '.withdrawn' },
      { guard: 'replacedCancelled', target: '.cancelled', actions: ['restoreReplaced', 'draw'] },
      { guard: 'replacedVoid', target: '.finished.void', actions: ['restoreReplaced', 'draw'] },
      { target: '.finished', actions: ['restoreReplaced', 'draw'] },
    ],
    ...onSavesAtAnyTime,
    replacePlayer: [
      { guard: 'erasesItsPlayer', actions: ['dropSaves', 'replacePlayer'] },
      ON_REPLACE_PLAYER,
      {},
    ],
    seasonUndone: [{ guard: 'startedInThatSeason', actions: 'moveToSeasonBefore' }, {}],
    // What the present state has no rule for.
    agree: refuse('voteOver'),
    object: refuse('voteOver'),
    reopen: refuse('notEnded'),
    amend: refuse('notFinished'),
    void: refuse('notFinished'),
    restore: refuse('notFinished'),
    substitute: refuse('notFinished'),
    '*': [
      refuseIf('hasNotStarted', 'notStarted'),
      refuseIf('hasEnded', 'alreadyEnded'),
      refuse('alreadyStarted'),
    ],
  },
});
