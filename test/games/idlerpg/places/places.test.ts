/** One realm on two real IRC servers, and in a place whose commands reach another process. */
import { beforeAll, describe, expect, test, type TestContext } from 'vitest';
import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import { Limits } from '../../../../src/games/idlerpg/access/limits.ts';
import { AccountRequest } from '../../../../src/games/idlerpg/commands/account-request.ts';
import { accountCommands } from '../../../../src/games/idlerpg/commands/account.ts';
import {
  checkPassword,
  loginByAccount,
  redeemLinkCode,
  register,
} from '../../../../src/games/idlerpg/commands/seats.ts';
import { beaconKey, lightBeacon } from '../../../../src/games/idlerpg/places/beacon.ts';
import { realms } from '../../../../src/games/idlerpg/settings/index.ts';
import { openTestApp } from '../../../support/app.ts';
import { PASSWORD, User } from '../../../support/irc/user.ts';
import { startNgircd } from '../../../support/ngircd.ts';
import { eventually, realmsOn, type Realm } from '../irc/support/realm.ts';

type Server = Awaited<ReturnType<typeof startNgircd>>;
let home: Server, kyiv: Server;
beforeAll(async () => {
  [home, kyiv] = await Promise.all([startNgircd(), startNgircd()]);
  return () => Promise.all([home.stop(), kyiv.stop()]);
});
const { open, dump } = realmsOn(() => home);

const partOf = async (realm: Realm, name: string) =>
  (await realm.app.health.report()).parts[name.replace('*', realm.world.id)];
const becomes = (realm: Realm, name: string, isOk: boolean) =>
  eventually(async () => expect((await partOf(realm, name))?.isOk).toBe(isOk));
const shows = (realm: Realm, name: string, fields: object) =>
  eventually(async () => expect(await realm.profile(name)).toMatchObject(fields));

describe.concurrent('two IRC networks', () => {
  async function openBoth(t: TestContext, channel: string) {
    const realm = await open(t, {
      channel,
      places: { kyiv: { servers: [`irc://127.0.0.1:${kyiv.port}`], channel, locale: 'uk' } },
    });
    await becomes(realm, 'irc:*/kyiv', true);
    return realm;
  }

  test('share characters and news, each in its language, and only the last seat pays to leave', async (t) => {
    const realm = await openBoth(t, '#both');
    const there = await (await realm.connect('ann', kyiv.port)).join();
    const here = await realm.player('ann');
    await eventually(() => expect(there.lines.join('\n')).toMatch(/PRIVMSG #both :.*ann.*[а-я]/));

    await there.ask('WHOAMI', /не в грі/);
    there.say('not yet playing here');
    await there.ask(`LOGIN ann ${PASSWORD}`, /Ти в грі як ann/);
    there.say('12345');
    await shows(realm, 'ann', { places: ['irc', 'kyiv'], penalties: { message: 5 } });

    await here.quit();
    await shows(realm, 'ann', { places: ['kyiv'], penalties: { quit: 0 } });
    await there.quit();
    await shows(realm, 'ann', { online: false, places: [], penalties: { quit: 20 } });
  });

  test('a lost place suspends its own seats for free, and the clock stops with the last place', async (t) => {
    const guards = await Promise.all(
      [home, kyiv].map(async ({ port }) =>
        (await User.connect('op', { port, channel: '#lost', bot: '' })).join(),
      ),
    );
    t.onTestFinished(() => guards.forEach(({ socket }) => socket.destroy()));
    const realm = await openBoth(t, '#lost');
    const ban = (sign: string) => `MODE #lost ${sign}b ${realm.bot}!*@*`;
    const shutOut = (guard: User) => guard.exchange([ban('+'), `KICK #lost ${realm.bot}`], / KICK /);
    const [, cal, dee] = await Promise.all([
      realm.player('bob'),
      realm.player('cal', kyiv.port),
      realm.player('dee', kyiv.port),
    ]);
    await eventually(() => expect(cal.lines.join()).toMatch(/PRIVMSG #lost :.*dee/));

    await shutOut(guards[1]);
    await shows(realm, 'cal', { presence: 'split', places: [] });
    expect([await realm.rate(), (await realm.profile('bob'))?.online]).toEqual([1, true]);
    expect(await partOf(realm, 'irc:*/kyiv')).toMatchObject({
      isOk: false,
      detail: expect.stringMatching(/^not in #lost/),
    });

    await shutOut(guards[0]);
    await eventually(async () => expect(await realm.rate()).toBe(0));
    await dee.quit();
    const since = cal.lines.length;
    guards[1].send(ban('-'));
    await shows(realm, 'cal', { places: ['kyiv'] });
    await shows(realm, 'bob', { presence: 'split' });
    await eventually(async () => expect(await realm.rate()).toBe(1));
    expect(await realm.profile('dee')).toMatchObject({ presence: 'away', penalties: { quit: 0 } });
    await cal.settle();
    expect(cal.lines.slice(since).filter((line) => /:.* :.*cal/.test(line))).toEqual([]);
  });

  test('REHASH adds a place and takes one away', async (t) => {
    const realm = await open(t);
    const root = await realm.admin('root');
    realm.configure({
      places: { kyiv: { servers: [`irc://127.0.0.1:${kyiv.port}`], channel: realm.channel } },
    });
    await root.ask('REHASH', /in force/);
    await becomes(realm, 'irc:*/kyiv', true);
    await realm.player('eve', kyiv.port);

    realm.configure({});
    await root.ask('REHASH', /in force/);
    await shows(realm, 'eve', { online: false, penalties: { quit: 0 } });
    expect(await partOf(realm, 'irc:*/kyiv')).toBeUndefined();
  });
});

describe.concurrent('a place that another process serves', () => {
  async function openTavern(t: TestContext) {
    const realm = await open(t, {
      limits: { wrongPasswordsPerHour: 3 },
      places: { tavern: { discordChannel: '123456789012345678' } },
    });
    const app = await openTestApp({ REDIS_URL: realm.app.config.redisUrl }, { cwd: realm.cwd });
    t.onTestFinished(() => app.close());
    const { id } = realm.world;
    const settings = realms.of(app.config)[id];
    const venue = {
      app,
      world: app.runtime.world(idlerpg, id),
      place: 'tavern',
      realm: settings,
      limits: new Limits(() => settings.limits),
    };
    let events = 0;
    const ask = async (account: string, command, words: string[] = [], eventId = `event${++events}`) => {
      const request = new AccountRequest(venue, { account, locale: 'en', eventId });
      await request.consult();
      await command(request, ...words);
      return request.answer.join(' ');
    };
    const light = () => lightBeacon(app, id, 'tavern').then(() => becomes(realm, 'discord:*/tavern', true));
    await light();
    return { realm, ask, light, putOut: () => app.redis.del(beaconKey(app, id, 'tavern')) };
  }
  const { logout, newpass, removeme } = accountCommands;

  test('has characters with no password, whose commands take effect once and whose news reaches IRC', async (t) => {
    const { realm, ask, light, putOut } = await openTavern(t);
    const watcher = await (await realm.connect('kai')).join();
    expect(await ask('71', register, ['Kai', 'Monk'])).toMatch(/^Success/);
    await eventually(() => expect(watcher.lines.join('\n')).toMatch(/PRIVMSG #\S+ :.*Kai/));

    await putOut();
    await shows(realm, 'Kai', { presence: 'split' });
    await light();
    await shows(realm, 'Kai', { places: ['tavern'] });

    expect(await ask('71', logout.run, [], 'twice')).toMatch(/Penalty/);
    expect(await ask('71', register, ['Lev', 'Monk'])).toMatch(/already have a character/);
    expect(await ask('72', loginByAccount)).toMatch(/not logged in/);
    expect(await ask('71', loginByAccount)).toMatch(/logged in as Kai/);
    expect(await ask('71', logout.run, [], 'twice')).toBe('');
    await shows(realm, 'Kai', { online: true, penalties: { logout: 20 } });

    await watcher.ask('LOGIN Kai anything', /has no password/);
    expect(await ask('71', newpass.run, ['', 'fresh'])).toMatch(/changed/);
    await watcher.ask('LOGIN Kai fresh', /logged in as Kai/);
    expect(await ask('71', removeme.run)).toMatch(/gone for good/);
    await watcher.ask('WHOAMI', /not logged in/);
  });

  test('counts no second delivery as a wrong guess, and leaves its answer to the first', async (t) => {
    const { realm, ask } = await openTavern(t);
    const ona = await realm.player('ona');
    const [, code] = /code:(\S+)$/.exec(await ona.ask('LINK', /idle link/))!;
    const login = (request, password) => checkPassword(request, (view) => view.byName('ona'), password, '');
    const twice = async (command, word) => [
      await ask('91', command, [word], word),
      await ask('91', command, [word], word),
    ];

    expect(await twice(redeemLinkCode, code)).toEqual([expect.stringMatching(/play ona here too/), '']);
    expect(await twice(redeemLinkCode, 'nonsense')).toEqual([expect.stringMatching(/used or expired/), '']);
    expect(await twice(login, 'mistyped')).toEqual([expect.stringMatching(/wrong password/i), '']);
    expect(await ask('91', redeemLinkCode, ['third'])).toMatch(/used or expired/);
  });

  test('is linked by a code that works once, is stored nowhere and cannot be guessed at for long', async (t) => {
    const { realm, ask } = await openTavern(t);
    const mia = await realm.player('mia');
    const newCode = async () => /\/idle link code:(\S+)$/.exec(await mia.ask('LINK', /idle link/))![1]!;
    const code = await newCode();
    expect(await dump()).not.toContain(code.split('-')[1]);

    for (const guess of ['nonsense', `1-${'0'.repeat(20)}`, `9-${'0'.repeat(20)}`])
      expect(await ask('66', redeemLinkCode, [guess])).toMatch(/wrong, used or expired/);
    expect(await ask('66', redeemLinkCode, [code])).toMatch(/^Too many wrong codes/);
    expect(await ask('81', redeemLinkCode, [code])).toMatch(/play mia here too/);
    expect(await ask('82', redeemLinkCode, [code])).toMatch(/wrong, used or expired/);
    await shows(realm, 'mia', { places: ['irc', 'tavern'] });

    await mia.ask('NEWPASS fresh', /changed/);
    await shows(realm, 'mia', { places: ['irc'] });
    expect(await ask('81', removeme.run)).toMatch(/not logged in/);
  });
});
