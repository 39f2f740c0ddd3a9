/** How the old bot got onto its network. */
import { isIP } from 'node:net';
import { parseIrcUrl } from '../../../platform/irc/address.ts';
import type { Conf, RealmTable } from './conf.ts';
import { Fault, quote, type Findings } from './findings.ts';
import { hasPlaceholder } from './placeholders.ts';

const TLS_PORT = '6697';
const IDENTIFY = /^(?:PRIVMSG\s+(\S+)|NICKSERV|NS)\s+:?identify\s+(?:(\S+)\s+)?(\S+)$/i;

function readServer(value: string): string {
  const [, host = value, plus, port] = /^(.+):(\+?)(\d+)$/.exec(value) ?? [];
  const url = `${plus || port === TLS_PORT ? 'ircs' : 'irc'}://${host}${port ? `:${port}` : ''}`;
  if (!parseIrcUrl(url) || /[/@]/.test(host)) throw new Fault('server must be written as host:port');
  return url;
}

/** A raw IRC line, with Troupe's placeholders for the bot's. DawdleRPG keeps `%botpass%` outside its files. */
function readCommand(conf: Conf, key: string, findings: Findings): string | undefined {
  const command = conf
    .text(key)
    ?.replaceAll('%botnick%', '{nick}')
    .replaceAll('%botchan%', '{channel}')
    .replaceAll(/%(owner|botpass)%/g, (whole, name: string) => conf.text(name) ?? whole);
  if (!command || !hasPlaceholder(command)) return command;
  const cause = command.includes('%botpass%')
    ? 'Commands with %botpass%, which is no password (set nickserv.password or IRC_NICKSERV_PASSWORD, or write them in on_connect)'
    : 'Commands with a placeholder that Troupe cannot fill in';
  findings.leaveOut(cause, key);
  return undefined;
}

function readLogin(command: string | undefined): Partial<RealmTable> {
  if (!command) return {};
  const [, service = 'NickServ', account, password] = IDENTIFY.exec(command) ?? [];
  if (!password) return { onConnect: [command] };
  return { nickserv: { service, password, account: account === '{nick}' ? undefined : account } };
}

function readAddress(conf: Conf, findings: Findings): string | undefined {
  const address = conf.text('localaddr');
  if (!address || isIP(address)) return address;
  findings.leaveOut('A localaddr that is no IP address (set bind_address)', quote(address));
  return undefined;
}

export function readConnection(conf: Conf, findings: Findings): RealmTable {
  const [channel, channelKey] = conf.text('botchan')?.split(/\s+/) ?? [];
  const opCommand = readCommand(conf, 'botopcmd', findings);
  return {
    servers: conf.all('server', readServer),
    channel,
    channelKey,
    nick: conf.text('botnick'),
    username: conf.text('botuser'),
    realname: conf.text('botrlnm'),
    userModes: conf
      .text('botmodes')
      ?.replaceAll(/[\s:]/g, '')
      .replace(/^(?![+-])/, '+'),
    bindAddress: readAddress(conf, findings),
    ...readLogin(readCommand(conf, 'botident', findings)),
    onJoin: opCommand ? [opCommand] : undefined,
  };
}
