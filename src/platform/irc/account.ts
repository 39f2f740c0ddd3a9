import type { ConnectionParts } from './parts.ts';

/** After this the bot goes on without an answer, which may still come. */
const ANSWER_TIMEOUT_MS = 5000;
/** For servers that do not confirm a login with numeric 900. */
const ACCEPTANCE = /\b(now|already) (identified|recognized|logged in)|password accepted/i;
const WRONG_PASSWORD = /(invalid|incorrect|wrong) password|password.* incorrect/i;
const NO_SUCH_ACCOUNT = /(isn't|not|not a) registered/i;

type State = 'anonymous' | 'asking' | 'loggedIn' | 'noService' | 'wrongPassword' | 'noSuchAccount';

/** The bot's login to the network's services. NickServ is asked only if SASL has not done it. */
export class Account {
  state: State = 'anonymous';
  readonly #connection: ConnectionParts;
  #hasAskedAsOwner = false;
  #waiting: { timer: NodeJS.Timeout; goOn(): void } | undefined;

  constructor(connection: ConnectionParts) {
    this.#connection = connection;
  }

  get service(): string {
    return this.#connection.settings.nickserv?.service ?? 'NickServ';
  }

  /** Set once NickServ has said no. Its own words are never passed on, since they may quote the password. */
  get refusal(): string | undefined {
    if (this.state === 'wrongPassword') return `${this.service} refused the password of ${this.#name}`;
    return this.state === 'noSuchAccount' ? `${this.service} has no account ${this.#name}` : undefined;
  }

  get #name(): string {
    const { nickserv, nick } = this.#connection.settings;
    return nickserv?.account ?? nick;
  }

  /** Some networks want it addressed as `NickServ@services.example.net`. */
  isService(nick: string): boolean {
    const [own, other] = [this.service, nick].map((name) => this.#connection.fold(name.replace(/@.*/, '')));
    return own === other;
  }

  /** Calls `goOn` once there is an answer, or no more reason to wait for one. */
  logIn(goOn: () => void): void {
    if (!this.#connection.settings.nickserv || this.state === 'loggedIn') return goOn();
    this.#waiting = { timer: setTimeout(() => this.#stopWaiting(), ANSWER_TIMEOUT_MS), goOn };
    this.#identify();
  }

  /** Services that were away may be back. A refused password is not tried again, or they would lock the account. */
  onRound(): void {
    if (this.state === 'noService' || this.state === 'anonymous') this.#identify();
  }

  /** Older services take a password only from the nick that it belongs to. */
  onNickRegained(): void {
    if (this.state !== 'loggedIn' && !this.#hasAskedAsOwner) this.#identify();
  }

  onNotice(text: string): void {
    if (this.state !== 'asking') return;
    if (WRONG_PASSWORD.test(text)) this.become('wrongPassword');
    else if (NO_SUCH_ACCOUNT.test(text) && text.includes(this.#name)) this.become('noSuchAccount');
    else if (ACCEPTANCE.test(text)) this.become('loggedIn');
  }

  become(state: State): void {
    this.state = state;
    if (this.refusal) this.#connection.log.error(this.refusal);
    this.#stopWaiting();
  }

  stop(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
  }

  #identify(): void {
    const { settings, queue } = this.#connection;
    if (!settings.nickserv) return;
    this.#hasAskedAsOwner = this.#connection.isMe(settings.nick);
    const isImplied = !settings.nickserv.account && this.#hasAskedAsOwner;
    this.state = 'asking';
    queue.protocol(
      `PRIVMSG ${this.service} :IDENTIFY ${isImplied ? '' : `${this.#name} `}${settings.nickserv.password}`,
    );
  }

  #stopWaiting(): void {
    const waiting = this.#waiting;
    this.stop();
    waiting?.goOn();
  }
}
