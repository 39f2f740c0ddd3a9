import type { Client, Source } from 'irc-framework';
import { Backoff } from './backoff.ts';
import type { Identity } from './identity.ts';
import type { Listener } from './listener.ts';
import type { SendQueue } from './output/send-queue.ts';
import { Roster } from './roster.ts';
import type { IrcSettings } from './settings.ts';
import type { Transport } from './transport.ts';

const ROLL_CALL_TIMEOUT_MS = 60_000;
/** An entry of NAMES: status marks, the nick and, on a server with userhost-in-names, the rest. */
const NAME = /^[^\w[-`{-}\P{ASCII}]*([^!]+)(?:!([^@]*)@(.*))?$/u;

/** What a channel uses of the connection that it is on. */
interface ChannelConnection {
  readonly settings: IrcSettings;
  readonly listener: Listener;
  readonly client: Client;
  readonly transport: Transport;
  readonly queue: SendQueue;
  fold(name: string): string;
  identify(source: Source): Identity;
}

interface RollCall {
  members: Identity[];
  finish(members: Identity[] | undefined): void;
}

/** The bot's place in the game's channel: getting in, getting back in, and knowing who else is there. */
export class Channel {
  readonly roster: Roster;
  topic = '';
  /** Why the bot is outside, in the server's words. */
  obstacle = 'joining';
  readonly #connection: ChannelConnection;
  readonly #backoff = new Backoff();
  #enteredMs: number | undefined;
  #retry: NodeJS.Timeout | undefined;
  #rollCall: RollCall | undefined;

  constructor(connection: ChannelConnection) {
    this.#connection = connection;
    this.roster = new Roster((nick) => connection.fold(nick));
  }

  get name(): string {
    return this.#connection.settings.channel;
  }

  get isInside(): boolean {
    return this.#enteredMs !== undefined;
  }

  get isCallingRoll(): boolean {
    return this.#rollCall !== undefined;
  }

  is(name: string | undefined = ''): boolean {
    return name === this.name || this.#connection.fold(name) === this.#connection.fold(this.name);
  }

  /** Keeps trying, whatever the refusal: a ban may be lifted, and NickServ may be slow to answer. */
  join(): void {
    const { queue, settings } = this.#connection;
    queue.protocol(`JOIN ${this.name} ${settings.channelKey ?? ''}`.trimEnd());
    this.#retryAfter(this.#backoff.next(0));
  }

  entered(): void {
    clearTimeout(this.#retry);
    this.#enteredMs = performance.now();
    this.#beginRollCall();
  }

  removed(obstacle: string): void {
    const heldMs = performance.now() - (this.#enteredMs ?? Infinity);
    this.close();
    this.obstacle = obstacle;
    this.#retryAfter(this.#backoff.next(heldMs));
  }

  close(): void {
    clearTimeout(this.#retry);
    if (!this.isInside) return;
    this.#enteredMs = undefined;
    this.#rollCall?.finish(undefined);
    this.roster.clear();
    this.#connection.listener.left?.();
  }

  callRoll(): void {
    if (this.isInside && !this.#rollCall) this.#connection.queue.protocol(`NAMES ${this.name}`);
  }

  onNames(names: string): void {
    if (!this.isInside) return;
    const { members } = this.#rollCall ?? this.#beginRollCall();
    for (const name of names.split(' ')) {
      const [, nick, user = '', host = ''] = NAME.exec(name) ?? [];
      if (!nick) continue;
      this.roster.add(nick);
      members.push({ nick, user, host });
    }
  }

  /** NAMES is enough if it gave hosts and the server has no accounts to tell. */
  onEndOfNames(): void {
    const rollCall = this.#rollCall;
    const { client } = this.#connection;
    if (!rollCall) return;
    if (rollCall.members[0]?.host && !client.network.supports('whox'))
      return rollCall.finish(rollCall.members);
    client.who(this.name, ({ users }) => {
      if (this.#rollCall !== rollCall) return;
      for (const { nick, account } of users) this.roster.setAccount(nick, account);
      rollCall.finish(users.map((user) => this.#connection.identify(user)));
    });
  }

  #beginRollCall(): RollCall {
    this.#rollCall?.finish(undefined);
    const { transport, listener } = this.#connection;
    // An unanswered WHO blocks every later one, so only a new connection helps.
    const timer = setTimeout(
      () => transport.fail('the server did not list the channel'),
      ROLL_CALL_TIMEOUT_MS,
    );
    let resolve: RollCall['finish'];
    const finish: RollCall['finish'] = (members) => {
      clearTimeout(timer);
      this.#rollCall = undefined;
      resolve(members);
    };
    const listed = new Promise<Identity[] | undefined>((settle) => (resolve = settle));
    listener.rollCall?.(listed);
    return (this.#rollCall = { members: [], finish });
  }

  #retryAfter(delayMs: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.join(), delayMs);
  }
}
