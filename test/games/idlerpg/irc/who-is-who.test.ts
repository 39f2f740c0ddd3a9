/** Nobody takes a character: on InspIRCd, linked to real Anope and to real Atheme. */
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { SERVICES, startServices, type TestServices } from '../../../support/irc/services.ts';
import { PASSWORD, User } from '../../../support/irc/user.ts';
import { eventually, realmsOn, type Realm } from './support/realm.ts';
import { importVeterans } from './support/veterans.ts';

const { open } = realmsOn();
const networks: Record<string, TestServices> = {};
beforeAll(async () => {
  await Promise.all(SERVICES.map(async (name) => (networks[name] = await startServices(name))));
  return () => Promise.all(Object.values(networks).map((network) => network.stop()));
});

vi.setConfig({ maxConcurrency: 20 });

const seatOf = (realm: Realm, name: string) => realm.world.read(({ view }) => view.byName(name)!.seats!.irc!);

/** What happens meanwhile, the bot learns only from its roll call. */
async function whileBotIsOut(realm: Realm, operator: User, meanwhile: () => Promise<unknown>) {
  await operator.exchange(`MODE ${realm.channel} +b ${realm.bot}!*@*`, / MODE #/);
  await operator.exchange(`KICK ${realm.channel} ${realm.bot}`, / KICK /);
  await meanwhile();
  await operator.exchange(
    `MODE ${realm.channel} -b ${realm.bot}!*@*`,
    new RegExp(`^:${realm.bot}!\\S+ JOIN`),
  );
  await realm.ready();
}

describe.concurrent.each(SERVICES)('with %s', (name) => {
  test('an account brings its character back under any nick and host, and nothing else does', async (t) => {
    const services = networks[name]!;
    const realm = await open(t, {}, services);
    const first = await realm.connect('ann');
    await first.registerAccount();
    await (await first.join()).register('Ann');
    await first.quit();

    await services.createAccount('other');
    const lookalike = await (await realm.connect('ann')).join();
    await lookalike.ask('WHOAMI', /not logged in/);
    await lookalike.identify('other');
    await lookalike.ask('WHOAMI', /not logged in/);

    const travelling = await (await realm.connect('annie', { host: '127.0.0.2', ident: 'phone' })).join();
    await travelling.identify('ann');
    await travelling.ask('WHOAMI', /You are Ann/);
    await travelling.ask('NEWPASS fresh', /changed/);
    await travelling.exchange('PRIVMSG NickServ :LOGOUT', / 901 /);
    await travelling.ask('REMOVEME', /need your password/);

    await travelling.exchange(['OPER root secret', `KILL ${realm.bot} :Come again`], / JOIN /);
    await eventually(async () => expect((await realm.profile('Ann'))?.online).toBe(false));
  });

  test('a player who is back before their old connection has died takes over when it does', async (t) => {
    const realm = await open(t, {}, networks[name]);
    const ghost = await realm.connect('bob');
    await ghost.registerAccount();
    await (await ghost.join()).register();
    const bob = await realm.connect('bob_');
    await bob.identify('bob');
    await (await bob.join()).ask('WHOAMI', /not logged in/);
    await ghost.quit();
    await bob.ask('WHOAMI', /You are bob/);
  });

  test('a second client takes over after a part or a kick too, whatever other clients came and went', async (t) => {
    const realm = await open(t, {}, networks[name]);
    const desk = await realm.connect('max');
    await desk.registerAccount();
    await (await desk.join()).register();
    const [phone, laptop, tablet] = await Promise.all(['1', '2', '3'].map((n) => realm.connect(`max${n}`)));
    for (const client of [phone, laptop, tablet]) {
      await client.identify('max');
      await client.join();
    }
    await tablet.quit();
    await desk.exchange(`PART ${realm.channel}`, / PART /);
    expect(await laptop.ask('WHOAMI', /You are max|not logged in/)).toMatch(/You are max/);
    await phone.exchange(['OPER root secret', `SAKICK ${realm.channel} max2`], / KICK /);
    expect(await phone.ask('WHOAMI', /You are max|not logged in/)).toMatch(/You are max/);
  });

  test('a LOGIN that outruns NickServ keeps the account, and a NEWPASS without it lets it go', async (t) => {
    const realm = await open(t, {}, networks[name]);
    const first = await realm.connect('ned');
    await first.registerAccount();
    await (await first.join()).register();
    await first.quit();
    const hasty = await (await realm.connect('ned')).join();
    await hasty.ask(`LOGIN ned ${PASSWORD}`, /You are logged in/);
    await hasty.quit();

    const next = await (await realm.connect('ned')).join();
    expect(await next.ask('WHOAMI', /You are ned|not logged in/)).toMatch(/not logged in/);
    await next.ask(`LOGIN ned ${PASSWORD}`, /You are logged in/);
    await next.ask('NEWPASS fresh', /changed/);
    expect((await seatOf(realm, 'ned')).account).toBeUndefined();
  });

  test('after CHPASS, the account of whoever had the old password proves nothing', async (t) => {
    const realm = await open(t, {}, networks[name]);
    const admin = await realm.admin('ola');
    await (await realm.player('pat')).quit();
    const thief = await realm.connect('rex');
    await thief.registerAccount();
    await (await thief.join()).ask(`LOGIN pat ${PASSWORD}`, /You are logged in/);
    await admin.ask('CHPASS pat fresh', /Done/);
    expect(await thief.ask('NEWPASS mine', /changed|need your password/)).toMatch(/need your password/);
  });

  test('an imported character learns its account from a password, and never from being recognised', async (t) => {
    const realm = await open(t, {}, networks[name]);
    const vet = await realm.connect('vet');
    await vet.registerAccount();
    await vet.join();
    await importVeterans(realm, ['vet!user@127.0.0.1']);
    await vet.exchange(`PART ${realm.channel}`, / PART /);
    await (await vet.join()).ask('WHOAMI', /You are vet/);
    await vet.ask('REMOVEME', /need your password/);
    expect((await seatOf(realm, 'vet')).account).toBeUndefined();

    await vet.ask('LOGIN vet secret', /logged in/);
    expect((await seatOf(realm, 'vet')).account).toBe('vet');
  });

  test('the roll call finds an account under a new nick, and not a neighbour under the old one', async (t) => {
    const services = networks[name]!;
    const operator = await (
      await User.connect('op', { port: services.port, channel: '#roll', bot: '' })
    ).join();
    t.onTestFinished(() => void operator.socket.destroy());
    const realm = await open(t, { channel: '#roll' }, services);
    const [cal, dee] = await Promise.all([realm.connect('cal'), realm.connect('dee')]);
    await cal.registerAccount();
    for (const user of [cal, dee]) await (await user.join()).register();

    let neighbour!: User;
    await whileBotIsOut(realm, operator, async () => {
      await cal.rename('cal2');
      await dee.quit();
      neighbour = await (await realm.connect('dee', { ident: 'eve' })).join();
    });
    await cal.ask('WHOAMI', /You are cal/);
    await neighbour.ask('WHOAMI', /not logged in/);
    expect(await realm.profile('dee')).toMatchObject({ online: false, penalties: { quit: 0 } });

    const phone = await realm.connect('cal3');
    await phone.identify('cal');
    await whileBotIsOut(realm, operator, () => phone.join());
    await cal.quit();
    expect(await phone.ask('WHOAMI', /You are cal|not logged in/)).toMatch(/You are cal/);
  });
});

describe.concurrent('without an account', () => {
  test('a neighbour on the same host gets nothing, and being recognised is not enough to erase', async (t) => {
    const realm = await open(t, {}, networks.anope);
    await (await realm.player('fay')).quit();
    const neighbour = await (await realm.connect('fay', { ident: 'eve' })).join();
    await neighbour.ask('REMOVEME', /not logged in/);
    await neighbour.quit();

    const fay = await (await realm.connect('fay')).join();
    await fay.ask('NEWPASS fresh', /need your password/);
    await fay.ask('NEWPASS guess fresh', /Wrong password/);
    await fay.ask(`NEWPASS ${PASSWORD} fresh`, /changed/);
    await fay.ask('REMOVEME', /need your password/);
    await fay.ask(`REMOVEME ${PASSWORD}`, /Wrong password/);
    await fay.ask('REMOVEME fresh', /gone for good/);
  });

  test('a LOGIN from outside counts for its sender alone, and for a minute', async (t) => {
    const realm = await open(t, {}, networks.atheme);
    const leaveAndLogIn = async (user: User) => {
      await user.ask('LOGOUT', /logged out/);
      await user.exchange(`PART ${realm.channel}`, / PART /);
      await user.ask(`LOGIN gus ${PASSWORD}`, /within a minute/);
    };
    const first = await realm.player('gus');
    await leaveAndLogIn(first);
    expect((await realm.profile('gus'))?.online).toBe(false);
    await first.quit();
    const neighbour = await (await realm.connect('gus', { ident: 'eve' })).join();
    await neighbour.ask('WHOAMI', /not logged in/);
    await neighbour.quit();

    const gus = await realm.connect('gus');
    await (await gus.join()).ask('WHOAMI', /You are gus/);

    await leaveAndLogIn(gus);
    vi.spyOn(realm.app, 'now').mockReturnValue(Date.now() + 60_000);
    await (await gus.join()).ask('WHOAMI', /not logged in/);
  });

  test('a known player who is not logged in is told once that their clock stands still', async (t) => {
    const realm = await open(t, {}, networks.anope);
    const [hal, ivy] = await Promise.all([realm.player('hal'), realm.player('ivy')]);
    const rejoin = [`PART ${realm.channel}`, `JOIN ${realm.channel}`];
    for (const user of [hal, ivy]) await user.ask('LOGOUT', /logged out/);
    await hal.exchange(rejoin, /clock of hal stands still/);

    await hal.exchange(rejoin, / 366 /);
    await ivy.exchange(rejoin, /clock of ivy stands still/);
    await hal.settle();
    expect(hal.lines.filter((line) => line.includes('stands still'))).toHaveLength(1);
  });
});
