import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_SESSIONS_PER_USER, SESSION_SECONDS } from '../../../../src/games/civ/site/login/sessions.ts';
import { openStage } from './stage.ts';

let stage;
beforeAll(async () => (stage = await openStage()));
afterAll(() => stage.close());

const isLoggedIn = async (client) => (await client.request('/api/me')).status === 200;
const sessionCookie = ({ headers }) => headers.getSetCookie().find((line) => line.includes('troupe_session'));

test('logs in through Discord, and goes back to where it began', async () => {
  const client = await stage.visit();
  const landing = await client.logIn(stage.vega, `${stage.path}?mode=FFA`);

  expect(landing.location).toBe(`${stage.path}?mode=FFA`);
  expect(sessionCookie(landing)).toMatch(/HttpOnly; SameSite=Lax/);
  expect(await client.api('/me')).toMatchObject({ id: stage.vega.id, name: 'Vega' });
});

test('sends the browser to the consent page that Discord documents', async () => {
  const { location } = await (await stage.visit()).request('/login');
  expect(new URL(location).pathname).toBe('/oauth2/authorize');
});

test('sessions expire in Redis, which never holds their tokens', async () => {
  const token = (await stage.visit(stage.kai)).cookies.get('troupe_session');
  const keys = await stage.app.redis.keys(`${stage.app.namespace}:session:*`);

  expect(JSON.stringify([keys, await stage.app.redis.mget(keys)])).not.toContain(token);
  expect(await stage.app.redis.ttl(keys[0])).toBeGreaterThan(SESSION_SECONDS - 600);
});

test('behind HTTPS the cookie is secure and bound to the host', async () => {
  const secure = await openStage({ env: { PUBLIC_URL: 'https://localhost' } });
  onTestFinished(() => secure.close());
  const client = await secure.visit();

  expect(sessionCookie(await client.logIn(secure.vega))).toMatch(/^__Host-.*Secure/);
  expect(await isLoggedIn(client)).toBe(true);
});

test('without a client secret the pages offer no login, and /login says what is missing', async () => {
  const bare = await openStage({ env: { DISCORD_CLIENT_SECRET: undefined } });
  onTestFinished(() => bare.close());
  const client = await bare.visit();

  expect(await client.request(bare.path)).toMatchObject({
    status: 200,
    text: expect.not.stringContaining('/login'),
  });
  expect((await client.request('/login')).text).toContain('DISCORD_CLIENT_SECRET');
});

test.each(['https://example.org', '//example.org', '/\\example.org', '/\t/example.org'])(
  'never sends the visitor on to %j',
  async (next) => {
    expect((await (await stage.visit()).logIn(stage.orion, next)).location).toBe('/');
  },
);

test('a callback that another browser began logs nobody in', async () => {
  const [first, second] = [await stage.visit(), await stage.visit()];
  await second.request('/login');

  expect((await second.request(await first.authorize(stage.kai))).status).toBe(400);
  expect(await isLoggedIn(second)).toBe(false);
});

test('declining, a wrong code and a silent Discord are each explained', async () => {
  const client = await stage.visit();
  const callback = await client.authorize(stage.kai);

  expect((await client.request(callback.replace('code=', 'error='))).text).toContain('did not confirm');
  expect((await client.request(callback.replace('code=', 'code=x'))).text).toContain('has expired');
  stage.discord.faults.fail({ path: /oauth2\/token/ }, { status: 500 });
  expect((await client.request(callback)).text).toContain('not answering');
  expect(await isLoggedIn(client)).toBe(false);
});

test('logging out needs the CSRF token, and ends the session on the server', async () => {
  const client = await stage.visit(stage.kai);
  const token = client.cookies.get('troupe_session');
  expect((await client.submit('/logout', { csrf: 'guess' })).status).toBe(403);
  expect(await isLoggedIn(client)).toBe(true);

  await client.submit('/logout');
  client.cookies.set('troupe_session', token);
  expect(await isLoggedIn(client)).toBe(false);
});

test('one login too many ends the oldest', async () => {
  const clients = [];
  while (clients.length <= MAX_SESSIONS_PER_USER) clients.push(await stage.visit(stage.bystander));
  expect([await isLoggedIn(clients[0]), await isLoggedIn(clients[1])]).toEqual([false, true]);
});
