import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stoppedClock } from '../../../machines/idlerpg/rules/clock.ts';
import { sitePartsOf } from '../../../src/cli/site.ts';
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

  const signIn = (next: string, token = OPS_TOKEN) =>
    site.get('/ops/sign-in', {
      method: 'POST',
      headers: { Origin: site.url },
      body: new URLSearchParams({ token, next }),
    });

  test.each([
    'https://elsewhere.example/',
    '//elsewhere.example',
    '/ops/..//elsewhere.example',
    'http://[',
    '',
  ])('leads nowhere but into the console, whatever is asked for: %s', async (next) =>
    expect((await signIn(next)).headers.get('Location')).toBe('/ops'),
  );

  test('shuts to a cookie that signed out, in every process, and to no other', async () => {
    const another = { ...site.app };
    const elsewhere = createSite(another, await sitePartsOf(another, games));
    const [leaving, staying] = await Promise.all(
      [1, 2].map(async () => ({ Cookie: (await signIn('')).headers.get('Set-Cookie')!.split(';')[0]! })),
    );
    const statuses = async (headers) => [
      (await site.get('/ops/failures', { headers })).status,
      (await site.get('/metrics', { headers })).status,
      (await elsewhere.request('/ops/failures', { headers })).status,
    ];
    expect(await statuses(leaving)).toEqual([200, 200, 200]);
    await site.get('/ops/sign-out', { method: 'POST', headers: { ...leaving, Origin: site.url } });
    expect(await statuses(leaving)).toEqual([401, 401, 401]);
    expect(await statuses(staying)).toEqual([200, 200, 200]);
  });

  test('opens while Redis refuses writes, and the overview says that it does', async () => {
    await site.redis.call('CONFIG', 'SET', 'maxmemory', '1');
    onTestFinished(async () => {
      await site.redis.call('CONFIG', 'SET', 'maxmemory', '0');
    });
    const Cookie = (await signIn('')).headers.get('Set-Cookie')!.split(';')[0]!;
    expect(await site.text('/ops', { headers: { Cookie } })).toMatch(
      /Dnipro League.*down<\/span> redis.*OOM/,
    );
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

  test('lets no character hide a league member of the same name', async () => {
    await site.realm.register('Ada');
    const html = await site.text('/ops/search?q=Ada', bearer);
    expect(html).toMatch(/character of level 0.*league member.*Dnipro League/);
    expect(reportText(await look('Ada'))).toMatch(
      /main\/player.*Others of this name\n.*member\/id-Ada +Ada +league member, in Dnipro League/s,
    );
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
    'actors/main/player/1/turns/0.0',
    'actors/main/__proto__/1/turns/0.0',
    'machines/toString',
  ])('/ops/%s is a 404', async (path) => {
    expect((await site.get(`/ops/${path}`, bearer)).status).toBe(404);
  });
});

describe('the reason for a long clock', () => {
  test('names the costliest cause, and adds up past the length of the ledger', async () => {
    await site.realm.register('Chatty');
    for (let line = 0; line < 30; line++) await site.realm.play('Chatty', { type: 'spoke', length: 10 });
    await site.realm.play('Chatty', { type: 'parted' });
    const report = await look('Chatty');
    expect(report.explanation!.answer).toEqual([
      'The most was added by “Message”: +5 minutes.',
      'Level 0 asks for 10 minutes, and the clock shows 18 minutes 20 seconds.',
      'It is stopped because they left the channel. Joining again restarts it.',
    ]);
    const clock = { levelSeconds: 600, waitedSeconds: 0, changes: { message: 300, part: 200 } };
    expect(report).toMatchObject({ clock, secondsToLevel: 1100 });
    expect(await site.json('/api/realms/main/players/Chatty')).toMatchObject({ clock });
    expect(reportText(report)).toMatch(
      /level 0 +10 minutes\n +Message +\+5 minutes\n +Leaving the channel +\+3 minutes 20 seconds\n +Time waited +−0 seconds\n +Left on the clock +=18 minutes 20 seconds/,
    );
  });

  test.each([
    ['quit', 'they quit IRC'],
    ['kicked', 'they were kicked'],
    ['absent', 'the bot found them gone'],
  ] as const)('tells %s from a part', async (type, reason) => {
    await site.realm.register(type);
    await site.realm.play(type, { type });
    await site.realm.order({ type: 'push', name: type, seconds: 1 });
    expect(await answerFor(type)).toContain(`It is stopped because ${reason}. Joining again restarts it.`);
  });

  test('shows the part that came from elsewhere as unknown', async () => {
    await site.realm.admit([{ name: 'Migrant', clock: stoppedClock(4_200) }]);
    const report = await look('Migrant');
    expect(report).toMatchObject({ clock: { changes: { unknown: 3_600 } } });
    expect(report.explanation!.answer).toContainEqual(
      expect.stringContaining('The cause of +1 hour is unknown'),
    );
  });

  test('leaves out what happened at earlier levels', async () => {
    await site.realm.register('Riser');
    await site.realm.play('Riser', { type: 'kicked' });
    await site.realm.order({ type: 'push', name: 'Riser', seconds: 9_999 });
    await site.realm.play('Riser', { type: 'joined', identity: identityOf('Riser') });
    await site.realm.play('Riser', { type: 'spoke', length: 1 });
    const [atThisLevel, lifetime] = (await look('Riser')).explanation!.tables.map(({ rows }) =>
      rows.map(({ label }) => label),
    );
    expect(atThisLevel).not.toContain('Being kicked');
    expect(lifetime).toContain('Being kicked');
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
  await league.openBanMenu();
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
    for (const { key } of report.history) seen.push(await site.text(`${path}/turns/${key}`, bearer));
  }
  seen.push(JSON.stringify([await site.realm.world.turns(), await league.world.turns()]));
  expect(seen.at(-1)).toContain('menu/bans');
  seen.push(await site.text('/ops/deliveries', bearer));
  expect(seen.at(-1)).toMatch(/The cards and thread of №1 FFA Vanilla.{0,200}Dnipro League/);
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
    const [found, missing, json] = await Promise.all([run('Bobby'), run('Nobody'), run('Bobby', '--json')]);
    expect(JSON.parse(json.stdout).clock).toEqual({
      levelSeconds: 600,
      waitedSeconds: 0,
      changes: { message: 30 },
    });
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
