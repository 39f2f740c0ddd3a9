import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sitePartsOf } from '../../../src/cli/site.ts';
import { games } from '../../../src/games/index.ts';
import { gridLines } from '../../../src/platform/web/charts.tsx';
import {
  createSite,
  MAX_ADDRESS_LENGTH,
  MAX_BODY_BYTES,
  REQUESTS_PER_MINUTE,
} from '../../../src/platform/web/site.ts';
import { formats } from '../../../src/platform/wording/formats.ts';
import { startSite, type Site } from '../../games/idlerpg/site/fixture.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

test.each(['/', '/realms/main', '/realms/main/map', '/realms/main/help', '/nowhere'])(
  '%s has a strict policy, and nothing inline or from elsewhere',
  async (path) => {
    const response = await site.get(path);
    expect(response.headers.get('Content-Security-Policy')).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';/,
    );
    expect(response.headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(await response.text()).not.toMatch(
      / style=|<style|<script(?![^>]* src="\/assets\/)|"(https?:)?\/\//,
    );
  },
);

describe('the language', () => {
  const languageOf = async (path: string, headers = {}) =>
    /<html lang="(\w+)"/.exec(await site.text(path, { headers }))?.[1];

  test('follows the browser, and falls back on English', async () => {
    expect(await languageOf('/', { 'Accept-Language': 'uk-UA,en;q=0.5' })).toBe('uk');
    expect(await languageOf('/', { 'Accept-Language': 'de' })).toBe('en');
    expect(await languageOf('/?lang=tlh')).toBe('en');
  });

  test('is also that of the API’s errors', async () => {
    expect((await site.json('/api/nowhere?lang=uk')).error).toMatch(/^Такої сторінки немає/);
  });

  test('is remembered once chosen, and only then', async () => {
    expect((await site.get('/')).headers.get('Set-Cookie')).toBeNull();
    const [Cookie] = (await site.get('/?lang=uk')).headers.get('Set-Cookie')!.split(';');
    expect(await languageOf('/nowhere', { Cookie, 'Accept-Language': 'en' })).toBe('uk');
  });
});

test('a script on another site may ask for a realm', async () => {
  const { status, headers } = await site.get('/api/realms/main', { method: 'OPTIONS' });
  expect([status, headers.get('Access-Control-Allow-Origin')]).toEqual([204, '*']);
});

test('a trailing slash is dropped, by an address that stays on this site behind any proxy', async () => {
  const target = async (path: string) => (await site.get(path)).headers.get('Location');
  expect(await target('/realms/main/map/?find=Bob')).toBe('/realms/main/map?find=Bob');
  expect(await target('//elsewhere.example/')).toBeNull();
});

describe('assets', () => {
  test('are bundled, and revalidated by their tag', async () => {
    const response = await site.get('/assets/site.js');
    expect(response.headers.get('Content-Type')).toContain('text/javascript');
    const again = await site.get('/assets/site.js', {
      headers: { 'If-None-Match': response.headers.get('ETag')! },
    });
    expect(again.status).toBe(304);
  });

  test.each(['site.ts', 'tsconfig.json', '..%2F..%2Fpackage.json'])('do not include %s', async (name) => {
    expect((await site.get(`/assets/${name}`)).status).toBe(404);
  });
});

describe('limits', () => {
  test('refuse a long address and a large body', async () => {
    expect((await site.get(`/?q=${'x'.repeat(MAX_ADDRESS_LENGTH)}`)).status).toBe(414);
    expect((await site.get('/logout', { method: 'POST', body: 'x'.repeat(MAX_BODY_BYTES + 1) })).status).toBe(
      413,
    );
  });

  test('hold for a body of unstated length, and let a request without one through', async () => {
    const postInChunks = async (bytes: number) => {
      const body = new Blob(['x'.repeat(bytes)]).stream();
      return (await site.get('/logout', { method: 'POST', body, duplex: 'half' })).status;
    };
    expect(await postInChunks(MAX_BODY_BYTES)).toBe(303);
    expect(await postInChunks(MAX_BODY_BYTES + 1)).toBe(413);
    expect((await site.get('/api/realms/main', { method: 'DELETE' })).status).toBe(404);
  });

  test('count each client for a minute, and believe only a nearby proxy', async () => {
    const routes = createSite(site.app, await sitePartsOf(site.app, games));
    const ask = async (remoteAddress: string, forwarded?: string) =>
      routes.request(
        '/api/none',
        { headers: forwarded ? { 'X-Forwarded-For': forwarded } : {} },
        { incoming: { socket: { remoteAddress } } },
      );
    for (let count = 0; count < REQUESTS_PER_MINUTE; count++) {
      expect((await ask('203.0.113.9', `198.51.100.${count}`)).status).toBe(404);
      await ask('127.0.0.1');
    }

    const refused = await ask('203.0.113.9');
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([
      429,
      expect.stringMatching(/^\d+$/),
    ]);
    expect((await ask('::ffff:172.17.0.1', '198.51.100.1, 203.0.113.9')).status).toBe(429);
    expect((await ask('203.0.113.10')).status).toBe(404);
    expect((await ask('127.0.0.1')).status).toBe(404);
    site.clock.aheadMs += 60_000;
    expect((await ask('203.0.113.9')).status).toBe(404);
  });
});

test('pages answer 503 while Redis is away, and come back with it', async () => {
  await site.realm.register('Bob');
  await site.redis.kill();
  await expect.poll(() => site.app.redis.status, { timeout: 20_000 }).not.toBe('ready');

  const response = await site.get('/realms/main');
  expect([response.status, response.headers.get('Retry-After')]).toEqual([503, '5']);
  expect(await site.json('/api/realms/main/players/Bob')).toEqual({
    error: expect.stringContaining('out of reach'),
  });
  expect((await site.get('/assets/site.css')).status).toBe(200);

  await site.redis.restart();
  await expect
    .poll(() => site.json('/api/realms/main/players/Bob'), { timeout: 20_000 })
    .toMatchObject({ name: 'Bob' });
});

test('a chart’s grid encloses its values in a few lines', () => {
  const value = fc.integer({ min: -5_000, max: 1_000_000 });
  const encloses = fc.property(value, value, (one, other) => {
    const [min, max] = [Math.min(one, other), Math.max(one, other)];
    const lines = gridLines(min, max);
    return lines[0]! <= min && lines.at(-1)! >= max && lines.length >= 2 && lines.length <= 6;
  });
  fc.assert(encloses, { seed: 1, examples: [[7, 7]] });
});

test('a clock shows days only when there are some, and never runs below zero', () => {
  expect([-3, 59.9, 86_399, 90_061].map(formats.en.clock)).toEqual([
    '00:00:00',
    '00:00:59',
    '23:59:59',
    '1\u00a0d\u00a001:01:01',
  ]);
});
