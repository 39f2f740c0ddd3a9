import { describe, expect, test } from 'vitest';
import { itemIn } from '../../../../machines/idlerpg/rules/items.ts';
import { DB, dbOf, FILES, readDb, readFolder } from './samples.ts';

const withConf = (conf: string) => readFolder({ '.irpg.conf': conf });

describe('numbered item columns', () => {
  const numbers = Array.from({ length: 10 }, (_, number) => `item${number}`).join('\t');
  const numbered = DB.replace(/amulet.*weapon/, numbers)
    .replaceAll('\n', '\tu\n')
    .replace('\tu\n', '\tgender\n');

  test('are in the classic order, and other columns are reported', () => {
    const { veterans, omissions } = readDb(numbered);
    expect(veterans).toEqual(readDb(DB).veterans);
    expect(omissions).toEqual(['Columns with no counterpart: "gender".']);
  });

  test('follow an items.txt that names them', () => {
    const names = [
      'charm',
      'amulet',
      'helm',
      '"pair of boots"',
      'gloves',
      'ring',
      'leggings',
      'shield',
      'tunic',
      'weapon',
    ];
    const items = names.map((name, number) => `item${number}: n=${name} \n`).join('');
    const { gear } = readFolder({ 'irpg.db': numbered, 'items.txt': items }).veterans[1].character;
    expect([itemIn(gear, 'charm').level, itemIn(gear, 'amulet').level]).toEqual([22, 43]);
  });
});

describe('the settings', () => {
  test.each([
    ['splitwait 10m', { rules: { splitWaitSeconds: 600 } }],
    ['limitpen 12h', { rules: { penaltyCapSeconds: 43_200 } }],
    ['botnick Idle', { rules: { penaltyCapSeconds: 315_360_000 } }],
    ['botmodes ix', { userModes: '+ix' }],
    ['botident NS identify Idle pw', { nickserv: { service: 'NickServ', account: 'Idle', password: 'pw' } }],
    [
      'botident PRIVMSG NickServ :identify %botnick% pw',
      { nickserv: { account: undefined, password: 'pw' } },
    ],
    ['botident PRIVMSG NickServ :identify %botpass%\nbotpass pw', { nickserv: { password: 'pw' } }],
    [
      'botident PRIVMSG Q@CServe.example :AUTH %botnick% pw',
      { onConnect: ['PRIVMSG Q@CServe.example :AUTH {nick} pw'] },
    ],
    ['botopcmd PRIVMSG %owner% :op me\nowner Ann', { onJoin: ['PRIVMSG Ann :op me'] }],
  ])('take %j', (conf, realm) => expect(withConf(conf).realm).toMatchObject(realm));

  test.each([
    ['botident PRIVMSG NickServ :identify %botpass%', /%botpass%, which is no password.*: botident/],
    ['botopcmd PRIVMSG X :op %what%', /placeholder.*: botopcmd/],
    ['localaddr shell.example', /no IP address.*shell\.example/],
  ])('leave out %j, and say so', (conf, reason) => {
    const { realm, omissions } = withConf(conf);
    expect(JSON.stringify(realm)).not.toMatch(/%|shell/);
    expect(omissions).toEqual([expect.stringMatching(reason)]);
  });

  test('refuse a time that is none', () => {
    expect(() => withConf('splitwait soon')).toThrow(
      /line 1: splitwait is "soon", and must be a time such as/,
    );
  });
});

test("the fork's placeholders are filled in, or their lines reported", () => {
  const { realm, omissions } = readFolder({
    'events.txt':
      'C lost\u00A0%their% hat, and it ran from %him%\nG %player% found %{a pear|a plum}%\nG met %rival%\nW rose\n',
    'questinfo.txt': FILES['questinfo.txt'].replace(/^T.*/, 'T mend %their% ways'),
  });
  expect(realm.texts).toMatchObject({
    calamities: ['lost their hat, and it ran from them'],
    godsends: ['found a pear'],
  });
  expect(omissions.join()).toMatch(/placeholder.*line 3.*no C, G, Q1 or Q2 text: events.txt, line 4/);
});

describe('modifiers.txt', () => {
  const read = (log: string, names = ['Ann', 'Anna', 'B.', 'the']) =>
    readFolder({ 'modifiers.txt': log, 'irpg.db': dbOf(...names.map((username) => ({ username }))) });

  test.each([
    ['Anna [3/9] beat the giant Ann [1/2].', ['Ann', 'Anna']],
    ["Rain got at Anna's boots", ['Anna']],
    ['Zed, Ann, and B. prayed', ['Ann', 'B.']],
    ['Zed [1/2] met the [1/2]', ['the']],
    ['\u000311,99Ann\u000f slept', ['Ann']],
  ])('gives %j to %j', (text, names) => {
    expect([...read(`[12/31/04 23:59:58] ${text}`).pasts.keys()]).toEqual(names);
  });

  test('keeps the latest 200, and counts all else', () => {
    const days = Array.from({ length: 203 }, (_, at) => `[12/31/04 23:59:58] Ann slept ${at}\n`).join('');
    const { pasts, omissions, remarks } = read(
      `${days}[01/01/05 00:00:00] Zed slept\n[02/31/05 00:00:00] Ann\nAnn\n`,
    );
    expect(remarks.join()).toMatch(/Times are read as .*TZ.*modifiers\.txt/);
    expect(pasts.get('Ann')).toHaveLength(200);
    expect(pasts.get('Ann')[0]).toEqual({
      wallMs: new Date(2004, 11, 31, 23, 59, 58).getTime(),
      text: 'Ann slept 202',
    });
    expect(omissions.join()).toMatch(
      /latest 200: 3\..*nobody who is imported: 1\..*no date that can be read: 2\./,
    );
  });

  test('is read past what a crash left in it', () => {
    const { pasts } = read('[12/31/04 23:59:58] Ann sle\0\0\n\0\0[12/31/04\u00A023:59:59] Ann woke\n');
    expect(pasts.get('Ann').map(({ text }) => text)).toEqual(['Ann woke', 'Ann sle']);
  });

  test('stops no import by being unreadable', () => {
    expect(withConf('modsfile .').omissions.join()).toMatch(/All of .*not a regular file/);
  });
});
