/** A script written against release 1.0.0 keeps working: today's surface may add to the recorded one, and lacks none of it. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { programFor } from '../../src/cli/program.ts';
import { COMMAND_DEFINITIONS } from '../../src/games/civ/discord/commands/definitions.ts';
import { parseControl } from '../../src/games/civ/discord/controls.ts';
import { games } from '../../src/games/index.ts';
import { machinesOf } from '../../src/ops/graph/machines.ts';
import { loadConfig, vocabularyOf } from '../../src/platform/config/load.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { BACKUP, SURFACE } from './files.ts';
import { commandsOf, siteSurface, slashCommandsOf } from './surface.ts';
import { LEAGUES } from './worlds.ts';

const OPS_TOKEN = 'a-token-for-the-golden-site';

/** Every key that a realm's table had. */
const REALMS = `
[realms.main]
servers = ["irc://:secret@127.0.0.1:1/idlerpg?key=sesame", "ircs://127.0.0.1:2"]
channel = "#idlerpg"
channel_key = "sesame"
nick = "IdleRPG"
username = "idlerpg"
realname = "The bot"
server_password = "secret"
sasl = { account = "IdleRPG", password = "secret" }
nickserv = { password = "secret", account = "IdleRPG", service = "NickServ" }
tls = { verify = false, ca_file = "ca.pem" }
fallback_encoding = "koi8-u"
lines_per_second = 0.5
burst_lines = 5
locale = "en"
speed = 1
npcs = 0
max_characters = 1000
voice_on_login = true
top_in_topic = true
limits = { registrations_per_hour = 12, wrong_passwords_per_hour = 0 }

[realms.main.rules]
base_seconds = 600
level_step = 1.16
penalty_step = 1.14
penalty_cap_seconds = 604800
map_width = 500
map_height = 500
split_wait_seconds = 900

[realms.main.texts]
calamities = ["fell"]
godsends = ["rose"]
vigils = ["wait"]
journeys = [{ text = "walk", waypoints = [{ x = 1, y = 2 }, { x = 3, y = 4 }] }]

[realms.paused]
servers = ["irc://127.0.0.1:3"]
`;

const lacking = (released, today) => released.filter((claim) => !today.includes(claim));

function folderWithRealms() {
  const cwd = scratchDir();
  writeFileSync(join(cwd, 'troupe.toml'), REALMS);
  return cwd;
}

test.each([
  ['commands', () => commandsOf(programFor(games))],
  ['settings', () => vocabularyOf(games).variables],
  ['machines', () => machinesOf(games.map(({ definition }) => definition)).map(({ name }) => name)],
  ['slashCommands', () => slashCommandsOf(COMMAND_DEFINITIONS)],
  ['controls', () => SURFACE.controls.filter((id) => parseControl(id))],
])('the released %s are all there', (part, today) => {
  expect(lacking(SURFACE[part], today())).toEqual([]);
});

test('a released config file is read', () => {
  expect(() => loadConfig(games, { env: {}, cwd: folderWithRealms() })).not.toThrow();
});

describe('on the golden data', () => {
  let redis;
  let options;
  const run = (...args) => runTroupe(args, options);

  beforeAll(async () => {
    redis = await startRedis();
    const discord = { DISCORD_TOKEN: 'a.b.c', DISCORD_API_URL: 'http://127.0.0.1:1/api' };
    options = { cwd: folderWithRealms(), env: { REDIS_URL: redis.url, OPS_TOKEN, ...discord } };
    expect(await run('restore', BACKUP)).toMatchObject({ code: 0 });
  });
  afterAll(() => redis.stop());

  async function lackingOnSite() {
    const troupe = await startTroupe({ ...options, args: ['--roles', 'web'] });
    const today = await siteSurface(troupe.url, OPS_TOKEN).finally(troupe.stop);
    return Object.keys(SURFACE.site).flatMap((name) =>
      lacking(SURFACE.site[name], today[name]).map((claim) => `${name} ${claim}`),
    );
  }

  test('the site, the console and the metrics have every released field', async () => {
    expect(await lackingOnSite()).toEqual([]);
  });

  test('inspect gives the released state, and the one on the graph beside it', async () => {
    const { stdout } = await run('inspect', '9', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ state: 'ongoing', chartState: { ongoing: 'playing' } });
  });

  test('a sheet begins with the released columns', async () => {
    const { stdout } = await run('export', 'civ', '--guild', LEAGUES.english);
    expect(stdout.split(/[,\r\n]/, SURFACE.sheetColumns.length)).toEqual(SURFACE.sheetColumns);
  });

  // A second backup would be of data half old and half new, which the earlier release cannot restore.
  test('a command that begins the upgrade finishes it, with one backup to go back to', async () => {
    for (const realm of ['main', 'paused'])
      expect(await run('admin', 'add', 'Borys', '--realm', realm)).toMatchObject({
        code: 0,
        stderr: expect.not.stringContaining('paused:'),
      });
    expect(readdirSync(join(options.cwd, 'data/backups'))).toEqual([
      expect.stringContaining('before-upgrade'),
    ]);
  });
});
