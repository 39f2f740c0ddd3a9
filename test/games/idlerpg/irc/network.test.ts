import { once } from 'node:events';
import net from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { realmSettings } from '../../../../src/games/idlerpg/settings/realm.ts';
import { games } from '../../../../src/games/index.ts';
import { examine } from '../../../../src/ops/doctor/examine.ts';
import { probeIrc } from '../../../../src/platform/irc/probe.ts';
import { freePort } from '../../../../src/platform/setup/ports.ts';
import { openTestApp } from '../../../support/app.ts';
import { User } from '../../../support/irc/user.ts';
import { startLinkedNgircds, startNgircd, type TestNgircd } from '../../../support/ngircd.ts';
import { startRole } from '../../../support/roles.ts';
import { eventually, realmsOn } from './support/realm.ts';

let ngircd: TestNgircd;
beforeAll(async () => {
  ngircd = await startNgircd();
  return () => ngircd.stop();
});
const { open, launch } = realmsOn(() => ngircd);

describe.concurrent('the bot on ngircd', () => {
  test('charges nothing for a real netsplit, and keeps the login of whoever comes back', async (t) => {
    const network = await startLinkedNgircds();
    t.onTestFinished(() => network.stop());
    const realm = await open(t, {}, network.near);
    const loginMs = () => realm.world.read(({ view }) => view.byName('far')?.loginMs);
    await realm.player('far', network.far.port);
    const before = await loginMs();

    await network.far.stop();
    await eventually(async () => expect((await realm.profile('far'))?.presence).toBe('split'));
    await network.heal();
    await (await realm.connect('far', network.far.port)).join();
    await eventually(async () => expect((await realm.profile('far'))?.presence).toBe('online'));

    expect((await realm.profile('far'))?.penalties.quit).toBe(0);
    expect(await loginMs()).toBe(before);
  });

  test('goes by another nick while its own is taken, and takes it back', async (t) => {
    const squatter = await User.connect('Wanted', { port: ngircd.port, channel: '', bot: '' });
    const realm = await open(t, { nick: 'Wanted' });
    await realm.reports(/ as Wanted_ /);
    await squatter.exchange([`JOIN ${realm.channel}`, 'NICK Sorry'], /^:Wanted_!.* NICK :?Wanted$/);
    await realm.reports(/ as Wanted /);
    await squatter.quit();
  });

  test('voices the players in one line when ops come late, and leaves a guest’s voice alone', async (t) => {
    const op = await (await User.connect('lateop', { port: ngircd.port, channel: '#late', bot: '' })).join();
    const realm = await open(t, { nick: 'Late', channel: '#late', voiceOnLogin: true });
    await (await realm.connect('guest')).join();
    const [one] = await Promise.all(['one', 'two', 'three'].map((nick) => realm.player(nick)));
    await op.exchange('MODE #late +v guest', / MODE /);
    await op.exchange('MODE #late +o Late', /^:Late!.* MODE #late \+vv/);
    await one!.exchange('PRIVMSG Late :LOGOUT', /MODE #late -v one$/);
    const names = await op.exchange('NAMES #late', / 353 /);
    expect(names.match(/\+\w+/g)?.toSorted()).toEqual(['+guest', '+three', '+two']);
    await op.quit();
  });

  test('is at no moment ready before it has connected, and the doctor misses it', async (t) => {
    const op = await (await User.connect('picky', { port: ngircd.port, channel: '#picky', bot: '' })).join();
    await op.exchange('MODE #picky +b Shut!*@*', / MODE /);
    const realm = await launch(t, { nick: 'Shut', channel: '#picky' });
    // A read loads the realm, as the process does before it claims it.
    await realm.rate();
    for (let seen; !seen?.detail.startsWith('not in'); await setImmediate()) {
      seen = await realm.condition();
      expect(seen).toMatchObject({ isOk: false });
    }

    const readConfig = () => realm.app.config;
    const sections = [];
    for await (const section of examine({ games, readConfig, readTrialConfig: readConfig }))
      sections.push(section);
    expect(sections.flatMap(({ findings }) => findings)).toContainEqual(
      expect.objectContaining({ isOk: false, detail: 'Troupe is running, but Shut is not in #picky' }),
    );
    await op.quit();
  });

  test('stops the clock while kicked and banned, and comes back when the ban is lifted', async (t) => {
    const op = await User.connect('op', { port: ngircd.port, channel: '#strict', bot: 'Banned' });
    await op.join();
    await op.exchange('MODE #strict +k sesame', / MODE /);
    const realm = await open(t, { nick: 'Banned', channel: '#strict', channelKey: 'sesame' });
    await op.register();
    op.send('MODE #strict +b Banned!*@*', 'KICK #strict banned');
    await realm.reports(/^not in #strict .*\+b/);
    expect(await realm.rate()).toBe(0);
    expect(await op.ask('REMOVEME')).toMatch(/^I am not in #strict/);

    op.send('MODE #strict -b Banned!*@*');
    await realm.ready();
    await eventually(async () => expect(await realm.rate()).toBe(1));
    expect(await op.ask('WHOAMI')).toMatch(/^You are op/);
    await op.quit();
  });

  test('tries its servers in turn, gives the password, and outlives a restart of the server', async (t) => {
    const guarded = await startNgircd({ extraConfig: '[Global]\nPassword = letmein' });
    t.onTestFinished(() => guarded.stop());
    const servers: [string, string] = [`irc://127.0.0.1:${await freePort()}`, guarded.url()];
    const realm = await open(t, { servers: [servers[1], servers[0]], serverPassword: 'letmein' });
    await guarded.restart();
    await realm.reports(/ECONNREFUSED/);
    expect(await realm.rate()).toBe(0);
    await realm.ready();

    const probe = (serverPassword: string) => probeIrc(realmSettings.parse({ servers, serverPassword }));
    expect(await probe('letmein')).toMatchObject([
      { isOk: false, detail: expect.stringContaining('ECONNREFUSED') },
      { isOk: true },
      { isOk: true, detail: expect.stringContaining('can join #idlerpg') },
    ]);
    expect((await probe('wrong'))[1]).toMatchObject({ isOk: false, fix: 'Check server_password.' });
  });

  test('waits longer and longer for a server that hangs up', async (t) => {
    const knocksMs: number[] = [];
    const server = net.createServer((socket) => {
      knocksMs.push(performance.now());
      socket.destroy();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.onTestFinished(() => void server.close());
    const realm = await launch(t, {}, server.address() as net.AddressInfo);

    await eventually(() => expect(knocksMs.length).toBeGreaterThan(2));
    expect(knocksMs[2]! - knocksMs[1]!).toBeGreaterThan(1400);
    expect((await realm.condition()).isOk).toBe(false);
  });

  test('runs several realms from one config, and a second process takes them over', async (t) => {
    const other = await startNgircd({ name: 'other.irc.test' });
    const { app: neighbour } = await launch(t);
    const toml = [
      `[realms.north]\nservers = ["${ngircd.url('north')}"]\nlines_per_second = 0`,
      `[realms.south]\nservers = ["${other.url('south')}"]\nlines_per_second = 0\nlocale = "uk"`,
    ].join('\n');
    const apps = await Promise.all(
      [1, 2].map(() => openTestApp({ REDIS_URL: neighbour.config.redisUrl }, { toml })),
    );
    const reports = (index: number, pattern: RegExp) =>
      eventually(async () => {
        const { parts } = await apps[index]!.health.report();
        for (const id of ['north', 'south']) expect(parts[`irc:${id}`]?.detail).toMatch(pattern);
      });
    const first = await startRole('irc', apps[0]!);
    await reports(0, /^in #/);
    const second = await startRole('irc', apps[1]!);
    t.onTestFinished(async () => {
      await Promise.all([first.stop(), second.stop()]);
      await Promise.all([...apps.map((app) => app.close()), other.stop()]);
    });
    await reports(1, /standing by/);

    const north = await (await User.connect('twin', { ...ngircd, channel: '#north', bot: 'IdleRPG' })).join();
    const south = await (await User.connect('twin', { ...other, channel: '#south', bot: 'IdleRPG' })).join();
    expect(await north.register()).toMatch(/^Success/);
    expect(await south.register()).toMatch(/^Готово/);

    await first.stop();
    await reports(1, /^in #/);
    expect(await north.ask('WHOAMI')).toMatch(/^You are twin/);
    await Promise.all([north.quit(), south.quit()]);
  });
});
