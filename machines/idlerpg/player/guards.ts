import { isRecognised } from '../rules/identity.ts';
import type { PlayerScene } from './scene.ts';

type Moment = Omit<PlayerScene, 'effects'>;

function isNickPlayingAnother({ context, event }: Moment): boolean {
  const playing = 'identity' in event ? event.view.byNick(event.identity.nick) : undefined;
  return playing !== undefined && playing.id !== context.id;
}

export const guards = {
  isClockRunning: ({ context }: Moment): boolean => context.clock.sinceMs !== undefined,

  isWrongPassword: ({ context, event }: Moment): boolean =>
    event.type === 'login' && event.secret !== context.secret,

  isNickPlayingAnother,

  isFromAnotherNick: ({ context, event }: Moment): boolean =>
    event.type === 'login' && event.identity.nick !== context.identity?.nick,

  isRecognised: (moment: Moment): boolean => {
    const { context, event } = moment;
    if (event.type !== 'joined' || !context.identity) return false;
    return isRecognised(context.identity, event.identity) && !isNickPlayingAnother(moment);
  },

  /** Such an admin may be anyone with the nick and host, who could otherwise set a password and log in with it. */
  isUnprovenAdmin: ({ context, event }: Moment): boolean =>
    context.admin === true && context.provenIn !== event.view.connection && !context.identity?.account,

  isCulprit: ({ context, event }: Moment): boolean =>
    event.type === 'questFailed' && event.culprit.id === context.id,

  quarterWon: ({ context, event }: Moment): boolean => event.view.warOutcome(context.id) === 'won',

  quarterLost: ({ context, event }: Moment): boolean => event.view.warOutcome(context.id) === 'lost',

  isLongUnseen: ({ context, event }: Moment): boolean =>
    event.type === 'deleteIfUnseen' && context.seenWallMs < event.sinceWallMs,
};
