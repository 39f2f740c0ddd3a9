import { existsSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { appoint } from '../../../../src/games/idlerpg/cli/appoint.ts';
import { PASSWORD } from '../../../support/irc/user.ts';
import { startNgircd, type TestNgircd } from '../../../support/ngircd.ts';
import { eventually, realmsOn } from './support/realm.ts';

let ngircd: TestNgircd;
beforeAll(async () => {
  ngircd = await startNgircd();
  return () => ngircd.stop();
});
const { open } = realmsOn(() => ngircd);

describe.concurrent('admin commands', () => {
  test('are for admins who have given their password since they joined', async (t) => {
    const realm = await open(t);
    const [boss, ann] = await Promise.all([realm.admin('boss1'), realm.player('ann')]);
    for (const text of ['DIE', 'CHPASS boss1 mine', 'MKADMIN ann', 'JUMP elsewhere']) {
      expect(await ann.ask(text)).toBe('That command is for admins.');
    }
    expect(await ann.ask('INFO')).toContain('Admin online: boss1');
    await boss.ask('HELP', /Admin commands: HOG, PUSH/);

    boss.send(`PART ${realm.channel}`);
    await boss.join();
    await boss.hears(/Welcome back/);
    expect(await boss.ask('DEL ann')).toMatch(/need your password/);
    await boss.ask(`LOGIN boss1 ${PASSWORD}`);
    expect(await boss.ask('DEL ann')).toBe('Done: DEL ann');
    await ann.hears(/An admin has deleted ann/);
  });

  test('change characters, and are recorded without the password', async (t) => {
    const realm = await open(t);
    const [boss, bea] = await Promise.all([realm.admin('boss2'), realm.player('bea')]);
    const orders = [
      'PUSH bea -3000',
      'CHCLASS bea Keeper of Naps',
      'CHPASS bea hunter2',
      'CHUSER bea Bee',
      'MKADMIN Bee',
      'DELADMIN Bee',
      'DEL Bee',
      'UNDEL Bee',
    ];
    for (const order of orders) await boss.ask(order, /Done: /);
    await bea.ask('LOGIN Bee hunter2', /logged in as Bee/);
    const profile = await realm.profile('Bee');
    expect(profile).toMatchObject({ class: 'Keeper of Naps', admin: false });
    expect(profile?.secondsToLevel).toBeGreaterThan(3500);

    await boss.ask('DELOLD 30', /Nobody has been away for that long/);
    await boss.ask('HOG', /Done: HOG/);
    await boss.hears(/The Hand of God!/);
    const audit = await realm.world.log('realm/main', 'audit');
    expect(audit.filter(({ by }) => by === 'boss2')).toHaveLength(orders.length + 2);
    expect(JSON.stringify(audit)).not.toMatch(/hunter2|scrypt/);

    expect(await boss.ask('PUSH Bee soon')).toBe('Usage: PUSH <name> <seconds>');
    expect(await boss.ask('DELOLD 0')).toMatch(/out of range/);
    expect(await boss.ask('UNDEL Bee')).toMatch(/no deleted character/);
    expect(await boss.ask('DEL nobody')).toMatch(/no such character/);
  });

  test('PAUSE stops the clock and SILENT the bot', async (t) => {
    const realm = await open(t, { speed: 2 });
    const [boss, cal] = await Promise.all([realm.admin('boss3'), realm.player('cal')]);
    expect(await boss.ask('PAUSE')).toBe('The game is paused.');
    expect(await realm.rate()).toBe(0);
    expect(await boss.ask('PAUSE')).toBe('The game is running again.');
    expect(await realm.rate()).toBe(2);

    await boss.ask('SILENT 3', /Done/);
    cal.tell('ALIGN evil');
    await eventually(async () => expect((await realm.profile('cal'))?.alignment).toBe('evil'));
    await boss.ask('SILENT 0', /Done/);
    await cal.ask('ALIGN good', /good/);
    expect(cal.lines.join()).not.toContain('evil');
  });

  test('REHASH takes up new settings, and keeps the old ones if the new are wrong', async (t) => {
    const realm = await open(t);
    const boss = await realm.admin('boss4');
    realm.configure({ speed: -1 });
    expect(await boss.ask('REHASH')).toMatch(/^That did not work: .*speed/);

    realm.configure({ locale: 'uk', speed: 3, npcs: 2, rules: { penaltyCapSeconds: 3600 } });
    await boss.ask('REHASH', /Налаштування перечитано, вони вже діють/);
    expect(await realm.rate()).toBe(3);
    await boss.ask('HELP penalties', /більший за 1 годину/);
    await boss.ask('INFO', /У грі 3 з 3 персонажів/);

    realm.configure({ nick: 'Renamed' });
    await boss.ask('REHASH', /have to reconnect/);
    await realm.reports(/ as Renamed /);
    expect(await realm.profile('boss4')).toMatchObject({ online: true });
  });

  test('JUMP goes only to a configured server, and RESTART comes back', async (t) => {
    const other = await startNgircd({ name: 'other.irc.test' });
    t.onTestFinished(() => other.stop());
    const realm = await open(t, { servers: [ngircd.url(), other.url()] });
    const boss = await realm.admin('boss5');
    await boss.exchange(`PRIVMSG ${realm.bot} :RESTART`, / JOIN /);
    await boss.ask(`LOGIN boss5 ${PASSWORD}`, /logged in/);

    expect(await boss.ask('JUMP irc.example.invalid')).toMatch(/only jump to a server in my config/);
    await boss.ask(`JUMP 127.0.0.1:${other.port}`, /Done/);
    await realm.reports(new RegExp(`^in .*:${other.port}$`));
  });

  test('BACKUP writes one', async (t) => {
    const boss = await (await open(t)).admin('boss6');
    const answer = await boss.ask('BACKUP');
    expect(existsSync(answer.replace('The backup is in ', ''))).toBe(true);
  });

  test('the operator is told what is wrong with an appointment', async (t) => {
    const [{ app, world }] = await Promise.all([open(t), open(t)]);
    const order = { type: 'mkadmin', name: 'nobody' } as const;
    await expect(appoint(app, order, world.id)).rejects.toThrow('nobody: There is no such character');
    await expect(appoint(app, order)).rejects.toThrow(/--realm: .*realm\d+, realm\d+/);
  });
});
