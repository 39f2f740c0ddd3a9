const MAX_ADDRESSEES = 2000;

/** Whom a private line is for. By the time that it is sent, they may have another nick, or none. */
export interface Addressee {
  nick: string | undefined;
}

/** Follows those whom the bot has lately had to do with, so that a nick's next owner gets none of their lines. */
export class Directory {
  /** The longest unused comes first. */
  readonly #byNick = new Map<string, Addressee>();

  /** Whoever has the nick now. */
  find(nick: string): Addressee {
    const addressee = this.#take(nick) ?? { nick };
    this.#byNick.set(nick, addressee);
    const [stalest = nick] = this.#byNick.keys();
    if (this.#byNick.size > MAX_ADDRESSEES) this.#byNick.delete(stalest);
    return addressee;
  }

  rename(nick: string, newNick: string): void {
    const addressee = this.#take(nick);
    // Someone outside the channel may have left the new nick unseen.
    this.forget(newNick);
    if (!addressee) return;
    addressee.nick = newNick;
    this.#byNick.set(newNick, addressee);
  }

  forget(nick: string): void {
    const addressee = this.#take(nick);
    if (addressee) addressee.nick = undefined;
  }

  #take(nick: string): Addressee | undefined {
    const addressee = this.#byNick.get(nick);
    this.#byNick.delete(nick);
    return addressee;
  }
}
