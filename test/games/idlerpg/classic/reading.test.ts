import { describe, expect, test } from 'vitest';
import { itemsOf } from '../../../../machines/idlerpg/rules/items.ts';
import { DB, dbOf, FILES, readDb, readFolder } from './samples.ts';

const eachLine = (change: (fields: string[], at: number) => string[]) =>
  DB.trimEnd()
    .split('\n')
    .map((line, at) => change(line.split('\t'), at).join('\t'))
    .join('\n');

describe('an irpg.db', () => {
  test('gives levels, clocks, items, uniques, penalties and admins', () => {
    const [orion] = readDb(DB).veterans;
    expect(orion).toMatchObject({
      secret: 'abNANd1rDfiNc',
      online: true,
      position: { x: 120, y: 333 },
      character: {
        name: 'Orion',
        level: 47,
        admin: true,
        alignment: 'good',
        clock: { leftMs: 402_113_000, idledMs: 4_012_345_000 },
        penalties: { message: 812, quit: 4410, quest: 2900 },
        identity: { nick: 'orion', user: '~o', host: 'one.example' },
      },
    });
    expect(itemsOf(orion!.character.gear).filter(({ unique }) => unique)).toEqual([
      { slot: 'ring', level: 57, unique: 'ring' },
      { slot: 'amulet', level: 118, unique: 'amulet' },
      { slot: 'weapon', level: 181, unique: 'sword' },
      { slot: 'helm', level: 64, unique: 'crown' },
      { slot: 'tunic', level: 92, unique: 'mail' },
    ]);
  });

  test.each<[string, string | Uint8Array]>([
    ['CRLF and a byte-order mark', `\uFEFF${DB.replaceAll('\n', '\r\n')}`],
    ['blank lines and no final newline', `\n${DB.replaceAll('\n', '\n \n').trimEnd()}`],
    ['UTF-16', Buffer.from(`\uFEFF${DB}`, 'utf16le')],
    ['no header', DB.slice(DB.indexOf('\n'))],
    ['a title and a comment', `Our realm\n${DB}# the end\n`],
    ['an extra column', eachLine((fields, at) => fields.toSpliced(3, 0, at ? '7' : 'gold'))],
    ['its columns reversed', eachLine((fields) => fields.toReversed())],
    ['every field quoted', eachLine((fields) => fields.map((field) => `"${field}"`))],
  ])('reads the same with %s', (_, content) => expect(readDb(content).veterans).toEqual(readDb(DB).veterans));

  test('has each line in its own encoding, and says what it took them for', () => {
    const bytes = Buffer.from(
      dbOf(
        { username: 'a', class: '\xC1\xE0\xF0\xE4 \xB3' },
        { username: 'b', class: 'F\xE9e' },
        { username: 'c', class: '\xD1\x97' },
      ),
      'latin1',
    );
    const { veterans, remarks } = readDb(bytes);
    expect(veterans.map(({ character }) => character.class)).toEqual(['Бард і', 'Fée', 'ї']);
    expect(remarks).toEqual([
      expect.stringMatching(/windows-1251.*line 2/),
      expect.stringMatching(/windows-1252.*line 3/),
    ]);
    expect(readDb(bytes, 'koi8-r').veterans[1]!.character.class).toBe('FИe');
  });

  test('keeps odd names and classes, mends odd clocks, and reports both', () => {
    const long = 'x'.repeat(40);
    const { veterans, remarks, omissions } = readDb(
      dbOf(
        { username: '#Їжак', class: long, 'next ttl': '-3' },
        { 'next ttl': '9.7', level: '', ring: '5z', pass: '*' },
      ),
    );
    expect(
      veterans.map(({ character: { name, clock, level }, secret }) => [name, clock.leftMs, level, secret]),
    ).toEqual([
      ['#Їжак', 0, 0, 'nbocPNVdrIb82'],
      ['newbie', 9000, 0, undefined],
    ]);
    expect(veterans[0]!.character.class).toBe(long);
    for (const word of ['Names that', 'Classes that', 'from -3 to 0', 'ring 5z', 'CHPASS'])
      expect([remarks, omissions].join()).toContain(word);
  });

  test('lets one nick play only the character that logged in last', () => {
    const session = { online: '1', userhost: 'n!u@h' };
    const { veterans } = readDb(
      dbOf({ ...session, username: 'a', 'last login': '1' }, { ...session, username: 'b' }, { online: '1' }),
    );
    expect(veterans.map(({ online }) => online)).toEqual([false, true, false]);
  });

  test.each<[string | Uint8Array, RegExp]>([
    ['', /is empty/],
    [dbOf(), /a header and no characters/],
    [DB.replaceAll('\t', ';'), /separated by tabs/],
    [Buffer.from([31, 139, 8, 0, 0, 9]), /not a text file/],
    [DB.replace('next ttl', 'ttl'), /line 1: the header lacks "next ttl"/],
    [DB.slice(0, -20), /line 6: it has 2\d fields, and the header has 32/],
    [dbOf({}, {}), /line 3: "newbie" is also on line 2/],
    [dbOf({ level: '1000001' }), /level is "1000001", and must be a whole number from 0 to 1000000/],
    [dbOf({ ring: '1.000' }), /ring is "1.000"/],
    [dbOf({ alignment: '\u001B[31m' }), /alignment is "\\u\{1b\}\[31m"/],
    [
      dbOf({ 'next ttl': '1,5' }, { username: '' }),
      /line 2: next ttl is "1,5".*\n.*line 3: it has no username/,
    ],
  ])('with a fault is refused, with the place and the cause (%#)', (content, message) =>
    expect(() => readDb(content)).toThrow(message),
  );
});

describe("the bot's folder", () => {
  test('gives ground items, the quest, the wording and the settings', () => {
    expect(readFolder()).toMatchObject({
      litter: [
        { x: 407, y: 380, item: { slot: 'charm', level: 20 } },
        { item: { slot: 'boots', level: 251, unique: 'boots' }, ageSeconds: 80_000 },
      ],
      quest: {
        names: ['Orion', 'Vega', '.kai', 'Lyra'],
        goal: {
          kind: 'journey',
          leg: 0,
          waypoints: [
            { x: 200, y: 300 },
            { x: 260, y: 340 },
          ],
        },
      },
      realm: {
        servers: ['irc://127.0.0.1:6667'],
        voiceOnLogin: true,
        rules: { levelStep: 1.16 },
        texts: { godsends: ['found a dry bench'] },
      },
      omissions: ['Keys of .irpg.conf with no counterpart: owner.'],
    });
  });

  test('gives a timed quest the time that it has left, and an empty file no quest', () => {
    const vigil = 'T wait\nY 1\nS 5000\nP1 a\nP2 b\nP3 c\nP4 d\n';
    expect(readFolder({ 'questinfo.txt': vigil }, 1_000_000).quest?.goal).toEqual({
      kind: 'vigil',
      secondsLeft: 4000,
    });
    expect(readFolder({ 'questinfo.txt': '' }).quest).toBeUndefined();
  });

  test('gives every server, a channel key and the NickServ password', () => {
    const conf =
      'server a.example:6667\nserver b.example:+7000\nbotchan #rpg key\nbotident PRIVMSG NickServ :identify pw\nlimitpen 0\n';
    expect(readFolder({ '.irpg.conf': conf }).realm).toMatchObject({
      servers: ['irc://a.example:6667', 'ircs://b.example:7000'],
      channel: '#rpg',
      channelKey: 'key',
      nickserv: { service: 'NickServ', password: 'pw' },
      rules: { penaltyCapSeconds: 315_360_000 },
    });
  });

  test.each([
    ['.irpg.conf', 'mapx 99999', /\.irpg\.conf, line 1: mapx is "99999", and Troupe takes 10 to 2000/],
    ['.irpg.conf', 'botnick 1st', /\.irpg\.conf gives a value for "nick"/],
    ['.irpg.conf', 'dbfile other.db', /has no other\.db/],
    ['items.db', '#N/A\t1\tring\t1\t0', /items\.db, line 1: x is "#N\/A"/],
    ['items.db', '1\t1\tspoon\t1\t0', /"spoon" is not a type of item/],
    ['questinfo.txt', FILES['questinfo.txt']!.replace(/P4.*/, ''), /questinfo\.txt: it has no P4 line/],
    ['events.txt', 'Q2 1 2 go north', /events\.txt, line 1: a journey needs two points/],
  ])('with a fault in %s is refused (%#)', (file, content, message) =>
    expect(() => readFolder({ [file]: content })).toThrow(message),
  );

  test.each([
    ['y before x', '# y pos\tx pos\ttype\tlevel\tage\n380\t407\tcharm\t20\t792'],
    [
      'a title and a first column of its own',
      'Ground\nno\tage\tlevel\ttype\tx pos\ty pos\n1\t792\t20\tcharm\t407\t380',
    ],
    ['every field quoted', '"# x pos"\t"y pos"\t"type"\t"level"\t"age"\n"407"\t"380"\t"charm"\t"20"\t"792"'],
  ])('reads items.db by its header, with %s', (_, content) =>
    expect(readFolder({ 'items.db': content }).litter).toEqual([
      { x: 407, y: 380, item: { slot: 'charm', level: 20 }, ageSeconds: 792 },
    ]),
  );
});
