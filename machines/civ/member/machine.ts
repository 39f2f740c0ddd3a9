/** Someone who has played on a server. Their rating is not here: it follows from the games. */
import { setup } from 'xstate';
import type { Received } from '../events.ts';
import { refuse, refuseIf } from '../refusals.ts';
import { importActions, importGuards } from './imports.ts';
import { newMember, profileActions, profileGuards } from './profile.ts';
import { suspensionActions, suspensionGuards, termMs } from './suspension.ts';
import type { MemberContext, MemberEvent } from './types.ts';

const moderatorsOnly = refuseIf('isNotModerator', 'noAccess');

export const memberMachine = setup({
  types: {} as {
    context: MemberContext;
    events: Received<MemberEvent>;
    input: { id: string };
    tags: 'hasLeft';
  },
  guards: { ...profileGuards, ...suspensionGuards, ...importGuards },
  actions: { ...profileActions, ...suspensionActions, ...importActions },
  delays: { term: termMs },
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
            present: { description: 'They are on the server.', on: { left: 'departed' } },
            departed: {
              description: 'They have left the server. Only the current leaderboard skips them.',
              tags: 'hasLeft',
            },
          },
          on: { seen: { target: '.present', actions: 'takeName' } },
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
              moderatorsOnly,
              refuseIf('areDaysOutOfRange', 'badDays'),
              refuseIf('lacksReason', 'badReason'),
              { target: '.suspended', actions: ['suspend', 'leaveGatherings'] },
            ],
          },
        },
      },
      on: {
        enrolled: { actions: 'enrol' },
        linkSteam: [
          refuseIf('isSomeoneElse', 'noAccess'),
          refuseIf('isNoSteamId', 'badSteamId'),
          { actions: 'linkSteam' },
        ],
        import: { actions: 'adoptRecord' },
        undoImport: [
          { guard: 'outlivesImport' },
          { guard: 'isKnownOnlyFromImport', target: 'withdrawn' },
          { actions: 'restoreReplaced' },
        ],
      },
    },

    withdrawn: {
      description: 'They were known only from an import that was taken back, and nothing of them is left.',
      type: 'final',
      entry: 'forget',
    },
  },
});
