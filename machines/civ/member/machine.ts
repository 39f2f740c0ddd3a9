/** Someone who has played on a server. Their rating is not here: it follows from the games. */
import { setup } from 'xstate';
import type { Received } from '../events.ts';
import { moderatorsOnly, refuse, refuseIf } from '../refusals.ts';
import { ON_REPLACE_PLAYER } from '../succession.ts';
import { ERASURE_WAIT_MS, erasureActions, erasureGuards } from './erasure.ts';
import { importActions, importGuards } from './imports.ts';
import { mergeActions, mergeGuards } from './merge.ts';
import { newMember, profileActions, profileGuards } from './profile.ts';
import { suspensionActions, suspensionGuards, termMs } from './suspension.ts';
import type { MemberContext, MemberEvent } from './types.ts';

const themselvesOnly = refuseIf('isSomeoneElse', 'noAccess');
const aValidSuspension = [
  moderatorsOnly,
  refuseIf('areDaysOutOfRange', 'badDays'),
  refuseIf('lacksReason', 'badReason'),
] as const;
const erase = { target: '#member.replaced', actions: 'anonymise' } as const;
const knownAgain = 'known.conduct.suspended';

export const memberMachine = setup({
  types: {} as {
    context: MemberContext;
    events: Received<MemberEvent>;
    input: { id: string };
    tags: 'hasLeft';
  },
  guards: { ...profileGuards, ...suspensionGuards, ...importGuards, ...mergeGuards, ...erasureGuards },
  actions: { ...profileActions, ...suspensionActions, ...importActions, ...mergeActions, ...erasureActions },
  delays: { term: termMs, thirtyDays: ERASURE_WAIT_MS },
}).createMachine({
  id: 'member',
  context: ({ input }) => newMember(input?.id),
  initial: 'known',
  states: {
    known: {
      description: 'The league keeps their name, and their games are theirs.',
      type: 'parallel',
      states: {
        presence: {
          description: 'Whether they are on the server.',
          initial: 'present',
          states: {
            present: {
              description: 'They are on the server.',
              on: { left: 'departed', seen: { actions: 'takeName' } },
            },
            departed: {
              description: 'They have left the server. Only the current leaderboard skips them.',
              tags: 'hasLeft',
              on: { seen: { target: 'present', actions: ['takeName', 'showStandings'] } },
            },
          },
        },

        conduct: {
          description: 'Whether they may join gatherings.',
          initial: 'free',
          states: {
            free: {
              description: 'They may open and join gatherings.',
              on: { pardon: [moderatorsOnly, refuse('notSuspended')] },
            },
            suspended: {
              description: 'They are kept out of gatherings until the term ends. Their games in play go on.',
              after: { term: { target: 'free', actions: 'endSuspension' } },
              on: {
                pardon: [moderatorsOnly, { target: 'free', actions: ['recordPardon', 'endSuspension'] }],
              },
            },
          },
          on: {
            // A second suspension takes the place of the first.
            suspend: [
              ...aValidSuspension,
              { target: '.suspended', actions: ['suspend', 'tellMember', 'leaveGatherings'] },
            ],
            inheritSuspension: {
              guard: 'outlastsOwn',
              target: '.suspended',
              actions: ['inheritSuspension', 'leaveGatherings'],
            },
          },
        },

        data: {
          description: 'Whether they have asked to be erased.',
          initial: 'kept',
          states: {
            kept: {
              description: 'Their data stays for as long as the league does.',
              on: {
                erase: [
                  themselvesOnly,
                  { guard: 'hasGamesInPlay', target: 'awaitingErasure', actions: 'leaveGatherings' },
                  erase,
                ],
                cancelErasure: [themselvesOnly, refuse('noErasure')],
                merge: [
                  moderatorsOnly,
                  refuseIf('isOwnHeir', 'mergeWithSelf'),
                  { guard: 'hasPlayedWithHeir', actions: 'refuseAsPlayedTogether' },
                  { guard: 'isConfirmed', target: '#member.replaced', actions: 'giveToHeir' },
                  { actions: 'askToConfirm' },
                ],
              },
            },
            awaitingErasure: {
              description: 'They will be erased when their games in play have ended, or after 30 days.',
              entry: ['setErasureDate', 'tellErasureDate'],
              after: { thirtyDays: erase },
              on: {
                gameEnded: [{ guard: 'hasGamesInPlay' }, erase],
                erase: [themselvesOnly, { actions: 'tellErasureDate' }],
                cancelErasure: [themselvesOnly, { target: 'kept', actions: 'clearErasureDate' }],
                merge: [moderatorsOnly, refuse('awaitsErasure')],
              },
            },
          },
        },
      },
      on: {
        enrolled: { actions: 'enrol' },
        calledRematch: { actions: 'countRematch' },
        linkSteam: [themselvesOnly, refuseIf('isNoSteamId', 'badSteamId'), { actions: 'linkSteam' }],
        inherit: { actions: 'inherit' },
        replacePlayer: ON_REPLACE_PLAYER,
        seasonUndone: { guard: 'signedUpInThatSeason', actions: 'moveToSeasonBefore' },
        import: { actions: 'adoptRecord' },
        undoImport: [
          { guard: 'outlivesImport' },
          { guard: 'isKnownOnlyFromImport', target: 'forgotten' },
          { actions: 'restoreReplaced' },
        ],
      },
    },

    replaced: {
      description: 'Their games have passed to an heir: another account, or an anonymous player.',
      always: [{ guard: 'isSuspended', target: 'barred' }, { target: 'forgotten' }],
    },

    barred: {
      description: 'Only their id is kept, until the suspension that outlives them runs out.',
      entry: ['keepOnlyTerm', 'forget'],
      after: { term: 'forgotten' },
      on: {
        pardon: [moderatorsOnly, { target: 'forgotten', actions: 'recordPardon' }],
        suspend: [...aValidSuspension, { target: 'barred', reenter: true, actions: 'suspend' }],
        // A merge leaves histories alone, and so do the presses that they have been refused since.
        erase: [themselvesOnly, { actions: ['anonymise', 'forget'] }],
        // A moderator has brought games of theirs in afresh.
        enrolled: { target: knownAgain, actions: 'enrol' },
        import: { target: knownAgain, actions: 'adoptRecord' },
        inherit: { target: knownAgain, actions: 'inherit' },
      },
    },

    forgotten: {
      description: 'They were erased, merged, or known only from an import that was taken back.',
      type: 'final',
      entry: 'forget',
    },
  },
});
