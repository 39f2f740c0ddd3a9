/** From a `.irpg.conf` to a realm's table in `troupe.toml`. */
import { RULE_LIMITS, type NumberRule, type Rules } from '../../../../machines/idlerpg/rules/book.ts';
import { parseIrcUrl } from '../../../platform/irc/address.ts';
import type { RealmSettingsInput } from '../settings/realm.ts';
import { Fault, quote } from './findings.ts';
import type { Reader } from './lines.ts';
import { readKeyedLines } from './scenery.ts';
import { readNumber, readSwitch } from './values.ts';

const TLS_PORT = '6697';

const RULE_KEYS = new Map<string, NumberRule>([
  ['rpbase', 'baseSeconds'],
  ['rpstep', 'levelStep'],
  ['rppenstep', 'penaltyStep'],
  ['limitpen', 'penaltyCapSeconds'],
  ['mapx', 'mapWidth'],
  ['mapy', 'mapHeight'],
  ['splitwait', 'splitWaitSeconds'],
]);

const FILE_KEYS = ['dbfile', 'itemdbfile', 'questfilename', 'eventsfile'] as const;
export type FileKey = (typeof FILE_KEYS)[number];

export type RealmTable = Partial<Omit<RealmSettingsInput, 'servers' | 'rules'>> & {
  servers: string[];
  rules: Partial<Rules>;
};

export interface Conf {
  realm: RealmTable;
  files: Partial<Record<FileKey, string>>;
  /** Keys that have no counterpart in Troupe. */
  unmatched: string[];
}

export function emptyConf(): Conf {
  return { realm: { servers: [], rules: {} }, files: {}, unmatched: [] };
}

function readServer(value: string): string {
  const [, host = value, plus, port] = /^(.+):(\+?)(\d+)$/.exec(value) ?? [];
  const url = `${plus || port === TLS_PORT ? 'ircs' : 'irc'}://${host}${port ? `:${port}` : ''}`;
  if (!parseIrcUrl(url) || /[/@]/.test(host)) throw new Fault('server must be written as host:port');
  return url;
}

function readRule(key: string, rule: NumberRule, text: string): number {
  const [min, max] = RULE_LIMITS[rule];
  const value = readNumber(key, text);
  // To the classic bot, a limit of 0 is no limit.
  if (rule === 'penaltyCapSeconds' && value === 0) return max;
  if (value < min || value > max)
    throw new Fault(`${key} is ${quote(text)}, and Troupe takes ${min} to ${max}`);
  return value;
}

/** `botident` is a raw IRC line. Only the usual one, which identifies to a service, carries over. */
function readIdent(value: string): RealmTable['nickserv'] {
  const [, service, account, password] =
    /^PRIVMSG\s+(\S+)\s+:?identify\s+(?:(\S+)\s+)?(\S+)$/i.exec(value) ?? [];
  return password ? { service, password, ...(account && { account }) } : undefined;
}

function readSetting(key: string, value: string): Partial<RealmTable> | undefined {
  switch (key) {
    case 'botnick':
      return { nick: value };
    case 'botuser':
      return { username: value };
    case 'botrlnm':
      return { realname: value };
    case 'botchan': {
      const [channel, channelKey] = value.split(/\s+/);
      return { channel, ...(channelKey && { channelKey }) };
    }
    case 'botident': {
      const nickserv = readIdent(value);
      return nickserv && { nickserv };
    }
    case 'voiceonlogin':
      return { voiceOnLogin: readSwitch(key, value) };
    default:
      return undefined;
  }
}

function take(conf: Conf, key: string, value: string): void {
  const rule = RULE_KEYS.get(key);
  const file = FILE_KEYS.find((known) => known === key);
  const setting = readSetting(key, value);
  if (key === 'server') conf.realm.servers.push(readServer(value));
  else if (rule) conf.realm.rules[rule] = readRule(key, rule, value);
  else if (file) conf.files[file] = value;
  else if (setting) Object.assign(conf.realm, setting);
  else if (!conf.unmatched.includes(key)) conf.unmatched.push(key);
}

export function readConf(path: string, reader: Reader): Conf {
  const conf = emptyConf();
  for (const { place, key, value } of readKeyedLines(path, reader)) {
    reader.findings.attempt(place, () => {
      // Such a line may hold a password, so it is not quoted.
      if (!/^\w+$/.test(key)) throw new Fault('write a key, a space and its value');
      if (value !== '') take(conf, key.toLowerCase(), value);
    });
  }
  return conf;
}
