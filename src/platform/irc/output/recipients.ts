const MAX_RECIPIENTS = 2000;

/** Whom a private line is for. By the time that it is sent, they may have another nick, or none. */
export interface Recipient {
  nick: string | undefined;
}

/** Follows those whom the bot has lately had to do with, so that a nick's next owner gets none of their lines. */
export class Recipients {
  /** The longest unused comes first. */
  readonly #byNick = new Map<string, Recipient>();

  /** Whoever has the nick now. */
  find(nick: string): Recipient {
    const recipient = this.#take(nick) ?? { nick };
    this.#byNick.set(nick, recipient);
    const [stalest = nick] = this.#byNick.keys();
    if (this.#byNick.size > MAX_RECIPIENTS) this.#byNick.delete(stalest);
    return recipient;
  }

  rename(nick: string, newNick: string): void {
    const recipient = this.#take(nick);
    // Someone outside the channel may have left the new nick unseen.
    this.forget(newNick);
    if (!recipient) return;
    recipient.nick = newNick;
    this.#byNick.set(newNick, recipient);
  }

  forget(nick: string): void {
    const recipient = this.#take(nick);
    if (recipient) recipient.nick = undefined;
  }

  #take(nick: string): Recipient | undefined {
    const recipient = this.#byNick.get(nick);
    this.#byNick.delete(nick);
    return recipient;
  }
}
