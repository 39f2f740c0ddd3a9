/** How a form becomes an event, and a refusal an answer. */
import { createHash } from 'node:crypto';
import type { Refusal } from '../../../../machines/civ/protocol.ts';
import type { Caller } from '../../../../machines/civ/rules/authority.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import type { Origin } from '../../../runtime/world.ts';
import { refusalText } from '../locales/refusals.ts';
import { gameText } from '../locales/site/game.ts';
import type { Form } from './game/form.ts';

export interface Failure {
  status: 403 | 413 | 422 | 503;
  /** For programs; `message` is for people. */
  reason: string;
  message: string;
}

const FORBIDDEN: readonly Refusal['reason'][] = ['noAccess', 'notSeated', 'notYourSave'];

export function failureOf(locale: Locale, refusal: Refusal): Failure {
  const { reason } = refusal;
  // Discord's words for this one speak of a card that is gone, while here the game is in plain sight.
  const message = reason === 'alreadyEnded' ? gameText[locale](reason) : refusalText(locale, refusal);
  return { status: FORBIDDEN.includes(reason) ? 403 : 422, reason, message };
}

/** A form sent twice counts once. Changed and sent again, as after the back button, it is a new request. */
export function originOf({ field }: Form, subject: string, event: { by: Caller }): Origin {
  const request = JSON.stringify([field('nonce'), subject, event]);
  const id = field('nonce') ? `site:${createHash('sha256').update(request).digest('base64url')}` : undefined;
  return { cause: causeOf(event.by), id };
}

export function causeOf({ name }: Caller): string {
  return `site: ${name}`;
}

/** -1, which no rule accepts, for anything but digits. */
export function whole(text: string): number {
  return /^\d{1,9}$/.test(text) ? Number(text) : -1;
}
