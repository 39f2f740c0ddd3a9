import type { Identity } from './identity.ts';

const CYCLE_MESSAGE = /^(Changing (host|hosts|hostname|ident)|Registered)$/i;
/** The server sends both lines together. */
const REJOIN_WITHIN_MS = 200;

/** A server without CHGHOST shows a new host as a QUIT and then a JOIN, which should cost nothing. */
export class HostCycles {
  #pending: { who: Identity; quit: () => void; timer: NodeJS.Timeout } | undefined;

  /** Runs `quit` now, or in a moment if no JOIN has explained it away. */
  onQuit(who: Identity, message: string, quit: () => void): void {
    this.settle();
    if (!CYCLE_MESSAGE.test(message)) return quit();
    this.#pending = { who, quit, timer: setTimeout(() => this.settle(), REJOIN_WITHIN_MS) };
  }

  /** Whether this JOIN only completes a change of host. */
  onJoin({ nick, user, host }: Identity): boolean {
    const before = this.#pending?.who;
    const isCycle = before?.nick === nick && (before.host !== host || before.user !== user);
    if (isCycle) this.#take();
    else this.settle();
    return isCycle;
  }

  settle(): void {
    this.#take()?.();
  }

  #take(): (() => void) | undefined {
    const pending = this.#pending;
    this.#pending = undefined;
    clearTimeout(pending?.timer);
    return pending?.quit;
  }
}
