/** What may stand between the bot and its channel on a real server, as readiness and the doctor tell it. */
import { beforeAll, describe, expect, test, vi, type TestContext } from 'vitest';
import { probeIrc } from '../../../src/platform/irc/probe.ts';
import { placeOn } from '../../support/irc/bot.ts';
import { startInspircd, type TestInspircd } from '../../support/irc/inspircd.ts';
import { PATIENCE } from '../../support/irc/wire.ts';

let inspircd: TestInspircd;
beforeAll(async () => {
  inspircd = await startInspircd({ modules: ['services_account', 'redirect', 'muteban', 'botmode'] });
  return () => inspircd.stop();
});

vi.setConfig({ maxConcurrency: 20 });

async function stage(t: TestContext) {
  const place = placeOn(t, inspircd);
  const op = await (await place.connect(`${place.bot}op`)).join();
  const mode = (modes: string) => op.exchange(`MODE ${place.channel} ${modes}`, / MODE /);
  const faults = async (settings = {}, expectations = {}) =>
    (await probeIrc(place.settingsWith(settings), expectations))
      .filter(({ isOk }) => !isOk)
      .map(({ detail }) => detail);
  return { place, op, mode, faults };
}

describe.concurrent('the bot', () => {
  test('is not ready while it has no voice in a moderated channel', async (t) => {
    const { place, mode, faults } = await stage(t);
    await mode('+m');
    const bot = await place.start();
    await bot.reports(false, /^mute in .*moderated/);
    expect(await faults()).toEqual([expect.stringMatching(/mute .*moderated/)]);

    await mode(`+v ${place.bot.toLowerCase()}`);
    await bot.isIn();
    expect(await faults()).toEqual([]);
    await mode(`-v ${place.bot}`);
    await bot.reports(false, /moderated/);
    await mode('-m');
    await bot.isIn();
  });

  test.for([
    ['+m', /mute .*moderated/],
    ['+M', /mute .*account/],
    ['+R', /^Cannot join .*registered/],
    ['+i', /^Cannot join .*invite/],
  ] as const)('would be mute or outside in a channel with %s, says the doctor', async ([modes, fault], t) => {
    const { mode, faults } = await stage(t);
    await mode(modes);
    expect(await faults()).toEqual([expect.stringMatching(fault)]);
  });

  test('is not ready once a line has been refused, until the ban is lifted', async (t) => {
    const { place, mode } = await stage(t);
    await mode(`+b m:${place.bot}!*@*`);
    const bot = await place.start();
    await bot.isIn();
    bot.network.say('Hello');
    await bot.reports(false, /^mute in .*cannot send/i);
    await mode(`-b m:${place.bot}!*@*`);
    await bot.isIn();
  });

  test('knows when it has been forwarded, and leaves the other channel once it is let in', async (t) => {
    const { place, op, mode, faults } = await stage(t);
    const overflow = `${place.channel}-full`;
    await op.exchange(`JOIN ${overflow}`, / 366 /);
    await mode(`+lL 1 ${overflow}`);
    const bot = await place.start();
    await bot.reports(false, new RegExp(`^not in .*forwards the bot to ${overflow}$`));
    expect(await faults()).toEqual([expect.stringContaining(`forwards the bot to ${overflow}`)]);

    await mode('-l');
    await bot.isIn();
    await op.hears(new RegExp(`^:${place.bot}!\\S+ PART :?${overflow}`));
  });

  test('is missed by the doctor if it should be running', async (t) => {
    const { place, faults } = await stage(t);
    expect(await faults({}, { isRunning: true })).toEqual([
      `Troupe is running, but ${place.bot} is not in ${place.channel}`,
    ]);
  });

  test('goes on without NickServ on a network that has none, which the doctor fails', async (t) => {
    const { place, faults } = await stage(t);
    const settings = { sasl: { account: 'bot', password: 'hush' }, nickserv: { password: 'hush' } };
    await (await place.start(settings)).isIn();
    expect(await faults(settings)).toEqual(['There is no NickServ on the network']);
  });

  test('hangs up if SASL is its only login and is not offered', async (t) => {
    const bot = await placeOn(t, inspircd).start({ sasl: { account: 'bot', password: 'hush' } });
    await bot.reports(false, /SASL login failed/);
  });

  test('binds its address, sets its modes, and sends its commands on connecting and on each join', async (t) => {
    const { place, op } = await stage(t);
    const bot = await place.start({
      bindAddress: '127.0.0.9',
      userModes: '+B',
      onConnect: [`PRIVMSG ${op.nick} :AUTH {nick} $&`],
      onJoin: [`PRIVMSG ${op.nick} :OP {channel} {nick}`],
    });
    await op.hears(/:OP /);
    expect(op.lines.filter((line) => line.startsWith(`:${place.bot}!`))).toEqual(
      [
        `PRIVMSG ${op.nick} :AUTH ${place.bot} $&`,
        `JOIN :${place.channel}`,
        `PRIVMSG ${op.nick} :OP ${place.channel} ${place.bot}`,
      ].map((line) => `:${place.bot}!troupe@127.0.0.9 ${line}`),
    );
    await op.exchange(`WHOIS ${place.bot}`, / 335 /);
    await op.exchange(`KICK ${place.channel} ${place.bot}`, /:OP /);
    expect(bot.logged.join()).not.toContain('AUTH');
  });

  test('asks for ops under its own nick if it regains that just as it joins', async (t) => {
    const { place, op: service } = await stage(t);
    const ghost = await place.connect(place.bot);
    const bot = await place.start({
      nickserv: { service: service.nick, password: 'hush' },
      onJoin: [`PRIVMSG ${service.nick} :Hello`, `PRIVMSG ${service.nick} :OP {nick}`],
    });
    await service.hears(/:IDENTIFY /);
    await ghost.quit();
    service.send(`NOTICE ${place.bot}_ :Password accepted`);
    await bot.isIn();
    await service.hears(new RegExp(`:OP ${place.bot}$`));
    expect(service.lines.filter((line) => line.endsWith(':Hello'))).toHaveLength(1);
  });

  test('has all its commands sent by the doctor, however slow the pace', async (t) => {
    const { place, op, mode, faults } = await stage(t);
    await mode('+m');
    const onJoin = Array.from({ length: 7 }, (_, index) => `PRIVMSG ${op.nick} :${index} {nick}`);
    const examined = faults({ onJoin, linesPerSecond: 1, burstLines: 1 });
    const [, probe] = /:6 (\S+)$/.exec(await op.hears(/ :6 /))!;
    op.send(`MODE ${place.channel} +v ${probe}`);
    expect(await examined).toEqual([]);
  });

  test('slows down after it is thrown off for a flood, and then stays', async (t) => {
    const { place, op } = await stage(t);
    const bot = await place.start({
      servers: [`ircs://127.0.0.1:${inspircd.tlsPort}`],
      tls: { verify: false },
    });
    const flood = () => Array.from({ length: 50 }, (_, index) => bot.network.say(`News ${index}`));
    await bot.isIn();
    flood();
    await op.hears(/QUIT :Excess Flood/);
    await vi.waitUntil(
      () => bot.logged.join().includes('slows to lines_per_second = 1 and burst_lines = 3'),
      PATIENCE,
    );

    await bot.isIn();
    const since = op.lines.length;
    flood();
    await op.hears(/:News 31$/, since);
    expect(op.lines.slice(since).join()).not.toContain('QUIT');
  });
});
