import { expect, test } from 'vitest';
import { parseIrcUrl } from '../../../src/platform/irc/address.ts';
import { ircSettings, needsReconnect } from '../../../src/platform/irc/settings.ts';

test.each([
  ['irc://host', { host: 'host', port: 6667, tls: false }],
  ['ircs://Host/idlerpg', { host: 'host', port: 6697, tls: true, channel: '#idlerpg' }],
  [
    'irc://[::1]:7000/##гра?key=sesame',
    { host: '::1', port: 7000, tls: false, channel: '##гра', channelKey: 'sesame' },
  ],
  ['irc://:p%40ss@host/%23a', { host: 'host', port: 6667, tls: false, channel: '#a', password: 'p@ss' }],
  ['host:6667', undefined],
  ['https://host', undefined],
  ['irc://host/%zz', undefined],
])('%s', (text, expected) => {
  expect(parseIrcUrl(text)).toEqual(expected);
});

test.each([
  { servers: ['irc://host/a%0D%0AQUIT'] },
  { servers: ['irc://host', 'irc://:a%0AQUIT@other'] },
  { channel: '#a,#b' },
  { nick: 'two words' },
  { nickserv: { password: 'a\r\nQUIT' } },
  { fallbackEncoding: 'klingon' },
  { sped: 2 },
  { userModes: 'B' },
  { bindAddress: 'host.example' },
  { onJoin: ['/msg ChanServ op'] },
  { onConnect: ['PING a\r\nQUIT'] },
  { sasl: { account: 'bot' } },
  { sasl: { mechanism: 'scram' } },
])('%j is refused', (table) => {
  expect(ircSettings.safeParse({ servers: ['irc://host'], ...table }).success).toBe(false);
});

test.each([
  [{ nick: 'Other' }, true],
  [{ tls: { verify: false } }, true],
  [{ locale: 'uk' }, false],
])('whether %j takes a new connection: %s', (change, expected) => {
  const parse = (table) => ircSettings.parse({ servers: ['irc://host'], ...table });
  expect(needsReconnect(parse({}), parse(change))).toBe(expected);
});
