import type { ModeChange } from 'irc-framework';
import { Backoff } from './backoff.ts';
import type { Identity } from './identity.ts';
import { Mute } from './mute.ts';
import type { ConnectionParts } from './parts.ts';
import { Roster } from './roster.ts';
import { Voices } from './voices.ts';

const ROLL_CALL_TIMEOUT_MS = 60_000;
/** An entry of NAMES: status marks, the nick and, on a server with userhost-in-names, the rest. */
const NAME = /^([^\w[-`{-}\P{ASCII}]*)([^!]+)(?:!([^@]*)@(.*))?$/u;

interface RollCall {
  members: Identity[];
  finish(members: Identity[] | undefined): void;
}

/** The bot's place in the game's channel: getting in, getting back in, and knowing who else is there. */
export class Channel {
  readonly roster: Roster;
  /** These two start afresh each time that the bot leaves. */
  voices: Voices;
  mute: Mute;
  topic = '';
  /** Why the bot is outside, in the server's words. Undefined until it has been refused or removed. */
  obstacle: string | undefined;
  readonly #connection: ConnectionParts;
  readonly #backoff = new Backoff();
  #forwardedTo: string | undefined;
  #enteredMs: number | undefined;
  #retry: NodeJS.Timeout | undefined;
  #rollCall: RollCall | undefined;

  constructor(connection: ConnectionParts) {
    this.#connection = connection;
    this.roster = new Roster((nick) => connection.fold(nick));
    this.voices = new Voices(connection, this.roster);
    this.mute = new Mute(connection, this.roster);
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

  refused(obstacle: string): void {
    if (this.isInside) return;
    if (this.obstacle !== obstacle) this.#connection.log.warn(`Cannot join ${this.name}: ${obstacle}`);
    this.obstacle = obstacle;
  }

  /** The bot waits there in silence, or each new try would show as a join and a part. */
  forwarded(to: string): void {
    this.#forwardedTo = to;
    this.refused(`the server forwards the bot to ${to}`);
  }

  entered(): void {
    const { transport, queue, settings } = this.#connection;
    clearTimeout(this.#retry);
    this.#enteredMs = performance.now();
    this.#beginRollCall();
    // Unpaced, as WHO is, so that the modes are known by the end of the roll call.
    transport.writeLine(`MODE ${this.name}`);
    if (this.#forwardedTo) queue.protocol(`PART ${this.#forwardedTo}`);
    this.#forwardedTo = undefined;
    this.#connection.perform(settings.onJoin);
  }

  /** What was asked for the spare nick may have reached services after the bot had left it. */
  onNickRegained(): void {
    const { onJoin } = this.#connection.settings;
    if (this.isInside) this.#connection.perform(onJoin.filter((command) => command.includes('{nick}')));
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
    this.voices = new Voices(this.#connection, this.roster);
    this.mute = new Mute(this.#connection, this.roster);
    this.#connection.listener.left?.();
  }

  /** Whether the nick was there. */
  remove(nick: string): boolean {
    this.voices.forget(nick);
    return this.roster.remove(nick);
  }

  /** Whether the nick was there. */
  rename(nick: string, newNick: string): boolean {
    this.voices.rename(nick, newNick);
    return this.roster.rename(nick, newNick);
  }

  onMode({ mode, param }: ModeChange, setter: string): void {
    const [isSet, letter] = [mode.startsWith('+'), mode.slice(1)];
    const isRank = this.#connection.client.network.options.PREFIX.some((rank) => rank.mode === letter);
    if (!isRank) return this.mute.onMode(mode);
    const nick = this.roster.spellingOf(param ?? '');
    if (!nick) return;
    this.roster.setRanks(nick, this.roster.ranksOf(nick).replace(letter, '') + (isSet ? letter : ''));
    if (letter === 'v') this.voices.onChange(nick, isSet, setter);
    if (isSet && this.#connection.isMe(nick)) this.mute.forgetRefusal();
  }

  callRoll(): void {
    if (this.isInside && !this.#rollCall) this.#connection.queue.protocol(`NAMES ${this.name}`);
  }

  onNames(names: string): void {
    if (!this.isInside) return;
    const { members } = this.#rollCall ?? this.#beginRollCall();
    for (const name of names.split(' ')) {
      const [, marks, nick, user = '', host = ''] = NAME.exec(name) ?? [];
      if (!nick) continue;
      this.roster.add(nick);
      if (marks) this.roster.setRanks(nick, this.#ranksMarkedBy(marks));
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

  #ranksMarkedBy(marks: string): string {
    const { PREFIX: ranks } = this.#connection.client.network.options;
    return ranks.map(({ symbol, mode }) => (marks.includes(symbol) ? mode : '')).join('');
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
