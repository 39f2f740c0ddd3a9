import type { Account } from './account.ts';
import type { ConnectionParts } from './parts.ts';

/** Stock Anope has only the first, and stock Atheme only the second. Each shrugs at the other. */
const EVICTIONS = ['RECOVER', 'GHOST'];
/** An answer to an eviction may run to several lines, in any language, and any of them may mean success. */
const TRIES_AFTER_EVICTION = 4;

/** Gets the bot its own nick back: by asking for it, and by having services remove whoever holds it. */
export class NickClaim {
  readonly #connection: ConnectionParts;
  readonly #account: Account;
  #mayEvict = false;
  #hasShownPassword = false;
  #triesLeft = 0;

  constructor(connection: ConnectionParts, account: Account) {
    this.#connection = connection;
    this.#account = account;
  }

  /** Allows one eviction, should the nick be refused. */
  renew(): void {
    this.#mayEvict = true;
    this.#ask();
  }

  onFreed(nick: string): void {
    const connection = this.#connection;
    if (connection.fold(nick) === connection.fold(connection.settings.nick)) this.#ask();
  }

  onRefused(): void {
    const { settings, queue } = this.#connection;
    const proof = this.#mayEvict ? this.#takeProof() : undefined;
    if (!proof) return;
    this.#mayEvict = false;
    this.#triesLeft = TRIES_AFTER_EVICTION;
    for (const command of EVICTIONS)
      queue.protocol([`PRIVMSG ${this.#account.service} :${command}`, settings.nick, ...proof].join(' '));
  }

  onServiceNotice(): void {
    if (this.#triesLeft-- > 0) this.#ask();
  }

  /** A login is proof enough. Without one the password is shown, but once, since wrong ones are counted. */
  #takeProof(): string[] | undefined {
    const { state } = this.#account;
    const { nickserv } = this.#connection.settings;
    if (state === 'loggedIn') return [];
    if (!nickserv || state === 'noService' || this.#hasShownPassword) return undefined;
    this.#hasShownPassword = true;
    return [nickserv.password];
  }

  #ask(): void {
    const { settings, queue } = this.#connection;
    if (!this.#connection.isMe(settings.nick)) queue.protocol(`NICK ${settings.nick}`);
  }
}
