import { createHash, randomBytes } from 'node:crypto';
import type { Backend } from '../../../../runtime/backend.ts';
import { parseStored } from '../../../../runtime/stored-json.ts';

export const SESSION_SECONDS = 30 * 86_400;
/** Logging in on one more device ends the oldest session. */
export const MAX_SESSIONS_PER_USER = 10;

/** Who Discord says that someone is. */
export interface Identity {
  userId: string;
  name: string;
  /** From a verified Steam connection. */
  steamId?: string;
}

export interface Session extends Identity {
  csrfToken: string;
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Logins, shared by every web process. Redis holds only a digest of each token, so its files log nobody in. */
export class Sessions {
  readonly #redis: Backend['redis'];
  readonly #namespace: string;

  constructor({ redis, namespace }: Backend) {
    this.#redis = redis;
    this.#namespace = namespace;
  }

  /** Gives the token for the visitor's cookie. */
  async open(identity: Identity): Promise<string> {
    const token = randomToken();
    const session: Session = { ...identity, csrfToken: randomToken() };
    await this.#redis.set(this.#keyOf(token), JSON.stringify(session), 'EX', SESSION_SECONDS);
    await this.#enrol(identity.userId, this.#keyOf(token));
    return token;
  }

  async find(token: string): Promise<Session | undefined> {
    const stored = await this.#redis.get(this.#keyOf(token));
    return stored ? (parseStored(stored, 'A login') as Session) : undefined;
  }

  async close(token: string): Promise<void> {
    const session = await this.find(token);
    if (!session) return;
    await this.#redis.del(this.#keyOf(token));
    await this.#redis.lrem(this.#rosterOf(session.userId), 0, this.#keyOf(token));
  }

  async closeAll(userId: string): Promise<void> {
    const roster = this.#rosterOf(userId);
    for (const key of [...(await this.#redis.lrange(roster, 0, -1)), roster]) await this.#redis.del(key);
  }

  async #enrol(userId: string, key: string): Promise<void> {
    const roster = this.#rosterOf(userId);
    const count = await this.#redis.lpush(roster, key);
    await this.#redis.expire(roster, SESSION_SECONDS);
    const oldest = count > MAX_SESSIONS_PER_USER && (await this.#redis.rpop(roster));
    if (oldest) await this.#redis.del(oldest);
  }

  #keyOf(token: string): string {
    return `${this.#namespace}:session:${createHash('sha256').update(token).digest('base64url')}`;
  }

  #rosterOf(userId: string): string {
    return `${this.#namespace}:sessions:${userId}`;
  }
}
