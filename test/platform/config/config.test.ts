import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { realms } from '../../../src/games/idlerpg/settings/index.ts';
import { games } from '../../../src/games/index.ts';
import { secretsOf } from '../../../src/platform/config/config.ts';
import { loadConfig, vocabularyOf } from '../../../src/platform/config/load.ts';
import { Problem } from '../../../src/runtime/problem.ts';
import { loadTrialConfig } from '../../../src/trial/config.ts';
import { testConfig } from '../../support/app.ts';
import { scratchDir } from '../../support/scratch.ts';

const SETTING_NAMES = vocabularyOf(games).variables;

const withRealms = (config) => ({ ...config, realms: realms.of(config) });
const fromFiles = (files: Record<string, string | Uint8Array>, env = {}) =>
  withRealms(loadConfig(games, { env, cwd: scratchDir(files) }));

const TWO_REALMS = `
port = 9000

[realms.main]
servers = ["ircs://irc.example.org/idlerpg"]
lines_per_second = 2
sasl = { account = "bot", password = "пароль-пароль" }

[realms.kyiv]
servers = ["irc://irc.example.net/гра"]
locale = "uk"
rules.base_seconds = 60
`;

describe('settings', () => {
  test('with nothing set, there is no game and all is on loopback', () => {
    const cwd = scratchDir();
    expect(loadConfig(games, { env: {}, cwd })).toMatchObject({
      dataDir: join(cwd, 'data'),
      redisUrl: undefined,
      host: '127.0.0.1',
      publicUrl: 'http://127.0.0.1:8080',
      discord: undefined,
      backups: { dir: join(cwd, 'data/backups'), everyHours: 24, keep: 14 },
    });
  });

  test('the environment wins over .env, .env over the file, and an empty value over nothing', () => {
    const files = {
      'troupe.toml': 'port = 1\nhost = "::1"\nbackup_keep = 1',
      '.env': 'PORT=2\nBACKUP_KEEP=2\nHOST=',
    };
    expect(fromFiles(files, { PORT: '3', BACKUP_KEEP: '' })).toMatchObject({
      publicUrl: 'http://[::1]:3',
      backups: { keep: 2 },
    });
  });

  test('a path in a config file is relative to that file', () => {
    const dir = scratchDir({ 'other.toml': 'troupe_data = "state"' });
    expect(testConfig({ TROUPE_CONFIG: join(dir, 'other.toml') }).dataDir).toBe(join(dir, 'state'));
  });

  test('Discord takes its shards, and an API address with or without a version', () => {
    const env = {
      DISCORD_TOKEN: 'a.b.c',
      DISCORD_SHARDS: '0-2, 5/8',
      DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/',
    };
    expect(testConfig(env).discord).toMatchObject({
      apiUrl: 'http://127.0.0.1:1/api',
      shards: { ids: [0, 1, 2, 5], count: 8 },
    });
  });

  test.each([
    ['PORT', 'eighty', 'must be a port'],
    ['PORT', '70000', 'must be a port'],
    ['HOST', 'localhost:8080', 'must be an address to listen on'],
    ['REDIS_URL', 'localhost:6379', 'must be an address such as redis://'],
    ['REDIS_URL', 'redis+sentinel://one,two', 'must be an address such as redis+sentinel://'],
    ['REDIS_URL', 'redis+sentinel://one/games?pasword=x', 'must be an address such as redis+sentinel://'],
    ['REDIS_URL', 'redis://:100%sure@localhost', 'has a bare %'],
    ['PUBLIC_URL', 'games.example.org', 'must be an address such as https://'],
    ['IRC_URL', 'https://irc.example.org', 'must look like irc://'],
    ['IRC_NICK', 'two words', 'must be a valid IRC nick'],
    ['IDLERPG_LOCALE', 'fr', 'must be one of en, uk'],
    ['IDLERPG_SPEED', '0', 'must be more than 0'],
    ['IDLERPG_SPEED', '1,5', 'must be a number such as'],
    ['IDLERPG_NPCS', '2.5', 'must be a whole number'],
    ['DISCORD_TOKEN', 'Bot a.b.c', 'must be one word'],
    ['DISCORD_SHARDS', '0-4/4', 'must be shard numbers'],
    ['BACKUP_KEEP', '0', 'must be a whole number of backups'],
    ['LOG_LEVEL', 'loud', 'must be one of'],
  ])('%s=%s is refused by name', (name, value, complaint) => {
    const env = { IRC_URL: 'irc://irc.example.org/idlerpg', [name]: value };
    expect(() => testConfig(env)).toThrow(`${name} in the environment ${complaint}`);
  });

  test('any text in any setting is taken, or refused with a Problem', () => {
    const cwd = scratchDir();
    const value = fc.oneof(fc.string(), fc.webUrl(), fc.double().map(String));
    fc.assert(
      fc.property(fc.constantFrom(...SETTING_NAMES), value, (name, text) => {
        try {
          secretsOf(loadConfig(games, { env: { IRC_URL: 'irc://irc.example.org', [name]: text }, cwd }));
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
          expect(String(error)).toContain(name);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('the example file and the docs have every setting, and the example is valid', () => {
    const example = readFileSync('.env.example', 'utf8');
    const docs = readFileSync('docs/configuration.md', 'utf8');
    expect(SETTING_NAMES.filter((name) => !example.includes(`#${name}=`))).toEqual([]);
    expect(SETTING_NAMES.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
    expect(fromFiles({ '.env': example.replaceAll(/^#(?=[A-Z])/gm, '') }).realms).toHaveProperty('main');
    expect(fromFiles({ 'troupe.toml': /```toml\n([^`]+)/.exec(docs)![1]! }).realms).toHaveProperty('kyiv');
  });

  test('each table that the page on realms shows is valid', () => {
    const examples = [...readFileSync('docs/running-a-realm.md', 'utf8').matchAll(/```toml\n([^`]+)/g)];
    expect(examples).not.toHaveLength(0);
    for (const [, toml] of examples) {
      expect(realms.of(testConfig({ IRC_URL: 'irc://localhost/idlerpg' }, toml))).toHaveProperty('main');
    }
  });
});

describe('realms', () => {
  test('several come from one file', () => {
    expect(realms.of(testConfig({}, TWO_REALMS))).toMatchObject({
      main: {
        places: { irc: { channel: '#idlerpg', linesPerSecond: 2, servers: [{ port: 6697, tls: true }] } },
      },
      kyiv: { places: { irc: { channel: '#гра' } }, locale: 'uk', rules: { baseSeconds: 60 } },
    });
  });

  test('a variable overrides the main realm, and is a default for the others', () => {
    const env = { IRC_URL: 'irc://elsewhere.example/x', IRC_LINES_PER_SECOND: 0, IDLERPG_LOCALE: 'EN' };
    expect(realms.of(testConfig(env, TWO_REALMS))).toMatchObject({
      main: { places: { irc: { channel: '#x', linesPerSecond: 0, sasl: { account: 'bot' } } } },
      kyiv: { locale: 'uk', places: { irc: { linesPerSecond: 0 } } },
    });
  });

  const servers = 'servers = ["irc://irc.example.org"]';
  test.each([
    ['[realms.a]\nnick = "Bot"', /realms\.a\.servers in .*troupe\.toml/],
    ['[realms.a]\nserver = ["irc://irc.example.org"]', /realms\.a\.server in .* is not a setting/],
    [`[realms.a]\n${servers}\nrules.map_width = 1`, /realms\.a\.rules\.map_width in .* must be at least 10/],
    [`[realms.a]\n${servers}\nspeed = "2"`, /speed in .* must be a number, with no quotes/],
    [`[realms.a]\n${servers}\nport = 80`, /belongs at the top of the file/],
    [`[realms.123]\n${servers}`, /realms\.123 .* a letter first/],
    [`[realms.a]\n${servers}\n[realms.b]\n${servers}`, /realms\.a and realms\.b .* are both IdleRPG on/],
    ['prot = 80', /prot in .* is not a setting\. Did you mean port\?/],
  ])('%j is refused', (toml, message) => {
    expect(() => testConfig({}, toml)).toThrow(message);
  });
});

describe('files as people save them', () => {
  const utf16 = Buffer.from(`\uFEFF${TWO_REALMS}`, 'utf16le');
  test.each([
    ['a byte-order mark', `\uFEFF${TWO_REALMS}`],
    ['CRLF', TWO_REALMS.replaceAll('\n', '\r\n')],
    ['CR', TWO_REALMS.replaceAll('\n', '\r')],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    [
      'other spellings of keys',
      TWO_REALMS.replace('port', 'PORT').replace('lines_per_second', 'linesPerSecond'),
    ],
  ])('%s reads like a clean file', (_, content) => {
    const config = fromFiles({ 'troupe.toml': content });
    expect({ port: config.port, realms: config.realms }).toEqual({
      port: 9000,
      realms: realms.of(testConfig({}, TWO_REALMS)),
    });
  });

  test.each([
    ['ops_token = “hunter2”', 'curly quotes'],
    ['ops_token = hunter2', 'needs "quotes"'],
    ['ops_token: "hunter2"', 'no colon'],
    ['ops_token\u00A0= "hunter2"', 'non-breaking space'],
    ['troupe_data = "C:\\hunter2"', 'single quotes'],
    ['; hunter2', 'a comment starts with #'],
    ['site = True # hunter2', 'true or false'],
    ['troupe_data = /srv/hunter2', 'needs "quotes"'],
    ['ops_token = token-hunter2', 'needs "quotes"'],
    ['ops_token = nhunter2', 'needs "quotes"'],
    ['```toml', 'remove the ``` lines'],
    ['idlerpg_speed = 1,5', 'decimal point'],
    ['ops_token = "hunter2\xEF\xE0"', 'Save the file as UTF-8'],
  ])('%j gets its line and cause, and is not quoted', (line, cause) => {
    const content = Buffer.from(`port = 1\n${line}\n`, cause.includes('UTF-8') ? 'latin1' : 'utf8');
    expect(() => fromFiles({ 'troupe.toml': content })).toThrow(
      new RegExp(`^(?!.*hunter2).*line 2: .*${cause}`),
    );
  });

  test('.env keeps a # inside a value, and leaves the lines of other programs alone', () => {
    const dotenv = [
      '\uFEFFexport IRC_URL=irc://irc.example.org/#games # ours',
      'OPS_TOKEN = "a#b"',
      'HOSTS="unclosed',
      'COMPOSE_PROFILES=all',
    ].join('\r\n');
    expect(fromFiles({ '.env': dotenv })).toMatchObject({
      opsToken: 'a#b',
      realms: { main: { places: { irc: { channel: '#games' } } } },
    });
  });

  test.each([
    ['IRC_ULR=irc://irc.example.org', 'IRC_ULR in .env is not a setting. Did you mean IRC_URL?'],
    ['PORT 80', 'line 1: write PORT=value'],
    ['OPS_TOKEN="abc', 'line 1: its quote is never closed'],
    ['#'.repeat(5_000_000), 'it is over 4 MiB'],
  ])('a slip in .env is not passed over (%#)', (dotenv, message) => {
    expect(() => fromFiles({ '.env': dotenv })).toThrow(message);
  });
});

test("the trial's bot brings no real network's login or commands", () => {
  const placesOf = (env) => realms.of(loadTrialConfig(games, { env, cwd: scratchDir({}) })).main!.places;
  const real = {
    IRC_SASL_ACCOUNT: 'Bot',
    IRC_SASL_PASSWORD: 'password',
    IRC_NICKSERV_ACCOUNT: 'Bot',
    IRC_NICKSERV_PASSWORD: 'password',
    IRC_ON_CONNECT: 'PRIVMSG Q :AUTH Bot password',
    IRC_BIND_ADDRESS: '127.0.0.2',
  };
  expect(placesOf(real)).toEqual(placesOf({}));
});

test('the trial keeps to loopback and to its own data, whatever is set', () => {
  const cwd = scratchDir({ 'troupe.toml': TWO_REALMS });
  const env = {
    HOST: '0.0.0.0',
    PUBLIC_URL: 'https://example.org',
    DISCORD_TOKEN: 'real',
    IDLERPG_NPCS: '3',
  };
  const trial = loadTrialConfig(games, { env, cwd }, 'irc://127.0.0.1:7000/idlerpg');
  expect(trial).toMatchObject({
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:9000',
    dataDir: join(cwd, 'data/trial'),
    discord: undefined,
  });
  expect(realms.of(trial)).toEqual({
    main: expect.objectContaining({
      npcs: 3,
      places: {
        irc: expect.objectContaining({
          servers: [expect.objectContaining({ host: '127.0.0.1', port: 7000 })],
        }),
        discord: { discordChannel: '800000000000000100', locale: 'en' },
      },
    }),
  });
});
