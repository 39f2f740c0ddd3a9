import { isRecognised } from '../rules/identity.ts';
import { isValidClass } from '../rules/names.ts';
import type { PlayerActionArgs } from './types.ts';

type GuardArgs = Omit<PlayerActionArgs, 'effects'>;

function isNickPlayingAnother({ context, event }: GuardArgs): boolean {
  const playing = 'identity' in event ? event.view.byNick(event.identity.nick) : undefined;
  return playing !== undefined && playing.id !== context.id;
}

export const guards = {
  isClockRunning: ({ context }: GuardArgs): boolean => context.clock.sinceMs !== undefined,

  isWrongPassword: ({ context, event }: GuardArgs): boolean =>
    event.type === 'login' && event.secret !== context.secret,

  isNickPlayingAnother,

  isFromAnotherNick: ({ context, event }: GuardArgs): boolean =>
    event.type === 'login' && event.identity.nick !== context.identity?.nick,

  isRecognised: (args: GuardArgs): boolean => {
    const { context, event } = args;
    if (event.type !== 'joined' || !context.identity) return false;
    return isRecognised(context.identity, event.identity) && !isNickPlayingAnother(args);
  },

  /** Such an admin may be anyone with the nick and host, who could otherwise set a password and log in with it. */
  isUnprovenAdmin: ({ context, event }: GuardArgs): boolean =>
    context.admin === true && context.provenIn !== event.view.connection && !context.identity?.account,

  isClassInvalid: ({ event }: GuardArgs): boolean => event.type === 'newClass' && !isValidClass(event.class),

  isCulprit: ({ context, event }: GuardArgs): boolean =>
    event.type === 'questFailed' && event.culprit.id === context.id,

  quarterWon: ({ context, event }: GuardArgs): boolean => event.view.warOutcome(context.id) === 'won',

  quarterLost: ({ context, event }: GuardArgs): boolean => event.view.warOutcome(context.id) === 'lost',

  isLongUnseen: ({ context, event }: GuardArgs): boolean =>
    event.type === 'deleteIfUnseen' && context.seenWallMs < event.sinceWallMs,
};
