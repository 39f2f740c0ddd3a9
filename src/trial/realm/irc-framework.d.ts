/** What the guest uses of irc-framework, beyond what the bot does. */
declare module 'irc-framework' {
  export interface Events {
    'nick in use': { nick: string };
    'nick invalid': { reason: string };
  }

  export interface Client {
    user: { nick: string };
    connect(options: {
      host: string;
      port: number;
      nick: string;
      username: string;
      auto_reconnect: boolean;
      transport: new () => object;
    }): void;
    say(target: string, text: string): void;
    action(target: string, text: string): void;
    join(channel: string): void;
    part(channel: string): void;
    changeNick(nick: string): void;
    quit(): void;
  }
}

declare module 'irc-framework/src/transports/net.js' {
  const transport: new () => object;
  export default transport;
}
