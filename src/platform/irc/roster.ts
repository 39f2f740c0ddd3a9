/** Who is in the channel. It may be 100,000 people, so it keeps nicks, accounts and ranks and nothing else. */
export class Roster {
  readonly #fold: (nick: string) => string;
  readonly #spellings = new Map<string, string>();
  readonly #accounts = new Map<string, string>();
  readonly #ranks = new Map<string, string>();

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

  /** The letters of a member's modes, such as `ov` for an operator with voice. */
  ranksOf(nick: string): string {
    return this.#ranks.get(nick) ?? '';
  }

  /** Half-operators count, since they too may give voice. */
  isOperator(nick: string): boolean {
    return /[^v]/.test(this.ranksOf(nick));
  }

  setRanks(nick: string, ranks: string): void {
    if (ranks) this.#ranks.set(nick, ranks);
    else this.#ranks.delete(nick);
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
    this.#ranks.delete(nick);
    return this.#spellings.delete(this.#fold(nick));
  }

  rename(nick: string, newNick: string): boolean {
    const [account, ranks] = [this.accountOf(nick), this.ranksOf(nick)];
    if (!this.remove(nick)) return false;
    this.add(newNick);
    this.setAccount(newNick, account);
    this.setRanks(newNick, ranks);
    return true;
  }

  clear(): void {
    this.#spellings.clear();
    this.#accounts.clear();
    this.#ranks.clear();
  }
}
