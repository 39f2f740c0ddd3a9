import type { App } from '../../platform/app.ts';
import { within } from '../../runtime/patience.ts';

export const SESSION_SECONDS = 7 * 86_400;
const PATIENCE_MS = 1000;
const MAX_REMEMBERED = 1000;

/**
 * Operators' sign-ins, in Redis, so that signing out ends one in every process. An operator needs the console most
 * when Redis is in trouble, so a process also honours those that it last saw open, or could not store.
 */
export class Sessions {
  readonly #app: App;
  readonly #known = new Map<string, { untilMs: number; isStored: boolean }>();

  constructor(app: App) {
    this.#app = app;
  }

  async open(id: string): Promise<void> {
    const untilMs = this.#app.now() + SESSION_SECONDS * 1000;
    const session = this.#remember(id, untilMs, false);
    const storing = this.#app.redis.set(this.#keyOf(id), untilMs, 'EX', SESSION_SECONDS);
    // It may be stored long after the wait is over.
    await within(
      PATIENCE_MS,
      storing.then(() => (session.isStored = true)),
    ).catch(() => {});
  }

  async isOpen(id: string): Promise<boolean> {
    if (this.#known.get(id)?.isStored !== false) await this.#refresh(id).catch(() => {});
    return this.#app.now() < (this.#known.get(id)?.untilMs ?? 0);
  }

  /** Throws if Redis has not confirmed it, since other processes may then go on honouring it. */
  async close(id: string): Promise<void> {
    await within(PATIENCE_MS, this.#app.redis.del(this.#keyOf(id)));
    this.#known.delete(id);
  }

  async #refresh(id: string): Promise<void> {
    const untilMs = await within(PATIENCE_MS, this.#app.redis.get(this.#keyOf(id)));
    this.#known.delete(id);
    if (untilMs) this.#remember(id, Number(untilMs), true);
  }

  #remember(id: string, untilMs: number, isStored: boolean): { isStored: boolean } {
    const session = { untilMs, isStored };
    const [oldest = ''] = this.#known.set(id, session).keys();
    if (this.#known.size > MAX_REMEMBERED) this.#known.delete(oldest);
    return session;
  }

  #keyOf(id: string): string {
    return `${this.#app.namespace}:ops-session:${id}`;
  }
}
