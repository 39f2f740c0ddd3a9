import type { Client, Source } from 'irc-framework';
import type { Log } from '../log.ts';
import { Account } from './account.ts';
import type { IrcUrl } from './address.ts';
import { fold } from './casemapping.ts';
import { Channel } from './channel.ts';
import { dial } from './dial.ts';
import { HostCycles } from './host-cycles.ts';
import type { Identity } from './identity.ts';
import type { Listener } from './listener.ts';
import { NickClaim } from './nick-claim.ts';
import type { Pace } from './output/pace.ts';
import { Recipients } from './output/recipients.ts';
import { SendQueue } from './output/send-queue.ts';
import type { ConnectionParts } from './parts.ts';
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
export class Connection implements ConnectionParts {
  readonly settings: IrcSettings;
  readonly listener: Listener;
  readonly log: Log;
  readonly client: Client;
  readonly transport: Transport;
  readonly queue: SendQueue;
  readonly recipients = new Recipients();
  readonly channel: Channel = new Channel(this);
  readonly account: Account = new Account(this);
  readonly nickClaim: NickClaim = new NickClaim(this, this.account);
  readonly splits = new Splits(() => this.queue.protocol('LINKS'));
  readonly hostCycles = new HostCycles();
  /** Resolves with why it ended. */
  readonly ended: Promise<string>;
  /** Empty until the server has welcomed the bot. */
  nick = '';
  #hasWarnedOfRights = false;
  #rounds: NodeJS.Timeout | undefined;
  #isLeaving = false;

  constructor(server: IrcUrl, options: ConnectionOptions, listener: Listener, pace: Pace = options.settings) {
    const { settings, log } = options;
    const { client, transport, ended } = dial(server, settings, {
      welcomed: (nick) => this.#welcomed(nick),
      nickRefused: () => this.nickClaim.onRefused(),
      fellBack: (reason) => log.warn(`${reason}, so the bot turns to ${this.account.service}`),
    });
    this.settings = settings;
    this.listener = listener;
    this.log = log;
    this.client = client;
    this.transport = transport;
    this.queue = new SendQueue({
      linesPerSecond: pace.linesPerSecond,
      burstLines: pace.burstLines,
      write: (line) => this.#write(line),
      nextModes: () => this.channel.voices.nextLine(),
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

  perform(commands: string[]): void {
    for (const command of commands)
      this.queue.protocol(
        command.replaceAll(/\{(nick|channel)\}/g, (_, name) =>
          name === 'nick' ? this.nick : this.channel.name,
        ),
      );
  }

  /** See `Voices.keep`. */
  keepVoiced(nicks: string[]): void {
    if (this.channel.isInside && !this.channel.voices.keep(nicks)) this.warnOfRights();
  }

  warnOfRights(): void {
    if (this.#hasWarnedOfRights) return;
    this.#hasWarnedOfRights = true;
    this.log.warn(`Voice and the topic need the bot to be an operator of ${this.channel.name}`);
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

  #write(line: string): void {
    this.transport.writeLine(line);
    if (line.startsWith(`PRIVMSG ${this.channel.name} `)) this.channel.mute.onLineSent();
  }

  #welcomed(nick: string): void {
    const { userModes, onConnect } = this.settings;
    this.nick = nick;
    // A channel may admit only those who are logged in, and a login may hide the bot's address.
    this.account.logIn(() => {
      this.perform(userModes ? [`MODE {nick} ${userModes}`, ...onConnect] : onConnect);
      this.channel.join();
      this.nickClaim.renew();
    });
    let [heard, quietRounds] = [0, 0];
    this.#rounds = setInterval(() => {
      quietRounds = heard === this.transport.heard ? quietRounds + 1 : 0;
      heard = this.transport.heard;
      if (quietRounds > 1) return this.transport.fail('the server has gone silent');
      if (quietRounds > 0) this.queue.protocol('PING :troupe');
      this.account.onRound();
      this.nickClaim.renew();
    }, ROUND_MS);
  }

  #wrapUp(): void {
    clearInterval(this.#rounds);
    this.queue.stop();
    this.account.stop();
    this.splits.stop();
    this.hostCycles.settle();
    this.channel.close();
  }
}
