/** A script written against a release keeps working: today's surface may add to the recorded ones, and lacks none of them. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { loadConfig } from '../../src/platform/config/load.ts';
import { freePort } from '../../src/platform/setup/ports.ts';
import { startRedis } from '../support/redis.ts';
import { runTroupe, scratchDir, startTroupe } from '../support/troupe.ts';
import { BACKUP, backupOf, surfaceOf } from './files.ts';
import { isUnderstood, laterSiteSurface, programSurface, siteSurface } from './surface.ts';
import { LEAGUES, useGoldenWorlds } from './worlds.ts';

const RELEASES = ['1.0.0', '1.1.0'];
const OPS_TOKEN = 'a-token-for-the-golden-site';
const DEAD_DISCORD = { DISCORD_TOKEN: 'a.b.c', DISCORD_API_URL: 'http://127.0.0.1:1/api' };

/** Every key that a realm's table had in 1.0.0. */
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

/** Both are lists of claims, by name. */
function lacking(released, today) {
  return Object.keys(released).flatMap((name) =>
    released[name].filter((claim) => !today[name]?.includes(claim)).map((claim) => `${name} ${claim}`),
  );
}

function folderWithRealms() {
  const cwd = scratchDir();
  writeFileSync(join(cwd, 'troupe.toml'), REALMS);
  return cwd;
}

describe.each(RELEASES)('of release %s', (release) => {
  const {
    controls,
    site: _site,
    laterSite: _laterSite,
    sheetColumns: _columns,
    ...program
  } = surfaceOf(release);

  test('the commands, settings and machines are all there', () => {
    expect(lacking(program, programSurface())).toEqual([]);
  });

  test('every button is understood', () => {
    expect(controls.filter((id) => !isUnderstood(id))).toEqual([]);
  });
});

test('a released config file is read', () => {
  expect(() => loadConfig(games, { env: {}, cwd: folderWithRealms() })).not.toThrow();
});

describe('on the data of 1.0.0', () => {
  let redis;
  let options;
  const run = (...args) => runTroupe(args, options);

  beforeAll(async () => {
    redis = await startRedis();
    options = { cwd: folderWithRealms(), env: { REDIS_URL: redis.url, OPS_TOKEN, ...DEAD_DISCORD } };
    expect(await run('restore', BACKUP)).toMatchObject({ code: 0 });
  });
  afterAll(() => redis.stop());

  test('the site, the console and the metrics have every released field', async () => {
    const troupe = await startTroupe({ ...options, args: ['--roles', 'web'] });
    const today = await siteSurface(troupe.url, OPS_TOKEN).finally(troupe.stop);
    for (const release of RELEASES) expect(lacking(surfaceOf(release).site, today), release).toEqual([]);
  });

  test('inspect gives the released state, and the one on the graph beside it', async () => {
    const { stdout } = await run('inspect', '9', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ state: 'ongoing', chartState: { ongoing: 'playing' } });
  });

  test('a sheet begins with the released columns', async () => {
    const { stdout } = await run('export', 'civ', '--guild', LEAGUES.english);
    for (const { sheetColumns } of RELEASES.map(surfaceOf))
      expect(stdout.split(/[,\r\n]/, sheetColumns.length)).toEqual(sheetColumns);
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

describe('on the data of 1.1.0', () => {
  const backup = backupOf('1.1.0');
  const { restored } = useGoldenWorlds(backup);

  test('the site and the console have every released field', async () => {
    const { app } = await restored({ PORT: await freePort(), OPS_TOKEN, ...DEAD_DISCORD });
    expect(lacking(surfaceOf('1.1.0').laterSite, await laterSiteSurface(app, backup))).toEqual([]);
  });
});
