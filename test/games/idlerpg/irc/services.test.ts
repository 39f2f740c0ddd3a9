import { describe, expect, test, type TestContext } from 'vitest';
import { OPERATOR } from '../../../../machines/idlerpg/events.ts';
import { startScript } from '../../../support/irc/script.ts';
import { eventually, realmsOn, type Settings } from './support/realm.ts';
import { importVeterans } from './support/veterans.ts';

const { open, dump } = realmsOn();
const ACCOUNT_CAPS = ['userhost-in-names', 'account-notify', 'extended-join', 'chghost', 'batch'];
const ANN = 'ann!a@home.test';

async function stage(t: TestContext, network: Parameters<typeof startScript>[1], settings?: Settings) {
  const server = await startScript(t, network);
  return { server, realm: await open(t, settings, server) };
}

describe.concurrent('identity', () => {
  test.for([
    ['CHGHOST', () => [`:${ANN} CHGHOST a cloak.test`]],
    [
      'a QUIT and a JOIN',
      (channel) => [`:${ANN} QUIT :Changing host`, `:ann!a@cloak.test JOIN ${channel} * :A`],
    ],
    ['nothing at all', () => []],
  ] as [string, (channel: string) => string[]][])(
    'follows a new host announced by %s',
    async ([, announce], t) => {
      const { server, realm } = await stage(t, { caps: ACCOUNT_CAPS, members: [ANN] });
      const visit = (mask: string) => [`:${mask} JOIN ${realm.channel} * :A`];
      await server.ask(ANN, 'REGISTER Ann pw Idler', /Success/);
      server.wire.send(...announce(realm.channel), `:ann!a@cloak.test PART ${realm.channel}`, ...visit(ANN));
      await server.ask(ANN, 'WHOAMI', /not logged in/);

      server.wire.send(`:${ANN} PART ${realm.channel}`, ...visit('ann!a@cloak.test'));
      await server.ask('ann!a@cloak.test', 'WHOAMI', /You are Ann/);
      expect((await realm.profile('Ann'))?.penalties).toMatchObject({ quit: 0, part: 200 });
    },
  );

  test('a typed "Changing host" is a quit, and a netsplit batch is not', async (t) => {
    const { server, realm } = await stage(t, { caps: ACCOUNT_CAPS, members: [ANN, 'bob!b@far.test'] });
    await server.ask(ANN, 'REGISTER Ann pw Idler', /Success/);
    await server.ask('bob!b@far.test', 'REGISTER Bob pw Idler', /Success/);
    server.wire.send(
      ':irc.test BATCH +1 netsplit a b',
      '@batch=1 :bob!b@far.test QUIT :Gone',
      ':irc.test BATCH -1',
    );
    server.wire.send(`:${ANN} QUIT :Changing host`);

    await eventually(async () => expect((await realm.profile('Ann'))?.penalties.quit).toBe(20));
    expect(await realm.profile('Bob')).toMatchObject({ presence: 'split', penalties: { quit: 0 } });
  });

  test.for([
    ['rfc1459', 250],
    ['ascii', 0],
  ] as const)('under %s, a kick of {ann} costs [Ann] %i s', async ([casemapping, seconds], t) => {
    const mask = '[Ann]!a@home.test';
    const { server, realm } = await stage(t, { supports: [`CASEMAPPING=${casemapping}`], members: [mask] });
    await server.ask(mask, 'REGISTER Ann pw Idler', /Success/);
    server.wire.send(`:op!o@op.test KICK ${realm.channel} {ann} :out`);
    await server.settle();
    expect((await realm.profile('Ann'))?.penalties.kick).toBe(seconds);
  });

  test('an answer follows its asker, and is not for the next owner of the nick', async (t) => {
    const { server, realm } = await stage(t, { members: [ANN, 'bob!b@far.test', 'eve!e@thief.test'] });
    const lines = [
      `:bob!b@far.test PRIVMSG ${realm.bot} :REGISTER Bob pw Idler`,
      ':bob!b@far.test QUIT :bye',
      `:${ANN} PRIVMSG ${realm.bot} :REGISTER Ann pw Idler`,
      `:${ANN} NICK annie`,
      ':eve!e@thief.test NICK ann',
    ];
    await server.wire.exchange(lines, /^NOTICE annie :Success! Ann/);
    await eventually(async () => expect((await realm.profile('Bob'))?.online).toBe(false));
    await server.settle();
    expect(server.wire.lines.filter((line) => /^NOTICE (ann|bob) /.test(line))).toEqual([]);
  });

  test('replayed history and other channels cost nothing', async (t) => {
    const { server, realm } = await stage(t, { caps: ACCOUNT_CAPS, members: [ANN] });
    await server.ask(ANN, 'REGISTER Ann pw Idler', /Success/);
    server.wire.send(
      `:irc.test BATCH +1 chathistory ${realm.channel}`,
      `@batch=1 :${ANN} PRIVMSG ${realm.channel} :long ago`,
      ':irc.test BATCH -1',
      `:${ANN} PRIVMSG #elsewhere :hello`,
      `:${ANN} PART #elsewhere`,
      `:${ANN} PRIVMSG ${realm.channel} :now`,
    );
    await server.wire.exchange(`:${ANN} PRIVMSG ${realm.bot} :\x01VERSION\x01`, /VERSION Troupe/);
    await server.settle();
    expect(await realm.profile('Ann')).toMatchObject({ online: true, penalties: { message: 3, part: 0 } });
  });

  test('a line that the server mangled does not end the connection', async (t) => {
    const { server } = await stage(t, {});
    server.wire.send(`:${ANN} PRIVMSG`, `:${ANN} NICK`, ':irc.test 352', ':irc.test BATCH');
    await server.settle();
    expect(server.wires).toHaveLength(1);
  });
});

test.concurrent('REMOVEME leaves no password, nick, host, account or history anywhere in Redis', async (t) => {
  const [born, imported] = ['zq-one!zq-user@zq-home.test', 'Vet!zq-old@zq-attic.test'];
  const members = [`${born} zq-account`, imported];
  const { server, realm } = await stage(t, { caps: ACCOUNT_CAPS, supports: ['WHOX'], members });
  await importVeterans(realm, [imported]);
  await server.ask(imported, 'NEWPASS secret pw', /changed/);
  await server.ask(born, 'REGISTER Hal pw Idler', /Success/);
  await realm.decree({ type: 'command', by: OPERATOR, order: { type: 'mkadmin', name: 'Hal' } });
  await server.ask(born, 'CHPASS Hal other', /Done/);
  await server.ask(born, 'LOGIN Hal other', /logged in/);
  const moved = 'zq-two!zq-user@zq-cloak.test';
  server.wire.send(`:${born} NICK zq-two`, ':zq-two!zq-user@zq-home.test CHGHOST zq-user zq-cloak.test');
  await server.ask(moved, 'WHY', /changing nick/);
  const keys = await realm.world.read(({ view }) =>
    Array.from(view.entries(), ({ id }) => view.character(id)!.secret!.slice(-43)),
  );
  const traces = async () => {
    const stored = (await dump()).replaceAll('\\', '');
    return ['zq-', `{${realm.world.id}}:list:player/`, ...keys].filter((trace) => stored.includes(trace));
  };
  expect(await traces()).toHaveLength(4);

  await server.ask(moved, 'REMOVEME', /gone for good/);
  await server.ask(imported, 'REMOVEME pw', /gone for good/);
  expect(await traces()).toEqual([]);
});

describe.concurrent('imported players', () => {
  test('resume without typing, while a lookalike gets nothing', async (t) => {
    const { server, realm } = await stage(t, { members: ['ANN!a@home.test', 'bob!b@thief.test'] });
    await importVeterans(realm, [ANN, 'bob!b@bob.test', 'cal!c@cal.test']);
    await server.ask('bob!b@thief.test', 'REMOVEME', /not logged in/);

    await eventually(async () => expect((await realm.profile('cal'))?.online).toBe(false));
    await server.ask('ANN!a@home.test', 'WHOAMI', /You are ann/);
    expect(await realm.profile('bob')).toMatchObject({ online: false, penalties: { quit: 0 } });
  });

  test('keep their old password, and are asked for a new one until they set it', async (t) => {
    const { server, realm } = await stage(t, { members: [ANN] });
    await importVeterans(realm, [ANN]);
    await server.ask(ANN, 'LOGIN ann secret', /Please set it again: NEWPASS/);
    await server.ask(ANN, 'NEWPASS secret', /changed/);
    await server.ask(ANN, 'LOGIN ann secret', /logged in/);
    await server.settle();
    expect(server.wire.lines.filter((line) => line.includes('NEWPASS'))).toHaveLength(1);
  });
});

describe.concurrent('throttles', () => {
  test('ten people behind one host sign up together, and a crowd does not', async (t) => {
    const masks = Array.from({ length: 13 }, (_, index) => `n${index}!u@school.test`);
    const { server } = await stage(t, { members: [...masks, ANN] });
    const answers = await Promise.all(
      masks.map((mask, index) => server.ask(mask, `REGISTER n${index} pw Pupil`)),
    );

    expect(answers.filter((answer) => answer.startsWith('Success'))).toHaveLength(12);
    expect(answers.at(-1)).toMatch(/^Too many new characters from your host\. Try again in \d minutes/);
    await server.ask(ANN, 'REGISTER Ann pw Idler', /Success/);
  });

  test('21 players behind one bouncer all LOGIN at once, and 21 guesses at once are not all checked', async (t) => {
    const masks = Array.from({ length: 21 }, (_, index) => `n${index}!u${index}@bouncer.test`);
    const { server, realm } = await stage(t, { members: masks });
    await importVeterans(
      realm,
      masks.map((_, index) => `n${index}!u@old.test`),
    );
    await eventually(async () => expect((await realm.profile('n20'))?.online).toBe(false));
    const logIn = (password: string, shift: number) =>
      Promise.all(
        masks.map((mask, index) =>
          server.ask(mask, `LOGIN n${(index + shift) % 21} ${password}`, /logged in|Wrong|Too many/),
        ),
      );

    expect((await logIn('secret', 0)).filter((answer) => !answer.includes('logged in'))).toEqual([]);
    expect((await logIn('guess', 1)).filter((answer) => answer.startsWith('Too many'))).toHaveLength(1);
  });

  test('guessing is cut off, and locks the owner out neither here nor elsewhere', async (t) => {
    const [neighbour, travelling] = ['eve!e@home.test', 'ann2!a@hotel.test'];
    const limits = { wrongPasswordsPerHour: 2 };
    const { server, realm } = await stage(t, { members: [ANN, neighbour, travelling] }, { limits });
    await importVeterans(realm, [ANN]);
    expect(await server.ask(neighbour, 'LOGIN ann one')).toBe('Wrong password.');
    expect(await server.ask(neighbour, 'LOGIN ann two')).toBe('Wrong password.');
    expect(await server.ask(neighbour, 'LOGIN ann secret')).toMatch(/^Too many wrong passwords/);

    for (const mask of [ANN, ANN, ANN, travelling])
      await server.ask(mask, 'LOGIN ann secret', /logged in as ann/);
  });
});
