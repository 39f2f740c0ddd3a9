import net from 'node:net';
import { textOf, Wire } from './wire.ts';

export const PASSWORD = 'correct-horse';

interface Place {
  port: number;
  channel: string;
  bot: string;
  /** Another loopback address gives the user another host. */
  host?: string;
  ident?: string;
}

/** A person with an IRC client, on a real server. */
export class User extends Wire {
  nick: string;
  readonly place: Place;

  static async connect(nick: string, place: Place, greeting: string[] = []) {
    const user = new User(nick, place);
    await user.exchange([...greeting, `NICK ${nick}`, `USER ${place.ident ?? 'user'} 0 * :Test`], / 001 /);
    return user;
  }

  private constructor(nick: string, place: Place) {
    super(net.connect({ port: place.port, host: '127.0.0.1', localAddress: place.host }), (line) => {
      if (line.startsWith('PING')) this.send(line.replace('PING', 'PONG'));
    });
    this.nick = nick;
    this.place = place;
  }

  async join() {
    await this.exchange(`JOIN ${this.place.channel}`, / 366 /);
    return this;
  }

  async rename(nick: string) {
    await this.exchange(`NICK ${nick}`, new RegExp(`NICK :?${nick}`));
    this.nick = nick;
  }

  say(text: string) {
    this.send(`PRIVMSG ${this.place.channel} :${text}`);
  }

  tell(...texts: string[]) {
    this.send(...texts.map((text) => `PRIVMSG ${this.place.bot} :${text}`));
  }

  /** The text of the bot's first private line to match. */
  async ask(text: string, answer = /./) {
    const pattern = new RegExp(`^:${this.place.bot}!\\S+ NOTICE \\S+ :.*(${answer.source})`);
    return textOf(await this.exchange(`PRIVMSG ${this.place.bot} :${text}`, pattern));
  }

  register(name = this.nick) {
    return this.ask(`REGISTER ${name} ${PASSWORD} Idler`, /Success|Готово/);
  }

  /** Registers the present nick with NickServ, which also logs in to the new account. */
  registerAccount() {
    return this.exchange(`PRIVMSG NickServ :REGISTER ${PASSWORD} ${this.nick}@example.com`, / 900 /);
  }

  identify(account = this.nick) {
    return this.exchange(`PRIVMSG NickServ :IDENTIFY ${account} ${PASSWORD}`, / 900 /);
  }

  /** Once this is answered, the bot has dealt with all that this user did before. */
  async settle() {
    await this.ask('INFO', /Troupe \d/);
  }

  quit(message = 'bye') {
    return this.exchange(`QUIT :${message}`, /^ERROR/);
  }
}
