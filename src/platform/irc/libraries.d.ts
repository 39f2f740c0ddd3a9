/** The parts that Troupe uses of libraries that ship no types. */

declare module 'unix-crypt-td-js' {
  export default function crypt(passwordBytes: number[], salt: string): string;
}

declare module 'apache-md5' {
  export default function md5crypt(latin1Password: string, hash: string): string;
}

declare module 'irc-framework' {
  export interface Source {
    nick: string;
    ident: string;
    hostname: string;
    batch?: { type: string };
  }

  export interface Message extends Source {
    target: string;
    message: string;
    account?: string;
  }

  export interface ModeChange {
    /** With its sign, as in `+v`. */
    mode: string;
    param?: string | null;
  }

  export interface Events {
    registered: { nick: string };
    loggedin: object;
    loggedout: object;
    mode: { target: string; nick: string; modes: ModeChange[] };
    'channel info': { channel: string; modes?: ModeChange[] };
    'unknown command': Line & { command: string };
    'sasl failed': { reason: string };
    'socket close': Error | false;
    'irc error': { error: string; reason?: string; nick?: string; channel?: string };
    join: Source & { channel: string; account?: string | false };
    part: Source & { channel: string };
    kick: Source & { channel: string; kicked: string };
    quit: Source & { message: string };
    nick: Source & { new_nick: string };
    account: Source & { account: string | false };
    'user updated': Source & { new_ident?: string; new_hostname?: string };
    privmsg: Message;
    notice: Message;
    action: Message;
    'ctcp request': Message & { type: string | null };
    'ctcp response': Message;
    topic: { channel: string; topic: string };
    'server links': { links?: { address: string }[] };
  }

  export interface Line extends Source {
    params: string[];
  }

  type LineHandler = (line: Line, commandHandler: unknown) => void;

  export interface Options {
    nick: string;
    username: string;
    gecos: string;
    password: string | undefined;
    account: { account?: string | undefined; password?: string | undefined };
    sasl_mechanism: string | undefined;
    version: string;
    transport: new () => object;
    enable_chghost: boolean;
    auto_reconnect: boolean;
    sasl_disconnect_on_fail: boolean;
    ping_interval: number;
    ping_timeout: number;
  }

  export class Client {
    network: {
      ircd: string;
      options: { CASEMAPPING: string; PREFIX: { symbol: string; mode: string }[] };
      cap: { isEnabled(name: string): boolean };
      supports(name: string): unknown;
    };
    command_handler: {
      handlers: { PRIVMSG: LineHandler };
      addHandler(command: string, handler: LineHandler): void;
    };
    connect(options: Options): void;
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): this;
    who(target: string, done: (list: { users: (Source & { account?: string })[] }) => void): void;
    raw(line: string): void;
  }
}
