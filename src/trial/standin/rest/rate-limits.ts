import { type State, trim } from '../model/state.ts';
import { type Call, usesInteractionToken } from './call.ts';

const MAX_WINDOWS = 10_000;

interface Limit {
  requests: number;
  periodMs: number;
}

const globalLimit: Limit = { requests: 50, periodMs: 1000 };
const messageLimit: Limit = { requests: 5, periodMs: 5000 };
const renameLimit: Limit = { requests: 2, periodMs: 10 * 60_000 };
const oldEditLimit: Limit = { requests: 3, periodMs: 20_000 };
const OLD_MESSAGE_MS = 60 * 60_000;
const EDIT_CAP = { code: 30046, message: 'Maximum number of edits to messages older than 1 hour reached.' };

export function tooManyRequests(
  retryAfterMs: number,
  { global = false, headers = {}, cause = {} } = {},
): Response {
  return Response.json(
    { message: 'You are being rate limited.', retry_after: retryAfterMs / 1000, global, ...cause },
    {
      status: 429,
      headers: {
        ...headers,
        'retry-after': String(retryAfterMs / 1000),
        'x-ratelimit-scope': global ? 'global' : 'user',
        ...(global && { 'x-ratelimit-global': 'true' }),
      },
    },
  );
}

function renamesChannel({ method, path, body }: Call): boolean {
  return method === 'PATCH' && /^\/channels\/\d+$/.test(path) && body instanceof Object && 'name' in body;
}

/** Discord does not publish its route limits; these are the ones that bots meet in practice. */
export class RateLimits {
  readonly #state: State;
  readonly #windows = new Map<string, { used: number; endsMs: number }>();

  constructor(state: State) {
    this.#state = state;
  }

  /** Answers 429 for a call over a limit. Otherwise lets it `proceed`, and adds its bucket's headers. */
  async apply(call: Call, proceed: () => Promise<Response>): Promise<Response> {
    if (usesInteractionToken(call)) return proceed();
    const overall = this.#spend('global', globalLimit);
    if (overall.remaining < 0) return tooManyRequests(overall.resetAfterMs, { global: true });
    // No header announces this limit, so a client learns of it only by running into it.
    const renames = renamesChannel(call) ? this.#spend(`rename ${call.path}`, renameLimit) : undefined;
    if (renames && renames.remaining < 0) return tooManyRequests(renames.resetAfterMs);

    const messages = /^\/channels\/\d+\/messages/.exec(call.path)?.[0];
    if (!messages || call.method === 'GET') return proceed();
    const oldEdits = this.#editsOldMessage(call) ? this.#spend(`old ${messages}`, oldEditLimit) : undefined;
    if (oldEdits && oldEdits.remaining < 0)
      return tooManyRequests(oldEdits.resetAfterMs, { cause: EDIT_CAP });
    const { remaining, resetAfterMs } = this.#spend(`${call.method} ${messages}`, messageLimit);
    const headers = {
      'x-ratelimit-bucket': `${call.method}-messages`,
      'x-ratelimit-limit': String(messageLimit.requests),
      'x-ratelimit-remaining': String(Math.max(0, remaining)),
      'x-ratelimit-reset-after': String(resetAfterMs / 1000),
    };
    if (remaining < 0) return tooManyRequests(resetAfterMs, { headers });
    const response = await proceed();
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    return response;
  }

  #editsOldMessage({ method, path }: Call): boolean {
    const [, , channelId = '', , messageId = ''] = path.split('/');
    const message = this.#state.records.channels.get(channelId)?.messages.get(messageId);
    return (
      method === 'PATCH' && message !== undefined && this.#state.now() - message.createdMs > OLD_MESSAGE_MS
    );
  }

  #spend(bucket: string, { requests, periodMs }: Limit): { remaining: number; resetAfterMs: number } {
    const nowMs = this.#state.now();
    let window = this.#windows.get(bucket);
    if (!window || window.endsMs <= nowMs) window = { used: 0, endsMs: nowMs + periodMs };
    this.#windows.set(bucket, window);
    trim(this.#windows, MAX_WINDOWS);
    return { remaining: requests - ++window.used, resetAfterMs: window.endsMs - nowMs };
  }
}
