import { beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD } from '../../../support/irc/user.ts';
import { startNgircd, type TestNgircd } from '../../../support/ngircd.ts';
import { eventually, realmsOn } from './support/realm.ts';

let ngircd: TestNgircd;
beforeAll(async () => {
  ngircd = await startNgircd({
    extraConfig: 'OperCanUseMode = yes\n[Operator]\nName = root\nPassword = secret',
  });
  return () => ngircd.stop();
});
const { open } = realmsOn(() => ngircd);

describe.concurrent('a player on ngircd', () => {
  test('asks about the game and its players', async (t) => {
    const realm = await open(t, { npcs: 1 });
    const ann = await realm.player('ann');
    await ann.hears(/PRIVMSG #\S+ :Welcome, ann the Idler!/);

    expect(await ann.ask('whoami')).toMatch(/^You are ann, the level 0 Idler\. Next level in \d+ minutes/);
    expect(await ann.ask('  Status   ann ')).toMatch(/^ann, the level 0 Idler, is online\..*Item sum: 0/);
    expect(await ann.ask('STATUS')).toMatch(/^ann, /);
    expect(await ann.ask('STATUS Ann')).toMatch(/no such character/);
    expect(await ann.ask('QUEST')).toMatch(/There is no quest/);
    expect(await ann.ask('INFO')).toMatch(/^Troupe \d.* 2 of 2 characters\. No admin is online/);
    expect(await ann.ask('TOP')).toMatch(/^#1 .* #2 /);
    expect(await ann.ask('TOP')).toContain('[NPC]');
    expect(await ann.ask('ALIGN Evil')).toBe('You are evil from now on.');
    expect(await ann.ask('ALIGN evil')).toBe('You are evil from now on.');
    expect(await ann.ask('HELP penalties')).toMatch(/leaving, 200.*1\.14\^level, up to 7 days/);
    expect(await ann.ask('help LOGIN')).toMatch(/^LOGIN <name> <password> — /);
    expect(await ann.ask('HELP', /Commands/)).toContain('REMOVEME');
    expect(await ann.ask('HELP dragons')).toBe('I have no help on that word.');
    expect(ann.lines.filter((line) => line.endsWith(':ann is evil from now on.'))).toHaveLength(1);
  });

  test('pays for messages, actions and notices by the character, and nothing for private ones', async (t) => {
    const realm = await open(t);
    const bea = await realm.player('bea');
    bea.say('привіт 👋');
    bea.say('\x01ACTION waves\x01');
    bea.send(`NOTICE ${realm.channel.toUpperCase()} :psst`, `NOTICE ${realm.bot} :WHOAMI`);
    bea.say('\x01VERSION\x01');

    expect(await bea.ask('WHY', /Just now/)).toMatch(/^Just now: \+7 seconds for talking in the channel\./);
    await bea.hears(
      /The wait at level 0: 10 minutes\. Message: \+24 seconds\. Time waited: −.*Left on the clock: /,
    );
    expect((await realm.profile('bea'))?.penalties.message).toBe(8 + 5 + 4 + 7);
    await bea.hears(/Penalty for talking in the channel: 8 seconds/);
    expect(bea.lines.join()).not.toContain('You are bea');
  });

  test('is let back in under the nick that they changed to, but not after LOGOUT', async (t) => {
    const realm = await open(t);
    const cal = await realm.player('cal');
    await cal.rename('cal_away');
    cal.send(`PART ${realm.channel}`);
    expect(await cal.ask('WHOAMI', /not logged in/)).toContain('LOGIN');
    await cal.join();
    await cal.hears(/Welcome back, cal\./);

    await cal.ask('LOGOUT', /cal is logged out/);
    cal.send(`PART ${realm.channel}`);
    await cal.join();
    await cal.settle();
    expect(await realm.profile('cal')).toMatchObject({
      online: false,
      penalties: { nick: 30, part: 200, logout: 20 },
    });
  });

  test('is charged for being kicked, and the kicker is not', async (t) => {
    const realm = await open(t);
    const [op, dan] = await Promise.all([realm.player('op'), realm.player('Dan')]);
    await op.exchange('OPER root secret', / 381 /);
    await op.exchange([`MODE ${realm.channel} +o op`, `KICK ${realm.channel} dAN :out`], / KICK /);
    await dan.hears(/Penalty for being kicked/);

    expect(await realm.profile('Dan')).toMatchObject({ online: false, penalties: { kick: 250 } });
    expect(await realm.profile('op')).toMatchObject({ online: true, penalties: { kick: 0 } });
  });

  test('pays for a quit that is typed to look like a split', async (t) => {
    const realm = await open(t);
    await (await realm.player('eve')).quit('a.irc.test b.irc.test');
    await eventually(async () =>
      expect(await realm.profile('eve')).toMatchObject({ presence: 'away', penalties: { quit: 20 } }),
    );
  });

  test('needs the channel and every character of the password, and can move to another nick', async (t) => {
    const realm = await open(t);
    const [fay, other] = await Promise.all([realm.player('fay'), realm.connect('fay2')]);
    expect(await other.ask('REGISTER someone pw Idler')).toMatch(/^Join #/);
    await other.join();
    await fay.ask('NEWPASS a-long-password-1', /password is changed/);

    expect(await other.ask('LOGIN fay a-long-password-2')).toBe('Wrong password.');
    expect(await other.ask('LOGIN fay a-long-password-1')).toMatch(/logged in as fay/);
    await fay.hears(/fay has been logged in from another nick/);
    expect(await fay.ask('REMOVEME')).toMatch(/not logged in/);
  });

  test('has their lines take effect in order while a password is hashed', async (t) => {
    const realm = await open(t);
    const gus = await (await realm.connect('gus')).join();
    gus.tell('REGISTER gus pw Idler');
    gus.say('first');
    gus.send('NICK gus2');
    gus.tell('ALIGN good', 'LOGOUT');
    gus.say('this one is free');
    gus.tell('LOGIN gus pw');
    await gus.settle();

    expect(await realm.profile('gus')).toMatchObject({
      online: true,
      alignment: 'good',
      penalties: { message: 5, nick: 30, logout: 20 },
    });
  });

  test('plays in Ukrainian, and may choose English', async (t) => {
    const realm = await open(t, { locale: 'uk' });
    const ira = await (await realm.connect('ira')).join();
    await ira.ask('REGISTER Ira пароль Зоряна  мандрівниця', /Готово! Ira у грі, до першого рівня 10 хвилин/);
    await ira.hears(/У грі поповнення: Ira, Зоряна мандрівниця!/);
    await ira.exchange(
      Buffer.concat([Buffer.from(`PRIVMSG ${realm.channel} :`), Buffer.from('eff0e8e2b3f2', 'hex')]),
      /Штраф \(балачки в каналі\): 6 секунд/,
    );

    expect(await ira.ask('LANG EN')).toBe('I will speak English to you.');
    expect(await ira.ask('ALIGN good')).toBe('You are good from now on.');
    await ira.hears(/PRIVMSG #\S+ :Ira обирає добрий світогляд/);
  });

  test('may choose a language before registering, and keeps it after leaving the game', async (t) => {
    const realm = await open(t);
    const ole = await (await realm.connect('ole')).join();
    expect(await ole.ask('LANG uk')).toBe('Говоритиму з тобою українською.');
    expect(await ole.register()).toMatch(/^Готово/);
    await ole.ask('LOGOUT', /таймер зупинено/);
    expect(await ole.ask('WHOAMI')).toMatch(/^Ти не в грі/);

    const elsewhere = await (await realm.connect('ole2')).join();
    expect(await elsewhere.ask(`LOGIN ole ${PASSWORD}`)).toMatch(/^Ти в грі як ole/);
  });

  test('gets a right answer or a usage line for odd input', async (t) => {
    const realm = await open(t);
    const odd = await (await realm.connect('odd')).join();
    const answers = {
      REGISTER: /^Usage: REGISTER <name> <password> <class>$/,
      'LOGIN odd': /^Usage: LOGIN/,
      'ALIGN chaotic': /^Usage: ALIGN/,
      'NEWPASS two words too': /^Usage: NEWPASS/,
      'REMOVEME not now': /^Usage: REMOVEME \[password\]$/,
      constructor: /do not know that command/,
      'STATUS __proto__': /no such character/,
      'LOGIN toString pw': /no such character/,
      'REGISTER Зоря pw Idler': /^A name is/,
      'REGISTER seventeen-letters pw Idler': /^A name is/,
      [`REGISTER ${realm.bot} pw Idler`]: /taken/,
      'REGISTER x pw \x01DCC SEND\x01 it': /^A class is/,
      'REGISTER x pw \u202Edeliver': /^A class is/,
    };
    for (const [text, answer] of Object.entries(answers)) expect(await odd.ask(text)).toMatch(answer);

    for (const name of ['__proto__', '..', 'a/b', '{name}', '!op']) {
      await odd.register(name);
      expect(await odd.ask('WHOAMI')).toContain(`You are ${name},`);
      await odd.ask('ALIGN good');
      await odd.ask('REMOVEME', /gone for good/);
    }
    await odd.hears(/PRIVMSG #\S+ :» !op is good/);
  });

  test('is voiced while logged in, and named in the topic after what the operators wrote', async (t) => {
    const realm = await open(t, { voiceOnLogin: true, topInTopic: true });
    const kim = await realm.admin('kim');
    await kim.hears(/MODE #\S+ \+v kim/);
    await kim.exchange(`TOPIC ${realm.channel} :Be quiet ★ stale`, / TOPIC /);
    await kim.ask('REHASH', /in force/);
    await kim.hears(/TOPIC #\S+ :Be quiet ★ Top players: #1 kim \(level 0\)$/);
    await kim.exchange(`PRIVMSG ${realm.bot} :LOGOUT`, /MODE #\S+ -v kim/);
  });
});
