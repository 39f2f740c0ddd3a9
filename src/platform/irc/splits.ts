/** `hub.example.net leaf.example.net`, or `*.net *.split` where a network hides its servers. */
const SPLIT_MESSAGE = /^[\w*-]+(\.[\w*-]+)+ [\w*-]+(\.[\w*-]+)+$/;
const SURVEY_EVERY_MS = 60_000;
const ANSWER_TIMEOUT_MS = 10_000;
/** How long after it was last seen a missing server explains a quit. */
const MISSED_FOR_MS = 2 * SURVEY_EVERY_MS;

/**
 * Tells a netsplit from a quit that is typed to look like one. Most servers mark a typed message with
 * quotes or a prefix. InspIRCd need not, so there a split is believed only if LINKS has lost a server.
 */
export class Splits {
  readonly #askForLinks: () => void;
  readonly #lastSeenMs = new Map<string, number>();
  #surveys: NodeJS.Timeout | undefined;
  #check: { verdict: Promise<boolean>; close(isSplit: boolean): void } | undefined;

  constructor(askForLinks: () => void) {
    this.#askForLinks = askForLinks;
  }

  start(serverSoftware: string): void {
    if (this.#surveys || !/inspircd/i.test(serverSoftware)) return;
    this.#surveys = setInterval(this.#askForLinks, SURVEY_EVERY_MS);
    this.#askForLinks();
  }

  isSplit(quitMessage: string): boolean | Promise<boolean> {
    if (!SPLIT_MESSAGE.test(quitMessage)) return false;
    // Where LINKS is hidden, players have the benefit of the doubt.
    if (this.#lastSeenMs.size === 0) return true;
    return this.#check?.verdict ?? this.#startCheck();
  }

  onLinks(servers: string[]): void {
    const nowMs = performance.now();
    for (const server of servers) this.#lastSeenMs.set(server, nowMs);
    for (const [server, seenMs] of this.#lastSeenMs) {
      if (nowMs - seenMs > MISSED_FOR_MS) this.#lastSeenMs.delete(server);
    }
    this.#check?.close(this.#lastSeenMs.size > new Set(servers).size);
  }

  stop(): void {
    clearInterval(this.#surveys);
    this.#check?.close(true);
  }

  #startCheck(): Promise<boolean> {
    let settle: (isSplit: boolean) => void;
    const verdict = new Promise<boolean>((resolve) => (settle = resolve));
    const close = (isSplit: boolean): void => {
      clearTimeout(timer);
      this.#check = undefined;
      settle(isSplit);
    };
    const timer = setTimeout(close, ANSWER_TIMEOUT_MS, true);
    this.#check = { verdict, close };
    this.#askForLinks();
    return verdict;
  }
}
