import { beforeAll, expect, test } from 'vitest';
import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { equip, NO_GEAR } from '../../../../machines/idlerpg/rules/items.ts';
import { importOf } from '../../../machines/idlerpg/realm.ts';
import { PASSWORD } from '../../../support/irc/user.ts';
import { startNgircd, type TestNgircd } from '../../../support/ngircd.ts';
import { realmsOn } from './support/realm.ts';

let ngircd: TestNgircd;
beforeAll(async () => {
  ngircd = await startNgircd();
  return () => ngircd.stop();
});
const { open } = realmsOn(() => ngircd);

test.concurrent('classic replies are to the letter in any language, and the news may have colour', async (context) => {
  const realm = await open(context, {
    replies: 'classic',
    colour: true,
    locale: 'uk',
    speed: 0.001,
    rules: { baseSeconds: 86_400 },
  });
  const ann = await realm.player('Ann');
  const whoami = async () =>
    (await ann.exchange(`PRIVMSG ${realm.bot} :WHOAMI`, / PRIVMSG Ann :/)).split(' :')[1];
  await realm.decree({
    type: 'command',
    by: OPERATOR,
    order: { type: 'push', name: 'Ann', seconds: -90_124 },
  });
  expect(await whoami()).toMatch(/^You are Ann, the level 0 Idler\. Next level in 2 days, 01:02:0[34]$/);
  expect(await ann.ask(`LOGIN Ann ${PASSWORD}`, /Ти в грі/)).toMatch(/^Logon successful\. /);
  expect(await ann.ask('LOGIN Nobody secret', /Sorry/)).toMatch(/^Sorry, no such account/);
  await ann.hears(/ PRIVMSG #\S+ :\cC04Ann отримує поправку.*\cO$/);
  await ann.hears(/ PRIVMSG #\S+ :У грі поповнення/);
  await ann.ask('LOGOUT', /LOGIN/);
  expect(await whoami()).toBe('You are not logged in.');
});

test.concurrent('ITEMS and CLASS, and a class that starts with "the"', async (context) => {
  const realm = await open(context);
  const bob = await (await realm.connect('Bob')).join();
  await bob.ask(`REGISTER Bob ${PASSWORD} the Bard`, /Success/);
  await bob.hears(/:Welcome, Bob the Bard!/);
  expect(await bob.ask('WHOAMI')).toContain('the level 0 Bard.');
  expect(await bob.ask('CLASS The Last Theorist')).toBe('Your class is now: The Last Theorist');
  expect(await bob.ask('STATUS')).toContain('Bob, the level 0 Last Theorist,');
  expect(await bob.ask('TOP')).toContain('the level 0 Last Theorist (');
  expect(await bob.ask(`CLASS ${'x'.repeat(31)}`)).toContain('A class is 1 to 30');
  expect((await realm.profile('Bob')).class).toBe('The Last Theorist');

  await realm.decree(
    importOf({
      Eve: {
        online: false,
        gear: equip(equip(NO_GEAR, { slot: 'helm', level: 60, unique: 'crown' }), { slot: 'ring', level: 3 }),
      },
    }),
  );
  expect(await bob.ask('ITEMS Eve')).toBe(
    'Eve carries: ring 3, helm 60 (Mattt’s All-Seeing Grand Crown). Item sum: 63.',
  );
  expect(await bob.ask('ITEMS')).toContain('Bob carries nothing yet');
  expect(await bob.ask('ITEMS eve')).toContain('no such character');
  expect(await bob.ask('HELP items')).toMatch(/^ITEMS \[name\]/);
  await bob.hears(/NOTICE Bob :You have 10 slots/);
});

test.concurrent('an admin announces, and starts and stops a quest', async (context) => {
  const realm = await open(context, {
    npcs: 3,
    rules: { penalties: { kick: 777 }, everyDays: { war: 0, godsend: 2.5 } },
  });
  const eve = await realm.admin('Eve');
  await eve.ask('ANNOUNCE We move on Friday', /Done/);
  await eve.hears(/ PRIVMSG #\S+ :Word from Eve: We move on Friday$/);
  await eve.ask('STARTQUEST', /Done/);
  await eve.hears(/ PRIVMSG #\S+ :A quest! .*Eve/);
  await eve.ask('STOPQUEST', /Done/);
  await eve.hears(/ PRIVMSG #\S+ :The quest is called off by order of Eve/);
  expect(await eve.ask('STOPQUEST')).toBe('No quest is running.');
  expect(await eve.ask('HELP penalties')).toContain('a kick, 777');
  expect(await eve.ask('HELP events')).toMatch(/every 2\.5 days.*There are no wars/);
});
