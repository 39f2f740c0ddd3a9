import { afterAll, beforeAll, expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../../../machines/idlerpg/rules/book.ts';
import { importRealm } from '../../../../src/games/idlerpg/classic/commands.ts';
import { scratchDir } from '../../../support/scratch.ts';
import { readFolder } from '../classic/samples.ts';
import { realmOf, startSite, type Site } from './fixture.ts';

let site: Site;

beforeAll(async () => {
  const config = scratchDir({
    'troupe.toml': '[realms.main]\nreplies = "Classic"\nrules.penalties.part = 555',
  });
  site = await startSite({ TROUPE_CONFIG: `${config}/troupe.toml` });
  const source = readFolder({ 'modifiers.txt': '[03/14/09 15:09:26] Vega robbed <b>Orion</b> and Lyra.\n' });
  await importRealm(site.app, source, {
    policy: 'refuse',
    isDryRun: false,
    showProgress: () => ({ update() {}, finish() {} }),
    configPath: `${scratchDir()}/troupe.toml`,
  });
  await realmOf(site.app, 'annex').admit([{ name: 'Vega' }, { name: 'A&B/?', class: '<i>\u0002Imp' }]);
});

afterAll(() => site.stop());

test('/xml.php gives the classic fields and no others', async () => {
  const response = await site.get('/xml.php?player=Orion');
  expect(response.headers.get('content-type')).toBe('text/xml; charset=utf-8');
  expect((await response.text()).replaceAll(/\n */g, '')).toBe(
    '<?xml version="1.0" encoding="UTF-8"?><player><username>Orion</username><isadmin>1</isadmin><level>47</level>' +
      '<class>Keeper of the Long Nap</class><ttl>402113</ttl><userhost></userhost><online>1</online>' +
      '<totalidled>4012345</totalidled><xpos>120</xpos><ypos>333</ypos><alignment>g</alignment>' +
      '<penalties><mesg>812</mesg><nick>0</nick><part>0</part><kick>0</kick><quit>4410</quit><quest>2900</quest>' +
      '<logout>0</logout><total>8122</total></penalties><items><weapon>181</weapon><tunic>92</tunic><shield>0</shield>' +
      '<leggings>60</leggings><ring>57</ring><gloves>35</gloves><boots>25</boots><helm>64</helm><charm>46</charm>' +
      '<amulet>118</amulet><total>678</total></items></player>',
  );
});

test('/xml.php keeps text as text, and finds a character in any realm, main first', async () => {
  expect(await site.text('/xml.php?player=A%26B%2F%3F')).toMatch(/>A&amp;B\/\?<[^]*<class>&lt;i&gt;Imp</);
  expect(await site.text('/xml.php?player=Vega')).toContain('<level>42<');
  expect(await site.text('/xml.php?player=Vega&realm=annex')).toContain('<level>0<');
});

test.each(['/xml.php', '/xml.php?player=Nobody', '/players.php?realm=nowhere'])(
  '%s is a 404',
  async (path) => {
    expect((await site.get(path)).status).toBe(404);
  },
);

test.each([
  ['/playerview.php?player=Vega', '/realms/main/players/Vega'],
  ['/playerview.php?player=A%26B%2F%3F', '/realms/annex/players/A%26B%2F%3F'],
  ['/playerview.php', '/realms/main'],
  ['/players.php', '/realms/main'],
  ['/worldmap.php', '/realms/main/map'],
  ['/quest.php?realm=annex', '/realms/annex/quest'],
])('%s leads to %s', async (path, page) => {
  expect((await site.get(path)).headers.get('location')).toBe(page);
  expect((await site.get(page)).status).toBe(200);
});

test("a character's page has its past, as text", async () => {
  expect(await site.text('/realms/main/players/Lyra')).toContain(
    'Vega robbed &lt;b&gt;Orion&lt;/b&gt; and Lyra.',
  );
  expect((await site.json('/api/realms/main/players/Vega')).past).toHaveLength(1);
  expect(await site.text('/realms/main/players/newbie')).not.toContain('Earlier days');
});

test("the help and the quest page have the realm's own numbers", async () => {
  await realmOf(site.app, 'own').connect({
    rules: {
      ...DEFAULT_RULES,
      levelCurve: 'classic',
      hourlyBattle: true,
      penalties: { ...DEFAULT_RULES.penalties, kick: 777, message: 3 },
      everyDays: { ...DEFAULT_RULES.everyDays, godsend: 2.5, war: 0 },
      quest: { fromLevel: 24, onlineSeconds: 7200, restSeconds: 10_800, disgraceSeconds: 18_000 },
    },
  });
  const page = await site.text('/realms/own/help');
  for (const words of [
    'The first level takes 10 minutes',
    'until level 60',
    '>777<',
    'its length times 3',
    'level 45 or more',
    'Once in 2.5/N days',
    'Never in this realm',
    'level 24 or more have been logged in for over 2 hours',
    'rest for 3 hours',
    'no other for 5 hours',
  ]) {
    expect(page).toContain(words);
  }
  expect(await site.text('/realms/own/quest')).toContain('level 24 or more, each logged in for over 2 hours');
  expect((await site.json('/api/realms/own/help')).book).toMatchObject({
    penalty: { kick: 777 },
    quest: { fromLevel: 24, partySize: 4 },
  });
});

test('the help has the configured numbers before the bot has ever connected', async () => {
  expect(await site.text('/realms/main/help')).toContain('>555<');
});
