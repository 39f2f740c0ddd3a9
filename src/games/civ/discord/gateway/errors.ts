/** The ways that an exchange ends early. They are thrown, so that a handler reads as its happy path. */
import type { Refusal } from '../../../../../machines/civ/protocol.ts';

/** An actor said no. `menuClosed` is the edge's own word for a menu whose actor is gone. */
export class Refused extends Error {
  readonly refusal: Refusal | { reason: 'menuClosed' };

  constructor(refusal: Refused['refusal']) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

/** The request could not be put to any actor. The message tells the caller why. */
export class BadRequest extends Error {}

/** Another exchange has already carried out this request. */
export class DuplicateRequest extends Error {}
