import type { Locale } from '../../platform/wording/locale.ts';
import { clientWords } from '../locales/client.ts';

/** Discord's refusals: HTTP status, JSON error code and message. */
const refusals = {
  unauthorised: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  uploadTooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  cannotMessageUser: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  missingScope: [403, 50026, 'Missing required OAuth2 scope'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidForm: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  replyNeedsHistory: [403, 160002, 'Cannot reply without permission to read message history'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
} as const;

export type RefusalName = keyof typeof refusals;

export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: number;
  readonly body: { code: number; message: string; errors?: object };

  constructor(name: RefusalName, errors?: object) {
    const [status, code, message] = refusals[name];
    super(message);
    this.status = status;
    this.body = { code, message, errors };
  }
}

export function refuse(name: RefusalName): never {
  throw new Refusal(name);
}

/** Plain English will do for what only a test can run into. */
export type Reason = string | ((say: (typeof clientWords)[Locale]) => string);

/** Something that Discord's own client would not let a member do, or would show them as a failure. */
export class ClientError extends Error {
  override name = 'ClientError';
  reason: Reason = '';

  because(reason: Reason): this {
    this.reason = reason;
    this.message = typeof reason === 'string' ? reason : reason(clientWords.en);
    return this;
  }
}

export function prevent(reason: Reason): never {
  throw new ClientError().because(reason);
}
