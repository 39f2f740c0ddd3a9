import { Client } from 'irc-framework';
import { messageOf } from '../../runtime/problem.ts';
import type { IrcUrl } from './address.ts';
import type { IrcSettings } from './settings.ts';
import { Transport } from './transport.ts';

const WELCOME_TIMEOUT_MS = 60_000;
const MAX_NICK_ATTEMPTS = 10;
/** Every server takes a nick this long. */
const SAFE_NICK_LENGTH = 9;
const NICK_REFUSALS = ['ERR_NICKNAMEINUSE', 'ERR_ERRONEOUSNICKNAME', '437'];

interface DialEvents {
  welcomed(nick: string): void;
  /** After the welcome, the server has refused a nick. */
  nickRefused?(): void;
  /** SASL has failed, and the bot goes on since it has a password for NickServ. */
  fellBack?(reason: string): void;
}

export interface Dialled {
  client: Client;
  transport: Transport;
  /** Resolves, never rejects, with why the connection ended. */
  ended: Promise<string>;
}

/**
 * Connects and registers: TLS, server password, SASL, and a spare nick if ours is taken. The client serves
 * for this one connection, because the library's own reconnecting gives up and keeps stale state.
 */
export function dial(server: IrcUrl, settings: IrcSettings, on: DialEvents): Dialled {
  const client = new Client();
  const transport = new Transport(server, settings);
  const timer = setTimeout(() => transport.fail('the server sent no welcome'), WELCOME_TIMEOUT_MS);
  let isWelcome = false;
  let isIdentified = false;
  let saslFailure = 'not offered';
  let nickAttempts = 0;
  let complaint: string | undefined;

  for (const refusal of NICK_REFUSALS) {
    client.command_handler.addHandler(refusal, ({ params }) => {
      if (isWelcome) return on.nickRefused?.();
      if (++nickAttempts > MAX_NICK_ATTEMPTS) return transport.fail(`no nick is free: ${params.at(-1)}`);
      client.raw(`NICK ${spareNick(settings.nick, nickAttempts)}`);
    });
  }
  client.on('loggedin', () => (isIdentified = true));
  client.on('sasl failed', ({ reason }) => {
    saslFailure = reason;
    if (!settings.nickserv) transport.fail(describeSaslFailure(server, settings, reason));
  });
  client.on('irc error', ({ error, reason }) => {
    if (error === 'password_mismatch') complaint = 'the server password is wrong';
    if (error === 'irc' || error === 'banned_from_network') complaint ??= reason;
  });
  client.on('registered', ({ nick }) => {
    if (settings.sasl && !isIdentified) {
      const reason = describeSaslFailure(server, settings, saslFailure);
      if (!settings.nickserv) return transport.fail(reason);
      on.fellBack?.(reason);
    }
    isWelcome = true;
    clearTimeout(timer);
    on.welcomed(nick);
  });
  const ended = new Promise<string>((resolve) => {
    client.on('socket close', (error) => {
      clearTimeout(timer);
      resolve(complaint ?? (error ? reasonOf(error) : 'the server closed the connection'));
    });
  });

  client.connect({
    nick: settings.nick,
    username: settings.username,
    gecos: settings.realname,
    password: server.password ?? settings.serverPassword,
    // An empty account keeps the library from offering the server password to SASL.
    account: settings.sasl ?? {},
    sasl_mechanism: settings.sasl?.mechanism?.toUpperCase(),
    // The library would answer CTCP VERSION unpaced, and re-arm its ping timer on every line.
    version: '',
    ping_interval: 0,
    ping_timeout: 0,
    enable_chghost: true,
    auto_reconnect: false,
    sasl_disconnect_on_fail: !settings.nickserv,
    transport: constructorOf(transport),
  });
  return { client, transport, ended };
}

function describeSaslFailure(server: IrcUrl, { sasl, tls }: IrcSettings, reason: string): string {
  const lacksCertificate = sasl?.mechanism === 'external' && !(server.tls && tls.certFile);
  return `SASL login failed (${lacksCertificate ? 'EXTERNAL needs an ircs:// server and tls.cert_file' : reason})`;
}

function spareNick(nick: string, attempt: number): string {
  return attempt === 1 ? `${nick}_` : `${nick.slice(0, SAFE_NICK_LENGTH - 2)}${attempt}`;
}

/** A host with several addresses fails with one error for each, and no message of its own. */
function reasonOf(error: Error): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error);
}

/** The library wants to construct its transport, and we want to keep hold of it. */
function constructorOf(instance: object): new () => object {
  return new Proxy(Object, { construct: () => instance });
}
