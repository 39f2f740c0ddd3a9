import { EventEmitter } from 'node:events';
import { Client, type Message } from 'irc-framework';
// The build leaves out the library's default, which a server without the trial would load for nothing.
import transport from 'irc-framework/src/transports/net.js';
import type { ChatLine } from '../screen.ts';

/** Counted apart, so that a busy channel does not push the bot's answers out. */
const MAX_LINES_OF_A_KIND = 150;
const NICK = 'Guest';

/** Bold, colours and the like. */
// oxlint-disable-next-line no-control-regex
const FORMATTING = /\x03\d{0,2}(,\d{1,2})?|[\x00-\x1f]/g;

export function withoutPassword(text: string): string {
  return text.replace(/^(\s*(?:(?:register|login|chpass)\s+\S+|newpass)\s+)\S+/i, '$1••••••');
}

/** The newcomer's IRC connection. The server keeps it, so that reloading the page costs no quit penalty. */
export class Guest extends EventEmitter<{ change: [] }> {
  readonly url: string;
  readonly channel: string;
  lines: ChatLine[] = [];
  isConnected = false;
  isInChannel = false;
  readonly #client = new Client();
  #hasSocket = false;
  #lastId = 0;

  constructor(url: string) {
    super();
    this.setMaxListeners(0);
    this.url = url;
    this.channel = `#${new URL(url).pathname.slice(1)}`;
    this.#followConnection();
    this.#followChannel();
  }

  get nick(): string {
    return this.#client.user.nick || NICK;
  }

  connect(): void {
    if (this.#hasSocket) return;
    this.#hasSocket = true;
    const { hostname: host, port } = new URL(this.url);
    this.#client.connect({
      host,
      port: Number(port),
      nick: NICK,
      username: 'guest',
      auto_reconnect: false,
      transport,
    });
  }

  disconnect(): void {
    if (this.#hasSocket) this.#client.quit();
  }

  join(): void {
    if (this.isConnected) this.#client.join(this.channel);
    else this.connect();
  }

  part(): void {
    this.#client.part(this.channel);
  }

  rename(nick: string): void {
    this.#client.changeNick(nick);
  }

  send(kind: 'message' | 'action', target: string, text: string): void {
    const isPrivate = target.toLowerCase() !== this.channel;
    this.#client[kind === 'action' ? 'action' : 'say'](target, text);
    this.#note(kind, this.nick, isPrivate ? withoutPassword(text) : text, isPrivate);
  }

  #followConnection(): void {
    const client = this.#client;
    client.on('registered', () => {
      this.isConnected = true;
      this.join();
    });
    client.on('socket close', () => {
      this.#hasSocket = this.isConnected = this.isInChannel = false;
      this.#note('event', this.nick, 'QUIT');
    });
    client.on('nick in use', ({ nick }) => {
      if (this.isConnected) this.#note('error', '', 'nick_in_use', true);
      else this.rename(`${nick}_`);
    });
    client.on('nick invalid', () => this.#note('error', '', 'nick_invalid', true));
    client.on('irc error', ({ error }) => {
      if (error !== 'irc') this.#note('error', '', error, true);
    });
  }

  #followChannel(): void {
    const client = this.#client;
    const hear =
      (kind: ChatLine['kind']) =>
      ({ nick, target, message }: Message): void => {
        if (nick) this.#note(kind, nick, message, target.toLowerCase() !== this.channel);
      };
    const move = (nick: string, verb: 'JOIN' | 'PART' | 'KICK' | 'QUIT'): void => {
      if (nick === this.nick) this.isInChannel = verb === 'JOIN';
      this.#note('event', nick, verb);
    };
    client.on('privmsg', hear('message'));
    client.on('notice', hear('message'));
    client.on('action', hear('action'));
    client.on('join', ({ nick }) => move(nick, 'JOIN'));
    client.on('part', ({ nick }) => move(nick, 'PART'));
    client.on('kick', ({ kicked }) => move(kicked, 'KICK'));
    client.on('quit', ({ nick }) => move(nick, 'QUIT'));
    client.on('nick', ({ nick, new_nick }) => this.#note('event', nick, `NICK ${new_nick}`));
  }

  #note(kind: ChatLine['kind'], nick: string, text: string, isPrivate = false): void {
    const isOwn = nick === this.nick;
    const line = {
      id: ++this.#lastId,
      atMs: Date.now(),
      kind,
      nick,
      text: text.replaceAll(FORMATTING, ''),
      isPrivate,
      isOwn,
    };
    const surplus = this.lines.filter((other) => other.isPrivate === isPrivate).at(-MAX_LINES_OF_A_KIND);
    this.lines = [...this.lines.filter((other) => other !== surplus), line];
    this.emit('change');
  }
}
