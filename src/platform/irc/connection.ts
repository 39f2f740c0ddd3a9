import type { Client, Source } from 'irc-framework';
import type { Log } from '../log.ts';
import type { IrcUrl } from './address.ts';
import { fold } from './casemapping.ts';
import { Channel } from './channel.ts';
import { dial } from './dial.ts';
import { HostCycles } from './host-cycles.ts';
import type { Identity } from './identity.ts';
import type { Listener } from './listener.ts';
import { Recipients } from './output/recipients.ts';
import { SendQueue } from './output/send-queue.ts';
import type { IrcSettings } from './settings.ts';
import { Splits } from './splits.ts';
import type { Transport } from './transport.ts';

/** Silence for one round earns the server a PING, and for a second one the connection is dead. */
const ROUND_MS = 45_000;
const LAST_WORDS_MS = 3000;

export interface ConnectionOptions {
  /** Read again for each new connection. */
  readonly settings: IrcSettings;
  readonly log: Log;
  /** The line that stands in for announcements that were skipped. */
  summarise?(skipped: number): string | undefined;
}

/** One connection to one server, from dialling to hanging up. */
export class Connection {
  readonly settings: IrcSettings;
  readonly listener: Listener;
  readonly log: Log;
  readonly client: Client;
  readonly transport: Transport;
  readonly queue: SendQueue;
  readonly recipients = new Recipients();
  readonly channel: Channel = new Channel(this);
  readonly splits = new Splits(() => this.queue.protocol('LINKS'));
  readonly hostCycles = new HostCycles();
  /** Resolves with why it ended. */
  readonly ended: Promise<string>;
  /** Empty until the server has welcomed the bot. */
  nick = '';
  /** Whether the operator has been told that the bot lacks a channel operator's rights. */
  hasWarnedOfRights = false;
  #rounds: NodeJS.Timeout | undefined;
  #isLeaving = false;

  constructor(server: IrcUrl, options: ConnectionOptions, listener: Listener) {
    const { settings, log } = options;
    const { client, transport, ended } = dial(server, settings, (nick) => this.#welcomed(nick));
    this.settings = settings;
    this.listener = listener;
    this.log = log;
    this.client = client;
    this.transport = transport;
    this.queue = new SendQueue({
      linesPerSecond: settings.linesPerSecond,
      burstLines: settings.burstLines,
      write: (line) => transport.writeLine(line),
      summarise: (skipped) => options.summarise?.(skipped),
    });
    this.ended = ended.finally(() => this.#wrapUp());
    // A roll call holds everything else up until its last line is read.
    transport.backpressure = () =>
      this.channel.isCallingRoll || this.#isLeaving ? undefined : listener.backpressure?.();
    transport.onBadLine = (error) => log.warn({ err: error }, 'A line from the IRC server made no sense');
  }

  fold(name: string): string {
    return fold(name, this.client.network.options.CASEMAPPING);
  }

  isMe(nick: string): boolean {
    return nick.length === this.nick.length && this.fold(nick) === this.fold(this.nick);
  }

  identify({ nick, ident, hostname }: Source, account = this.channel.roster.accountOf(nick)): Identity {
    return { nick, user: ident, host: hostname, ...(account && { account }) };
  }

  /** Asks for the bot's own nick, if it is going by another and `freed` is that nick. */
  reclaimNick(freed = this.settings.nick): void {
    const { nick } = this.settings;
    if (!this.isMe(nick) && this.fold(freed) === this.fold(nick)) this.queue.protocol(`NICK ${nick}`);
  }

  /** Gives the answers that are owed a moment to go out first. */
  async quit(message: string): Promise<void> {
    await this.queue.answered(LAST_WORDS_MS);
    this.#isLeaving = true;
    this.transport.writeLine(`QUIT :${message}`);
    this.transport.close();
    this.queue.stop();
    await this.ended;
  }

  #welcomed(nick: string): void {
    this.nick = nick;
    this.#identifyToNickServ();
    this.channel.join();
    let [heard, quietRounds] = [0, 0];
    this.#rounds = setInterval(() => {
      quietRounds = heard === this.transport.heard ? quietRounds + 1 : 0;
      heard = this.transport.heard;
      if (quietRounds > 1) return this.transport.fail('the server has gone silent');
      if (quietRounds > 0) this.queue.protocol('PING :troupe');
      this.reclaimNick();
    }, ROUND_MS);
  }

  #identifyToNickServ(): void {
    const { nick, nickserv } = this.settings;
    if (!nickserv) return;
    const { service, password, account } = nickserv;
    const hasOwnNick = this.isMe(nick);
    const login = [account ?? (hasOwnNick ? undefined : nick), password].filter(Boolean).join(' ');
    this.queue.protocol(`PRIVMSG ${service} :IDENTIFY ${login}`);
    if (!hasOwnNick) this.queue.protocol(`PRIVMSG ${service} :GHOST ${nick} ${password}`);
  }

  #wrapUp(): void {
    clearInterval(this.#rounds);
    this.queue.stop();
    this.splits.stop();
    this.hostCycles.settle();
    this.channel.close();
  }
}
