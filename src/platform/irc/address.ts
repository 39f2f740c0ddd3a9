const PLAIN_PORT = 6667;
const TLS_PORT = 6697;

export interface ServerAddress {
  host: string;
  port: number;
  tls: boolean;
}

export interface IrcUrl extends ServerAddress {
  channel?: string;
  channelKey?: string;
  password?: string;
}

/** Reads `ircs://[:password@]host[:port][/channel][?key=KEY]`, with or without the channel's `#`. */
export function parseIrcUrl(text: string): IrcUrl | undefined {
  try {
    const url = new URL(text.trim().replaceAll('#', '%23'));
    if (!['irc:', 'ircs:'].includes(url.protocol) || !url.hostname) return undefined;
    const tls = url.protocol === 'ircs:';
    const name = decodeURIComponent(url.pathname.slice(1));
    const channelKey = url.searchParams.get('key');
    return {
      host: url.hostname.toLowerCase().replace(/^\[(.*)\]$/, '$1'),
      port: Number(url.port || (tls ? TLS_PORT : PLAIN_PORT)),
      tls,
      ...(name && { channel: /^[#&]/.test(name) ? name : `#${name}` }),
      ...(channelKey && { channelKey }),
      ...(url.password && { password: decodeURIComponent(url.password) }),
    };
  } catch {
    return undefined;
  }
}

export function formatServer({ host, port, tls }: ServerAddress): string {
  return `${tls ? 'ircs' : 'irc'}://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Where players find a channel, as an IRC client opens it. */
export function formatChannel(server: ServerAddress, channel: string): string {
  return `${formatServer(server)}/${channel.replace(/^#(?!#)/, '')}`;
}
