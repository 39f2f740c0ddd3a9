/** A Discord server: its settings, its seasons, the numbering of its games and its leaderboard. */
import { setup } from 'xstate';
import type { Received } from '../events.ts';
import { moderatorsOnly, refuse, refuseIf } from '../refusals.ts';
import { LEADERBOARD_INTERVAL_MS } from '../rules/limits.ts';
import { importActions, importGuards } from './imports.ts';
import { optionActions, optionGuards } from './options.ts';
import { recordGame, recordingActions, recordingGuards } from './recording.ts';
import { rematchActions, rematchGuards } from './rematch.ts';
import { guildActions, guildGuards, newSeason } from './rules.ts';
import { seasonActions, seasonGuards } from './seasons.ts';
import { NO_OPTIONS, type GuildContext, type GuildEvent } from './types.ts';

export const NEW_GUILD: GuildContext = {
  settings: null,
  options: NO_OPTIONS,
  seasons: [newSeason(1)],
  lastNumber: 0,
  leaderboard: null,
};

const administratorsOnly = refuseIf('isNotAdministrator', 'noAccess');
const whileMenusRemain = refuseIf('hasTooManyMenus', 'tooManyMenus');
const validSettings = [
  administratorsOnly,
  refuseIf('isUnknownTimeZone', 'badTimeZone'),
  refuseIf('hasBadLink', 'badLink'),
] as const;
const aFreeName = [
  refuseIf('isNameTooLong', 'badSeasonName'),
  refuseIf('isNameTaken', 'seasonNameTaken'),
] as const;
const aNextSeason = [refuseIf('isLastPossibleSeason', 'tooManySeasons'), ...aFreeName] as const;
const stillTheSameSeason = refuseIf('hasSeasonChanged', 'seasonChanged');

export const guildMachine = setup({
  types: {} as { context: GuildContext; events: Received<GuildEvent>; input: { id: string } },
  guards: {
    ...guildGuards,
    ...seasonGuards,
    ...optionGuards,
    ...rematchGuards,
    ...recordingGuards,
    ...importGuards,
  },
  actions: {
    ...guildActions,
    ...seasonActions,
    ...optionActions,
    ...rematchActions,
    ...recordingActions,
    ...importActions,
  },
  delays: { anHour: LEADERBOARD_INTERVAL_MS },
}).createMachine({
  id: 'guild',
  context: NEW_GUILD,
  initial: 'new',
  states: {
    new: {
      description: 'No administrator has set the server up. History can already be imported and looked at.',
      on: {
        setup: [...validSettings, { target: 'open', actions: 'applySettings' }],
        setOptions: refuse('notSetUp'),
        toggleStandingBan: refuse('notSetUp'),
        setRole: refuse('notSetUp'),
        requestPanel: refuse('notSetUp'),
        createGame: refuse('notSetUp'),
        recordGame: refuse('notSetUp'),
        placeLeaderboard: refuse('notSetUp'),
        removeLeaderboard: refuse('notSetUp'),
      },
    },

    open: {
      description: 'The server is set up, and its members can open gatherings.',
      initial: 'withoutLeaderboard',
      states: {
        withoutLeaderboard: { description: 'The leaderboard is shown only to whoever asks for it.' },
        withLeaderboard: {
          description: 'The leaderboard stands in a channel, and is drawn again every hour.',
          entry: 'drawLeaderboard',
          after: { anHour: { target: 'withLeaderboard', reenter: true } },
        },
      },
      on: {
        setup: [
          ...validSettings,
          refuseIf('namesEarnedRole', 'roleIsEarned'),
          { actions: ['applySettings', 'drawLeaderboard'] },
        ],
        setOptions: [
          administratorsOnly,
          refuseIf('isReadyTimeOutOfRange', 'badReadyTime'),
          { actions: ['setOptions', 'updateGatherings'] },
        ],
        toggleStandingBan: [
          administratorsOnly,
          refuseIf('isUnknownNation', 'unknownNation'),
          { guard: 'isStandingBan', actions: ['liftStandingBan', 'updateGatherings'] },
          refuseIf('hasUsedAllStandingBans', 'tooManyStandingBans'),
          { actions: ['addStandingBan', 'updateGatherings'] },
        ],
        setRole: [
          administratorsOnly,
          refuseIf('isModeratorOrNotifyRole', 'roleNotEarnable'),
          { actions: ['setRole', 'deliverRoles'] },
        ],
        rolesRemain: { actions: 'deliverRoles' },
        requestPanel: [moderatorsOnly, {}],
        createGame: [
          { guard: 'isSuspended', actions: 'refuseAsSuspended' },
          refuseIf('isOutsidersRematch', 'noAccess'),
          refuseIf('isRetiredModeOrType', 'notPlayable'),
          refuseIf('hasTooManyOwnGatherings', 'tooManyOwnGatherings'),
          refuseIf('hasTooManyGatherings', 'tooManyGatherings'),
          { guard: 'hasCalledTooManyRematches', actions: 'refuseAsTooManyRematches' },
          { guard: 'isRematch', actions: ['createGame', 'callSamePlayers'] },
          { actions: 'createGame' },
        ],
        recordGame,
        numberTaken: { actions: 'takeNumber' },
        placeLeaderboard: [moderatorsOnly, { target: '.withLeaderboard', actions: 'placeLeaderboard' }],
        removeLeaderboard: [moderatorsOnly, { target: '.withoutLeaderboard', actions: 'removeLeaderboard' }],
      },
    },
  },

  on: {
    proposeSeason: [moderatorsOnly, ...aNextSeason, { actions: 'askToConfirm' }],
    startSeason: [
      moderatorsOnly,
      stillTheSameSeason,
      ...aNextSeason,
      { actions: ['startSeason', 'showStandings'] },
    ],
    undoSeason: [
      moderatorsOnly,
      stillTheSameSeason,
      refuseIf('isFirstSeason', 'firstSeason'),
      { guard: 'wouldChangeRatingsUnasked', actions: 'askToConfirm' },
      { actions: ['undoSeason', 'redrawRatings'] },
    ],
    nameSeason: [
      moderatorsOnly,
      refuseIf('isUnknownSeason', 'unknownSeason'),
      ...aFreeName,
      { actions: ['nameSeason', 'drawLeaderboard'] },
    ],
    configureSeason: [
      moderatorsOnly,
      refuseIf('isUnknownSeason', 'unknownSeason'),
      { actions: ['configureSeason', 'redrawRatings'] },
    ],
    ratingsChanged: { actions: 'redrawRatings' },
    openStats: [whileMenusRemain, { actions: 'openStats' }],
    openPlayerList: [whileMenusRemain, { actions: 'openPlayerList' }],
    requestSheet: [moderatorsOnly, {}],
    requestRecord: [moderatorsOnly, {}],
    beginImport: { actions: 'reserveNumbers' },
    importMembers: { actions: 'importMembers' },
    importGames: { actions: 'importGames' },
    undoImported: [refuseIf('isNotLastImport', 'noImport'), { actions: 'undoImported' }],
    endUndo: [refuseIf('isNotLastImport', 'noImport'), { actions: ['releaseNumbers', 'redrawRatings'] }],
  },
});
