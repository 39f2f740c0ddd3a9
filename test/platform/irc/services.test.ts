/** The bot and the doctor against InspIRCd, linked to real Anope and to real Atheme. */
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi, type TestContext } from 'vitest';
import { probeIrc } from '../../../src/platform/irc/probe.ts';
import { placeOn } from '../../support/irc/bot.ts';
import { makeCertificate } from '../../support/irc/certificate.ts';
import { SERVICES, startServices, type TestServices } from '../../support/irc/services.ts';
import { PASSWORD } from '../../support/irc/user.ts';
import { PATIENCE } from '../../support/irc/wire.ts';

const networks: Record<string, TestServices> = {};
beforeAll(async () => {
  await Promise.all(SERVICES.map(async (name) => (networks[name] = await startServices(name))));
  return () => Promise.all(Object.values(networks).map((network) => network.stop()));
});

vi.setConfig({ maxConcurrency: 20 });

const RIGHT = { password: PASSWORD };
const WRONG = { password: 'wrong-horse' };

describe.concurrent.each(SERVICES)('with %s', (name) => {
  /** A place whose bot has an account. */
  async function stage(t: TestContext) {
    const place = placeOn(t, networks[name]!);
    await networks[name]!.createAccount(place.bot);
    const witness = await place.connect(`${place.bot}w`);
    const isIdentified = (nick = place.bot) =>
      vi.waitFor(
        async () => {
          const since = witness.lines.length;
          await witness.exchange(`WHOIS ${nick}`, / 318 /);
          expect(witness.lines.slice(since).join('\n')).toMatch(
            new RegExp(` 330 \\S+ ${nick} ${place.bot} `),
          );
        },
        { ...PATIENCE, interval: 200 },
      );
    return { place, witness, isIdentified, sasl: { account: place.bot, ...RIGHT } };
  }

  test.for([
    ['its own ghost', 'nickserv'],
    ['a stranger', 'nickserv'],
    ['a stranger', 'sasl'],
  ])('the bot takes its nick from %s, and ends up identified by %s', async ([holder, way], t) => {
    const { place, isIdentified, sasl } = await stage(t);
    const squatter = await place.connect(place.bot);
    if (holder === 'its own ghost') await squatter.identify();
    const bot = await place.start(way === 'sasl' ? { sasl } : { nickserv: RIGHT });
    await bot.isIn();
    await isIdentified();
    expect(bot.logged.join()).not.toContain(PASSWORD);
  });

  test('it identifies before it joins, so a channel for accounts lets it in at the first try', async (t) => {
    const { place, witness } = await stage(t);
    await (await witness.join()).exchange(`MODE ${place.channel} +R`, / MODE /);
    const bot = await place.start({ nickserv: RIGHT });
    await bot.isIn();
    expect(bot.logged).toEqual([]);
  });

  test('a wrong NickServ password fails the doctor and readiness, and is never shown', async (t) => {
    const { place } = await stage(t);
    const bot = await place.start({ nickserv: WRONG });
    await bot.reports(false, /NickServ refused the password of Bot\d+$/);
    const findings = await probeIrc(place.settingsWith({ nickserv: WRONG }));
    expect(findings.filter(({ isOk }) => !isOk)).toEqual([
      {
        isOk: false,
        detail: `NickServ refused the password of ${place.bot}`,
        fix: expect.stringContaining('nickserv.password'),
      },
    ]);
    expect(bot.logged.join()).not.toContain(WRONG.password);
  });

  test('an account that does not exist is named', async (t) => {
    const bot = await placeOn(t, networks[name]!).start({ nickserv: { account: 'Nobody', ...RIGHT } });
    await bot.reports(false, /NickServ has no account Nobody$/);
  });

  test('the doctor passes a right password, and leaves the running bot its nick', async (t) => {
    const { place } = await stage(t);
    const settings = { nickserv: RIGHT };
    const bot = await place.start(settings);
    await bot.isIn();
    const { connection } = bot.network;
    const onConnect = ['GHOST', 'RECOVER'].map((command) => `PRIVMSG NickServ :${command} ${place.bot}`);
    const findings = await probeIrc(place.settingsWith({ ...settings, onConnect }), {
      isRunning: true,
      needsOps: true,
    });
    expect(findings).toContainEqual({ isOk: true, detail: 'Services log the bot in' });
    expect(findings.filter(({ fix }) => fix)).toEqual([]);
    expect(bot.network.connection).toBe(connection);
  });

  test('a failed SASL login keeps it off the network, unless it can fall back to NickServ', async (t) => {
    const { place, isIdentified } = await stage(t);
    const sasl = { account: place.bot, ...WRONG };
    const strict = await place.start({ sasl });
    await strict.reports(false, /SASL login failed/);
    await strict.network.stop();

    await (await place.start({ sasl, nickserv: RIGHT })).isIn();
    await isIdentified();
    const [finding] = await probeIrc(place.settingsWith({ sasl, nickserv: RIGHT }));
    expect(finding).toEqual({
      isOk: true,
      detail: expect.stringContaining('turns to NickServ'),
      fix: expect.any(String),
    });
  });

  test('the server password is not offered to SASL', async (t) => {
    const { place } = await stage(t);
    const bot = await place.start({ serverPassword: PASSWORD });
    await bot.isIn();
    expect(bot.network.connection!.account.state).toBe('anonymous');
  });

  test('it logs in by its certificate, once services know it', async (t) => {
    const { place, witness, isIdentified } = await stage(t);
    const { tlsPort, caFile } = networks[name]!;
    const certificate = makeCertificate();
    const settings = {
      servers: [`ircs://127.0.0.1:${tlsPort}`] as [string],
      tls: { caFile, ...certificate },
      sasl: { mechanism: 'external' },
    };
    expect(await probeIrc(place.settingsWith(settings))).toMatchObject([{ isOk: false }]);
    expect(await probeIrc(place.settingsWith({ ...settings, tls: { caFile } }))).toMatchObject([
      { isOk: false, detail: expect.stringContaining('tls.cert_file') },
    ]);

    // The bot teaches services its certificate, as an admin would do it once.
    const { fingerprint256 } = new X509Certificate(readFileSync(certificate.certFile));
    const addition = `PRIVMSG NickServ :CERT ADD ${fingerprint256.replaceAll(':', '').toLowerCase()}`;
    const first = await place.start({ ...settings, sasl: undefined, nickserv: RIGHT, onConnect: [addition] });
    await first.isIn();
    await first.network.stop();

    await (await place.start(settings)).isIn();
    await isIdentified();
    expect(witness.lines.join()).toMatch(/ 276 /);
  });

  test('it asks ChanServ for ops on joining, and so does the doctor', async (t) => {
    const place = placeOn(t, networks[name]!);
    const founder = await (await place.connect(place.bot)).join();
    await founder.registerAccount();
    await founder.exchange(
      `PRIVMSG ChanServ :REGISTER ${place.channel}`,
      /^(\S+ )?:ChanServ\S+ NOTICE .*registered/,
    );
    await founder.exchange(
      'PRIVMSG NickServ :SET ' + (name === 'anope' ? 'AUTOOP OFF' : 'NOOP ON'),
      /NickServ\S+ NOTICE .*(no longer|NOOP)/,
    );
    const witness = await (await place.connect(`${place.bot}w`)).join();
    await founder.exchange(`MODE ${place.channel} +m`, /MODE \S+ :?\+m/);
    await founder.quit();

    const settings = { nickserv: RIGHT, onJoin: ['PRIVMSG ChanServ :OP {channel} {nick}'] };
    const findings = await probeIrc(place.settingsWith(settings), { needsOps: true });
    expect(findings.filter(({ fix }) => fix)).toEqual([]);
    await (await place.start(settings)).isIn();
    await witness.hears(new RegExp(`:ChanServ\\S+ MODE ${place.channel} \\+o :?${place.bot}$`));
  });
});
