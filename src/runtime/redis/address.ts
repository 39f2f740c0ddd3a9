/** What REDIS_URL can say. */
import type { ConnectionOptions } from 'node:tls';
import type { RedisOptions } from 'ioredis';

const SENTINEL_URL = /^(rediss?)\+sentinel:\/\/([^/?#]*@)?([^/?#@]+)(\/.*)$/;
const SENTINEL_PATH = /^\/([^/]+)(?:\/(\d+))?\/?$/;
const SENTINEL_PARAMETERS = ['sentinelUsername', 'sentinelPassword'];
const SENTINEL_PORT = 26_379;

/** The options for `redis+sentinel://user:password@host:port,host:port/NAME/DB`. Nothing for any other text. */
export function sentinelOptionsOf(url: string): Omit<RedisOptions, 'replyMapping'> | undefined {
  const [, scheme, login = '', hosts = '', rest] = SENTINEL_URL.exec(url) ?? [];
  // A URL has one host, so each sentinel is read as a URL of its own.
  const texts = hosts.split(',').map((host) => `${scheme}://${login}${host}${rest}`);
  if (!scheme || !texts.every((text) => URL.canParse(text))) return undefined;
  const urls = texts.map((text) => new URL(text));
  const [first] = urls;
  if (!first || urls.some(({ hostname }) => !hostname)) return undefined;

  const [, name, db = 0] = SENTINEL_PATH.exec(first.pathname) ?? [];
  // As in the rest of the address, a + is itself and not a space.
  const parameters = new URLSearchParams(first.search.replaceAll('+', '%2B'));
  if (!name || [...parameters.keys()].some((key) => !SENTINEL_PARAMETERS.includes(key))) return undefined;
  const access = accessOf(first);
  return {
    ...access,
    ...Object.fromEntries(parameters),
    sentinels: urls.map((each) => nodeOf(each, SENTINEL_PORT)),
    name: decodeURIComponent(name),
    db: Number(db),
    sentinelTLS: access.tls,
    enableTLSForSentinelMode: access.tls !== undefined,
  };
}

export function nodeOf({ hostname, port }: URL, defaultPort: number): { host: string; port: number } {
  return { host: hostname.replace(/^\[|]$/g, ''), port: Number(port || defaultPort) };
}

export function accessOf(url: URL): { username?: string; password?: string; tls?: ConnectionOptions } {
  return {
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    tls: url.protocol === 'rediss:' ? {} : undefined,
  };
}

export function passwordsIn(url: string): (string | undefined)[] {
  const options = sentinelOptionsOf(url);
  return options ? [options.password, options.sentinelPassword] : [new URL(url).password];
}
