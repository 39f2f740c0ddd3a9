/** Who is in the channel. It may be 100,000 people, so it keeps nicks and accounts and nothing else. */
export class Roster {
  readonly #fold: (nick: string) => string;
  readonly #spellings = new Map<string, string>();
  readonly #accounts = new Map<string, string>();

  constructor(fold: (nick: string) => string) {
    this.#fold = fold;
  }

  has(nick: string): boolean {
    return this.#spellings.has(this.#fold(nick));
  }

  /** A KICK names its target as the kicker typed it. */
  spellingOf(nick: string): string | undefined {
    return this.#spellings.get(this.#fold(nick));
  }

  accountOf(nick: string): string | undefined {
    return this.#accounts.get(nick);
  }

  add(nick: string): void {
    this.#spellings.set(this.#fold(nick), nick);
  }

  setAccount(nick: string, account: string | false | undefined): void {
    if (account && this.has(nick)) this.#accounts.set(nick, account);
    else this.#accounts.delete(nick);
  }

  /** Whether the nick was there. */
  remove(nick: string): boolean {
    this.#accounts.delete(nick);
    return this.#spellings.delete(this.#fold(nick));
  }

  rename(nick: string, newNick: string): boolean {
    const account = this.accountOf(nick);
    if (!this.remove(nick)) return false;
    this.add(newNick);
    this.setAccount(newNick, account);
    return true;
  }

  clear(): void {
    this.#spellings.clear();
    this.#accounts.clear();
  }
}
