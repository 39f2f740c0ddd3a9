/** What a player or an admin can change about a character. */
import { assertEvent } from 'xstate';
import { whoIs } from '../character.ts';
import { act, moveClock, notify } from './scene.ts';

export const accountActions = {
  align: act(({ context, event, effects }) => {
    assertEvent(event, 'align');
    if (event.alignment === context.alignment) return undefined;
    effects.announce({ type: 'aligned', who: whoIs(context), alignment: event.alignment });
    return { alignment: event.alignment };
  }),

  changePassword: act((scene) => {
    assertEvent(scene.event, 'newPassword');
    notify(scene, { type: 'passwordChanged' });
    return { secret: scene.event.secret };
  }),

  changeLocale: act((scene) => {
    assertEvent(scene.event, 'setLocale');
    const { locale } = scene.event;
    notify({ ...scene, context: { ...scene.context, locale } }, { type: 'localeChanged' });
    return { locale };
  }),

  amend: act(({ event }) => {
    assertEvent(event, 'amend');
    return {
      ...event.changes,
      ...(event.secret !== undefined && { secret: event.secret, provenIn: undefined }),
    };
  }),

  bePushed: act((scene) => {
    assertEvent(scene.event, 'pushed');
    const { by, seconds } = scene.event;
    const { clock, shift } = moveClock(scene, 'push', -seconds, by);
    scene.effects.announce({ type: 'pushed', by, ...shift });
    return { clock };
  }),

  replace: act(({ context, event }) => {
    assertEvent(event, 'replace');
    const blank = Object.fromEntries(Object.keys(context).map((field) => [field, undefined]));
    return { ...blank, ...event.character, secret: event.secret };
  }),

  forget: act(({ effects }) => effects.forget()),
};
