import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stoppedClock } from '../../../machines/idlerpg/rules/clock.ts';
import { sitePartsOf } from '../../../src/cli/web.ts';
import { games } from '../../../src/games/index.ts';
import { machinesOf } from '../../../src/ops/graph/machines.ts';
import { inspect } from '../../../src/ops/inspect/inspect.ts';
import { stepsOf } from '../../../src/ops/inspect/steps.ts';
import { reportText } from '../../../src/ops/inspect/terminal.ts';
import { agentOf } from '../../../src/platform/console/wording.ts';
import { createSite } from '../../../src/platform/web/site.ts';
import { Lease } from '../../../src/runtime/lease.ts';
import { LEASE_MS } from '../../../src/runtime/store/store.ts';
import { newHolderName } from '../../../workers/holder-name.ts';
import { startJobs } from '../../../workers/jobs.ts';
import { HASH, identityOf, OPS_TOKEN, startSite, type Site } from '../../games/idlerpg/site/fixture.ts';
import { runTroupe } from '../../support/troupe.ts';
import { GUILD_ID, INTERACTION_TOKEN, openLeague } from './league.ts';

const bearer = { headers: { Authorization: `Bearer ${OPS_TOKEN}` } };
const patiently = { timeout: 20_000 };

let site: Site;
let league: Awaited<ReturnType<typeof openLeague>>;
const look = (query: string) => inspect(site.app.runtime, games, query);
const answerFor = async (query: string) => (await look(query)).explanation!.answer;

beforeAll(async () => {
  site = await startSite();
  await site.realm.connect();
  for (const name of ['Bob', 'Bobby', 'Cat']) await site.realm.register(name);
  await site.realm.play('Cat', { type: 'logout' });
  league = await openLeague(site.app);
  await league.start('first', 'Mira', 'Orest', 'Ada', 'Ivo');
});
afterAll(() => site.stop());

describe('the door', () => {
  const doors = [
    '/ops',
    '/%6fps',
    '/ops/search?q=Bob',
    '/ops/actors/main/player/0?format=json',
    '/ops/queues',
    '/ops/queues/api/queues',
  ];

  test.each(doors)('of %s is shut without the token', async (path) => {
    for (const headers of [
      {},
      { Authorization: 'Bearer wrong' },
      { Cookie: `troupe_ops=${OPS_TOKEN}` },
    ] as Record<string, string>[]) {
      expect((await site.get(path, { headers })).status).toBe(401);
    }
  });

  test('is shut to all where no token is set', async () => {
    const app = { ...site.app, config: { ...site.app.config, opsToken: undefined } };
    const routes = createSite(app, await sitePartsOf(app, games));
    for (const token of ['', 'undefined']) {
      expect((await routes.request(`/ops?token=${token}`)).status).toBe(401);
      expect((await routes.request('/ops', { headers: { Authorization: `Bearer ${token}` } })).status).toBe(
        401,
      );
    }
  });

  test('opens to the printed link, whose token stays in neither the address nor the cookie', async () => {
    const response = await site.get(`/ops/search?token=${OPS_TOKEN}&q=Bo`);
    const cookie = response.headers.get('Set-Cookie')!;
    expect(response.headers.get('Location')).toBe('/ops/search?q=Bo');
    expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
    expect(cookie).not.toContain(OPS_TOKEN);

    const Cookie = cookie.split(';')[0]!;
    const post = (Origin: string) =>
      site.get('/ops/deliveries', {
        method: 'POST',
        headers: { Cookie, Origin },
        body: new URLSearchParams(),
      });
    expect((await post('https://elsewhere.example')).status).toBe(403);
    expect((await post(site.url)).status).toBe(303);
  });

  test('stops answering one who guesses, but not the operator', async () => {
    const headers = { 'X-Forwarded-For': '203.0.113.5' };
    const guesses = await Promise.all(
      Array.from({ length: 21 }, (_, guess) => site.get(`/ops?token=${guess}`, { headers })),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await site.get('/ops', { headers: { ...headers, ...bearer.headers } })).status).toBe(200);
  });
});

test('every machine is drawn, with the number of its actors on each state', async () => {
  for (const { kind } of machinesOf(site.app.runtime.definitions))
    expect(await site.text(`/ops/machines/${kind}`, bearer), kind).toContain('data-state=""');
  const html = await site.text('/ops/machines/player?detail=full', bearer);
  const countOn = (state: string) =>
    new RegExp(`data-state="${state}"(?:(?!</g>).)*class="count".*?>(\\d+)</text>`, 's').exec(html)?.[1];
  expect(['online', 'offline.loggedOut', 'offline.away'].map(countOn)).toEqual(['2', '1', undefined]);
  expect(html).toContain('isWrongPassword');
});

describe('finding an actor', () => {
  test('goes by whole name, by game number and by address', async () => {
    const { address } = await look('Bob');
    for (const query of [address, `main/${address}`]) expect((await look(query)).label).toBe('Bob');
    for (const query of ['1', '№1', '#1'])
      expect(await look(query)).toMatchObject({ address: 'game/first', state: { ongoing: 'playing' } });
  });

  test('takes a kind alone for the one actor of that kind', async () => {
    expect((await look('quest')).address).toBe('quest/main');
  });

  test('finds a member with the game that they are playing', async () => {
    await expect(look('Ivo')).rejects.toThrow(/№1 FFA Vanilla +game, ongoing.*Ivo +league member/s);
  });

  test('lists the candidates rather than guess', async () => {
    await expect(look('bo')).rejects.toThrow(/matches several actors.*Bob .*Bobby/s);
  });

  test.each(['', 'Nobody', '999', 'player/999', 'constructor/1', 'elsewhere/player/0'])(
    'finds nothing for "%s"',
    async (query) => {
      await expect(look(query)).rejects.toThrow('No actor matches');
    },
  );

  test.each([
    'actors/main/player/999',
    'actors/main/__proto__/1',
    'actors/no%20where/player/0',
    'machines/toString',
  ])('/ops/%s is a 404', async (path) => {
    expect((await site.get(`/ops/${path}`, bearer)).status).toBe(404);
  });
});

describe('the reason for a long clock', () => {
  test('names the costliest cause, and why the clock stands', async () => {
    await site.realm.register('Chatty');
    for (const length of [150, 150]) await site.realm.play('Chatty', { type: 'spoke', length });
    await site.realm.play('Chatty', { type: 'parted' });
    expect(await answerFor('Chatty')).toEqual([
      'The most was added by “Message × 2”: +5 minutes.',
      'Level 0 asks for 10 minutes, and the clock shows 18 minutes 20 seconds.',
      'Penalties and luck at this level come to +8 minutes 20 seconds.',
      'It is stopped because they left the channel. Joining again restarts it.',
    ]);
  });

  test('says so when a part of the wait came from elsewhere', async () => {
    await site.realm.admit([{ name: 'Migrant', clock: stoppedClock(4_200) }]);
    expect(await answerFor('Migrant')).toContain(
      'At least 1 hour of it has no entry: it came with an import, or from earlier rules.',
    );
  });

  test('leaves out what happened at earlier levels, and admits to a ledger that has overflowed', async () => {
    await site.realm.register('Riser');
    await site.realm.play('Riser', { type: 'kicked' });
    await site.realm.order({ type: 'push', name: 'Riser', seconds: 9_999 });
    site.clock.aheadMs += 1_000;
    await site.realm.play('Riser', { type: 'joined', identity: identityOf('Riser') });
    await site.realm.play('Riser', { type: 'spoke', length: 1 });
    const [atThisLevel, lifetime] = (await look('Riser')).explanation!.tables.map(({ rows }) =>
      rows.map(({ label }) => label),
    );
    expect(atThisLevel).not.toContain('Being kicked');
    expect(lifetime).toContain('Being kicked');

    for (let line = 0; line < 20; line++) await site.realm.play('Riser', { type: 'spoke', length: 1 });
    expect(await answerFor('Riser')).toContainEqual(expect.stringContaining('there may have been more'));
  });
});

test.each([
  ['discard', {}, 'Lev deleted it.'],
  ['toggleSeat', {}, 'Lev, its last player, left it.'],
  ['kick', { playerId: 'id-Lev' }, 'Lev removed its last player.'],
])('the reason for a gathering that vanished on %s names who did it', async (type, fields, reason) => {
  await league.gather(type, 'Lev');
  await league.press('Lev', `game/${type}`, { type, ...fields });
  expect((await answerFor(`game/${type}`))[0]).toBe(reason);
  expect(await site.text(`/ops/worlds/${GUILD_ID}`, bearer)).toContain(reason);
});

test('the overview tells whether any process holds a realm', async () => {
  expect(await site.text('/ops', bearer)).toMatch(/realm:main.{0,60}no process holds it/);
  const lease = (await Lease.claim(site.realm.world, site.app.store, newHolderName()))!;
  await lease.setRate(0);
  expect(await site.text('/ops', bearer)).toContain(`clock stopped, held by process ${process.pid}`);
  lease.end();
  site.clock.aheadMs += LEASE_MS + 1;
  expect(await site.text('/ops', bearer)).toContain('no process holds it');
});

test('the realm shows who ran each admin command', async () => {
  await site.realm.order({ type: 'mkadmin', name: 'Cat' });
  expect(reportText(await look('realm'))).toMatch(
    /Log: audit\n.* UTC {2}by: "the operator" {2}order: \{"type":"mkadmin","name":"Cat"\}/,
  );
  expect(await site.text('/ops/actors/main/realm/main', bearer)).toMatch(/<summary>audit<.*mkadmin/);
});

test('a step names the actor that it came through, unless that is the actor itself', () => {
  const step = {
    wallMs: 0,
    nowMs: 0,
    cause: 'timer',
    event: { type: 'struck' },
    value: 'online',
    changes: {},
  };
  expect(agentOf('player/1', { ...step, from: 'player/2' })).toBe('a timer, through player/2');
  expect(agentOf('player/1', { ...step, from: 'player/1' })).toBe('its own timer');
});

test('a turn that threw is listed with its cause', async () => {
  await expect(league.gather('first', 'Clumsy')).rejects.toThrow('already exists');
  expect(await site.text('/ops/failures', bearer)).toMatch(/Clumsy.*game\/first already exists/);
});

test('hashes and interaction tokens appear nowhere, and a failed delivery can be retried', async () => {
  await site.realm.play('Bob', { type: 'newPassword', secret: `${HASH}-2` });
  await league.gather('open', 'Mira');
  await league.press('Mira', 'game/open', {
    type: 'openBans',
    menuId: 'bans',
    language: 'en',
    secret: INTERACTION_TOKEN,
  });
  const failing = startJobs(site.app, {
    couriers: new Map([
      ['civ', () => Promise.reject(new Error(`PATCH /webhooks/1/${INTERACTION_TOKEN}/messages failed`))],
    ]),
  });
  const queue = () =>
    site.text('/ops/queues/api/queues?activeQueue=deliveries&status=latest&jobsPerPage=50', bearer);
  const seen: string[] = [];
  await expect
    .poll(async () => (seen[0] = await queue()), patiently)
    .toContain('/webhooks/1/(hidden)/messages failed');
  await failing.stop();

  for (const query of ['Bob', 'game/open', 'menu/bans', 'realm/main']) {
    const report = await look(query);
    const path = `/ops/actors/${report.world}/${report.address}`;
    seen.push(
      reportText(report),
      await site.text(path, bearer),
      await site.text(`${path}?format=json`, bearer),
    );
  }
  seen.push(await site.text('/ops/deliveries', bearer));
  expect(seen.at(-1)).toContain('/webhooks/1/(hidden)/messages failed');
  expect(seen[1]).toContain('secret: (hidden) → (hidden)');
  for (const text of seen) for (const secret of [HASH, INTERACTION_TOKEN]) expect(text).not.toContain(secret);

  const deliveries = site.app.queues.queue('deliveries');
  await deliveries.obliterate({ force: true });
  const body = new URLSearchParams({ world: GUILD_ID, key: 'game/first' });
  await site.get('/ops/deliveries', { ...bearer, method: 'POST', body });
  expect((await deliveries.getJobs()).map(({ data }) => data.key)).toEqual(['game/first']);
});

describe('troupe inspect', () => {
  const run = (...args: string[]) => runTroupe(['inspect', ...args], { env: { REDIS_URL: site.redis.url } });

  test('prints the state, timers and history, or one clear refusal', async () => {
    await site.realm.play('Bobby', { type: 'spoke', length: 30 });
    const [found, missing] = await Promise.all([run('Bobby'), run('Nobody')]);
    expect(found.stdout).toMatch(
      /State: online.*after nextLevel +in 10 minutes 30 seconds.*spoke +by Bobby_irc.*penalties.message: none → 30/s,
    );
    expect(missing).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('No actor matches "Nobody"'),
    });
  });

  test('lets no name write to the terminal', async () => {
    await league.gather('loud', '\u001B[2JEve');
    expect(reportText(await look('game/loud'))).toContain('by \uFFFD[2JEve');
  });
});

test('a step keeps its key when older steps of the same millisecond are dropped', () => {
  const history = ['c', 'b', 'a'].map((type) => ({
    wallMs: 5,
    nowMs: 5,
    cause: '',
    event: { type },
    value: '',
    changes: {},
  }));
  const keys = (kept: number) => stepsOf('player/1', history.slice(0, kept)).map(({ key }) => key);
  expect(keys(2)).toEqual(keys(3).slice(0, 2));
  expect(new Set(keys(3)).size).toBe(3);
});
