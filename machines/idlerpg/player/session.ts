/** Coming and going. */
import { assertEvent } from 'xstate';
import { whoIs, type Character } from '../character.ts';
import type { Departure, Refusal } from '../facts.ts';
import { QUEST } from '../protocol.ts';
import { secondsLeft, start, stop } from '../rules/clock.ts';
import type { Identity } from '../rules/identity.ts';
import { addressOf, notify } from './notices.ts';
import { act, type PlayerActionArgs } from './types.ts';

function beginSession(
  args: PlayerActionArgs,
  identity: Identity,
  how: 'password' | 'recognised' | 'splitHealed',
): void {
  const { context, event, effects } = args;
  const left = secondsLeft(context.clock, event.nowMs);
  effects.tell({ type: 'sessionBegan', how, secondsLeft: left, ...addressOf(context, identity.nick) });
  if (context.loginMs !== undefined) return;
  effects.announce({
    type: 'loggedIn',
    who: whoIs(context),
    class: context.class,
    level: context.level,
    secondsLeft: left,
  });
}

/** Only a password may attach a services account, or whoever shares a host could attach their own. */
function asKnown({ identity }: Character, visitor: Identity): Identity {
  return { ...visitor, account: identity?.account };
}

export const sessionActions = {
  refuse: act(({ effects }, { reason }: { reason: Refusal }) => effects.tell({ type: 'refused', reason })),

  logInByPassword: act((args) => {
    const { event } = args;
    assertEvent(event, 'login');
    beginSession(args, event.identity, 'password');
    return { identity: event.identity, provenIn: event.view.connection };
  }),

  logInWithoutPassword: act((args, { how }: { how: 'recognised' | 'splitHealed' }) => {
    const { context, event } = args;
    assertEvent(event, 'joined');
    beginSession(args, event.identity, how);
    return { identity: asKnown(context, event.identity) };
  }),

  startClock: act(({ context, event }) => ({
    clock: start(context.clock, event.nowMs),
    loginMs: context.loginMs ?? event.nowMs,
    seenWallMs: event.wallMs,
  })),

  stopClock: act(({ context, event }) => ({
    clock: stop(context.clock, event.nowMs),
    provenIn: undefined,
    seenWallMs: event.wallMs,
  })),

  tellSessionEnded: act((args, { why }: { why: Departure }) => notify(args, { type: 'sessionEnded', why })),

  /** After a penalty the quest has already failed, and takes no notice of this. */
  endLogin: act(({ context, event, effects }) => {
    if (context.loginMs === undefined) return undefined;
    if (event.view.isQuesting(context.id)) effects.send(QUEST, { type: 'lost', who: whoIs(context) });
    return { loginMs: undefined };
  }),

  followIdentity: act(({ context, event }) => {
    assertEvent(event, ['renamed', 'rehosted', 'joined']);
    if (!context.identity) return undefined;
    if (event.type === 'joined') return { identity: asKnown(context, event.identity), provenIn: undefined };
    const change = event.type === 'renamed' ? { nick: event.nick } : { user: event.user, host: event.host };
    return { identity: { ...context.identity, ...change } };
  }),
};
