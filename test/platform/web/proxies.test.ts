import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { loadConfig } from '../../../src/platform/config/load.ts';
import { rateLimit } from '../../../src/platform/web/limits.ts';
import { scratchDir } from '../../support/scratch.ts';

const cwd = scratchDir();
const configWith = (TRUSTED_PROXIES) => loadConfig([], { cwd, env: { TRUSTED_PROXIES } });

/** A route is the `X-Forwarded-For` header, and then the peer. */
async function shareAnAllowance(trusted, ...routes) {
  const site = new Hono().use(rateLimit(configWith(trusted), 1)).get('/', (c) => c.text(''));
  let status;
  for (const route of routes) {
    const hops = route.split(', ');
    const socket = { remoteAddress: hops.pop() };
    const headers = hops.length > 0 ? { 'X-Forwarded-For': hops.join(', ') } : {};
    ({ status } = await site.request('/', { headers }, { incoming: { socket } }));
  }
  return status === 429;
}

test.each([
  ['on another port', '', '192.0.2.1:5001, 127.0.0.1', '192.0.2.1:5002, 127.0.0.1'],
  ['on another port of IPv6', '', '[2001:db8::1]:5001, ::1', '2001:db8::1, ::1'],
  ['behind two proxies', '', '192.0.2.1, 10.0.0.2:81, ::ffff:127.0.0.1', '192.0.2.1'],
  ['behind a named range', 'loopback 203.0.113.0/24', '192.0.2.1, 203.0.113.7, 127.0.0.1', '192.0.2.1'],
  ['who writes the header', '', '198.51.100.1, 192.0.2.1, 127.0.0.1', '198.51.100.2, 192.0.2.1, 127.0.0.1'],
  ['on a network that is not trusted', 'loopback', '192.0.2.1, 10.0.0.2', '192.0.2.2, 10.0.0.2'],
  ['when nobody is trusted', 'none', '192.0.2.1, 127.0.0.1', '192.0.2.2, 127.0.0.1'],
])('a visitor %s has one allowance', async (_, trusted, ...routes) => {
  expect(await shareAnAllowance(trusted, ...routes)).toBe(true);
});

test.each([
  ['behind two proxies', '', '192.0.2.1, 10.0.0.2, 127.0.0.1', '192.0.2.2, 10.0.0.2, 127.0.0.1'],
  ['behind a named proxy', '2001:db8::7', '192.0.2.1, 2001:db8::7', '192.0.2.2, 2001:db8::7'],
  ['on the private network', '', '10.0.0.5, 127.0.0.1', '10.0.0.6, 127.0.0.1'],
  ['whose IPv6 addresses end differently', '', '2001:db8::1, ::1', '2001:db8::2, ::1'],
])('two visitors %s have one each', async (_, trusted, ...routes) => {
  expect(await shareAnAllowance(trusted, ...routes)).toBe(false);
});

test.each(['proxy.example.org', '10.0.0.0/33', '10.0.0.1:80', 'true'])(
  '%s is refused as a proxy',
  (value) => {
    expect(() => configWith(value)).toThrow('TRUSTED_PROXIES in the environment must list addresses');
  },
);

test('the config file may list proxies', () => {
  const folder = scratchDir();
  writeFileSync(join(folder, 'troupe.toml'), 'trusted_proxies = ["Loopback", "203.0.113.0/24"]');
  expect(loadConfig([], { cwd: folder, env: {} }).trustedProxies).toEqual([
    '127.0.0.0/8',
    '::1',
    '203.0.113.0/24',
  ]);
});
