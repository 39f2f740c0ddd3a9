import { expect, test } from 'vitest';
import { idlerpg } from '../../../../src/games/idlerpg/index.ts';
import { realms } from '../../../../src/games/idlerpg/settings/index.ts';
import { games } from '../../../../src/games/index.ts';
import { secretsOf } from '../../../../src/platform/config/config.ts';
import { loadConfig } from '../../../../src/platform/config/load.ts';
import { scratchDir } from '../../../support/scratch.ts';

const CHANNEL = '123456789012345678';
const MAIN = '[realms.main]\nservers = ["ircs://a.example/idlerpg"]\n';
const load = (toml: string, env = {}) => loadConfig(games, { env, cwd: scratchDir({ 'troupe.toml': toml }) });

test('a place takes the nick and language of its realm, and never its logins', () => {
  const config = load(`${MAIN}nick = "Keeper"
    locale = "uk"
    nickserv = { password = "only-for-a" }
    [realms.main.places.old_net]
    servers = ["ircs://b.example/гра"]
    locale = "en"
    sasl = { account = "bot", password = "only-for-b" }
    [realms.main.places.tavern]
    discord_channel = "${CHANNEL}"`);
  const { places } = realms.of(config).main;
  expect(places).toMatchObject({
    irc: { channel: '#idlerpg', nick: 'Keeper', locale: 'uk' },
    old_net: { channel: '#гра', nick: 'Keeper', locale: 'en' },
    tavern: { discordChannel: CHANNEL, locale: 'uk' },
  });
  expect(places.old_net).not.toHaveProperty('nickserv');
  expect(secretsOf(config)).toEqual(['only-for-a', 'only-for-b']);
  expect(idlerpg.doctor(config).map(({ title }) => title)).toEqual([
    'IRC: main',
    'IRC: main/old_net',
    'Discord: main/tavern',
  ]);
});

test('IDLERPG_DISCORD_CHANNEL alone makes a realm with no IRC', async () => {
  const config = load('', { IDLERPG_DISCORD_CHANNEL: CHANNEL, IDLERPG_LOCALE: 'uk' });
  expect(realms.of(config).main.places).toEqual({ discord: { discordChannel: CHANNEL, locale: 'uk' } });
  expect(idlerpg.roles.irc.isConfigured(config)).toBe(false);
  expect(await idlerpg.doctor(config)[0].run(Promise.resolve(new Set()))).toMatchObject([
    { isOk: false, fix: expect.stringContaining('DISCORD_TOKEN') },
  ]);
});

const place = (lines: string, name = 'x') => `[realms.main.places.${name}]\n${lines}\n`;
const onDiscord = `discord_channel = "${CHANNEL}"`;

test.each([
  [place('discord_channel = "#idlerpg"'), /places\.x\.discord_channel in .* Copy Channel ID/],
  [place('discord_channel = 12345'), /places\.x\.discord_channel in .* with its quotes/],
  [place('locale = "uk"'), /places\.x\.servers in /],
  [place(`${onDiscord}\nservers = ["irc://b.example"]`), /both servers and discord_channel/],
  [place('servers = ["irc://b.example"]\nspeed = 2'), /places\.x\.speed in .* is not a setting/],
  [place(onDiscord, 'Tavern'), /places\.Tavern .* small Latin letters/],
  [place(onDiscord) + place(onDiscord, 'y'), /places\.x and realms\.main\.places\.y .* Discord channel/],
  [MAIN + place('servers = ["irc://b.example"]', 'irc'), /places\.irc .* needs another name/],
  [MAIN + place('servers = ["ircs://a.example/other"]'), /are both IdleRPG on .* another nick/],
  [
    MAIN + place('servers = ["ircs://a.example/IdleRPG"]\nnick = "Two"'),
    /are both main’s #IdleRPG on .* another channel/,
  ],
  [`[realms.main]\nchannel = "#a"\n${place(onDiscord)}`, /realms\.main\.servers in /],
])('%j is refused', (toml, message) => {
  expect(() => load(toml)).toThrow(message);
});

test('a wrong IDLERPG_DISCORD_CHANNEL is refused by name', () => {
  expect(() => load(MAIN, { IDLERPG_DISCORD_CHANNEL: 'general' })).toThrow(
    /^IDLERPG_DISCORD_CHANNEL in the environment must be a channel’s id/,
  );
});
