/** What a player or an admin can change about a character. */
import { assertEvent } from 'xstate';
import { whoIs } from '../character.ts';
import { LINK_CODE_MINUTES } from '../rules/seats.ts';
import { notifySeat } from './notices.ts';
import { replacementOf } from './replacement.ts';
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
    notifySeat(args, { type: 'passwordChanged' });
    return { secret: args.event.secret };
  }),

  resetPassword: act(({ event }) => {
    assertEvent(event, 'passwordReset');
    return { secret: event.secret };
  }),

  /** Real minutes, however fast the realm runs. */
  setLinkCode: act((args) => {
    assertEvent(args.event, 'newLinkCode');
    const { secret, wallMs } = args.event;
    notifySeat(args, { type: 'linkCodeSet' });
    return { link: { secret, untilWallMs: wallMs + LINK_CODE_MINUTES * 60_000 } };
  }),

  spendLinkCode: act(() => ({ link: undefined })),

  changeLocale: act((args) => {
    assertEvent(args.event, 'setLocale');
    const { locale } = args.event;
    notifySeat({ ...args, context: { ...args.context, locale } }, { type: 'localeChanged' });
    return { locale };
  }),

  amend: act(({ event }) => {
    assertEvent(event, 'amend');
    return event.changes;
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
    return { ...blank, ...replacementOf(context, event.character, event.nowMs), secret: event.secret };
  }),

  forget: act(({ effects }) => effects.forget()),
};
