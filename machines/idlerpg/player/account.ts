/** What a player or an admin can change about a character. */
import { assertEvent } from 'xstate';
import { whoIs } from '../character.ts';
import { notify } from './notices.ts';
import { act } from './types.ts';
import { moveClock } from './wait.ts';

export const accountActions = {
  align: act(({ context, event, effects }) => {
    assertEvent(event, 'align');
    if (event.alignment === context.alignment) return undefined;
    effects.announce({ type: 'aligned', who: whoIs(context), alignment: event.alignment });
    return { alignment: event.alignment };
  }),

  changeClass: act(({ event }) => {
    assertEvent(event, 'newClass');
    return { class: event.class };
  }),

  recordPast: act(({ event, effects }) => {
    assertEvent(event, 'importPast');
    effects.record('past', event.past);
  }),

  changePassword: act((args) => {
    assertEvent(args.event, 'newPassword');
    notify(args, { type: 'passwordChanged' });
    return { secret: args.event.secret };
  }),

  changeLocale: act((args) => {
    assertEvent(args.event, 'setLocale');
    const { locale } = args.event;
    notify({ ...args, context: { ...args.context, locale } }, { type: 'localeChanged' });
    return { locale };
  }),

  amend: act(({ event }) => {
    assertEvent(event, 'amend');
    return {
      ...event.changes,
      ...(event.secret !== undefined && { secret: event.secret, provenIn: undefined }),
    };
  }),

  applyPush: act((args) => {
    assertEvent(args.event, 'pushed');
    const { by, seconds } = args.event;
    const { clock, shift } = moveClock(args, 'push', -seconds, by);
    args.effects.announce({ type: 'pushed', by, ...shift });
    return { clock };
  }),

  replace: act(({ context, event }) => {
    assertEvent(event, 'replace');
    const blank = Object.fromEntries(Object.keys(context).map((field) => [field, undefined]));
    return { ...blank, ...event.character, secret: event.secret };
  }),

  forget: act(({ effects }) => effects.forget()),
};
