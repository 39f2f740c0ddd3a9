import { describe, expect, test } from 'vitest';
import { eventually, SITE, useBot } from './bot.ts';
import { answerTo, labelsOf, openServer, Server } from './server.ts';
import { LANGUAGES, WORDS } from './words.ts';

const bot = useBot();

const times = (count, game) => Array.from({ length: count }, () => game);
const columnsOf = (card) =>
  Object.fromEntries((card.embeds[0].fields ?? []).map(({ name, value }) => [name, value]));
const rowsOf = (table) =>
  table.embeds[0].description
    .split('\n')
    .slice(1, -1)
    .map((row) => row.trim().split(/ +/));

describe.each(LANGUAGES)('statistics, in %s', (language) => {
  const words = WORDS[language];

  test('the card has four tabs and two periods, which anyone may turn', async () => {
    const server = await openServer(bot, language);
    const {
      stranger,
      players: [vega, orion, kai],
    } = server;
    await server.importGames([
      ...times(5, [kai, vega]),
      ...times(2, [vega, kai]),
      ...times(6, [vega, orion]),
    ]);
    await server.startSeason();

    const { reply: card } = await orion.run(server.lobby, 'stats show', { user: vega });
    const open = async (tab) => {
      await stranger.press(card, words.tabs[tab]);
      await card.until(() => card.button(words.tabs[tab]).style === 1);
      return columnsOf(card);
    };
    expect([card.ephemeral, card.embeds[0].title, labelsOf(card)]).toEqual([false, 'Vega', words.tabs]);
    expect(card.selects[0].options.map(({ label }) => label)).toEqual(words.periods);
    expect(card.embeds[0].description).toContain(`${words.newcomer}\n`);
    await open(2);
    expect(card.text).toContain(words.noRelations);

    await stranger.choose(card, words.periods[1]);
    await card.until('#1');
    const [partner, nemesis, victim] = words.relations;
    expect(columnsOf(card)).toEqual({
      [partner]: expect.stringMatching(/Kai.*7 .*29%/s),
      [nemesis]: '**Kai**\n2:5',
      [victim]: '**Orion**\n6:0',
    });
    expect(Object.entries(await open(0)).slice(0, 5)).toEqual(
      ['13', '8', '62%', '🔥 8', '8'].map((value, at) => [words.record[at], value]),
    );
    const style = await open(1);
    expect(Object.keys(style)).toEqual(words.style);
    expect(style[words.style[2]]).toContain(`${words.science} — 100%`);
    expect(Object.keys(await open(3)).filter((name) => name.endsWith('✅'))).toHaveLength(3);
  });

  test('private cards are in the member’s own language, and the public one in the server’s', async () => {
    const server = await openServer(
      bot,
      LANGUAGES.find((other) => other !== language),
    );
    const [vega] = server.players;
    const guest = server.guild.join('Guest', { locale: words.discordLocale });

    const { reply: fromMenu } = await guest.runOn(server.lobby, 'Show Stats', vega);
    expect([fromMenu.ephemeral, labelsOf(fromMenu)]).toEqual([true, words.tabs]);

    const { reply: fromPanel } = await guest.press(server.panel, server.words.playerStats);
    await guest.choose(fromPanel, vega);
    await fromPanel.until('Vega');
    expect([fromPanel.ephemeral, labelsOf(fromPanel), fromPanel.selects.length]).toEqual([
      true,
      words.tabs,
      1,
    ]);

    const { reply: own } = await guest.run(server.lobby, 'stats show');
    expect([own.embeds[0].title, labelsOf(own)]).toEqual(['Guest', server.words.tabs]);
  });

  test('a profile is offered only where the site has one', async () => {
    const server = await openServer(bot, language);
    const {
      stranger,
      players: [vega, orion],
    } = server;
    await server.importGames([[vega, orion]]);
    const profileOf = async (member) => (await stranger.runOn(server.lobby, words.profile, member)).reply;

    expect((await profileOf(vega)).text).toBe(words.siteOff);
    await server.setUp({ site: true });
    expect((await profileOf(stranger)).text).toBe(words.noProfile);
    const profile = await profileOf(vega);
    expect([profile.text, profile.ephemeral, profile.pinged]).toEqual([`<@${vega.id}>`, true, []]);
    expect(profile.buttons).toMatchObject([
      { emoji: '🌐', label: words.profile, url: `${SITE}/league/${server.guild.id}/players/${vega.id}` },
    ]);
  });

  test('the leaderboard skips those who left, until its season is past', async () => {
    const server = await openServer(bot, language);
    const {
      moderator,
      lobby,
      players: [vega, orion, kai],
    } = server;
    await server.importGames([
      [vega, orion, kai],
      [vega, orion],
    ]);
    const channel = server.guild.createChannel('leaders');
    expect(await answerTo(vega.run(lobby, 'leaderboard place', { channel }))).toBe(words.noAccess);

    orion.leave();
    await moderator.run(lobby, 'leaderboard place', { channel });
    const table = await channel.waitFor('🏆');
    expect(rowsOf(table)).toEqual([
      ['#', 'Player', 'Rating', 'Games', 'Wins'],
      ['1', 'Vega', '1039', '1', '1', '⭐⭐'],
      ['2', 'Kai', '980', '1', '0', '⭐'],
    ]);

    const refusal = await (await vega.run(lobby, 'season start')).answer(words.noAccess);
    expect(refusal.ephemeral).toBe(true);
    await server.startSeason();
    await table.until(`${words.periods[0]} 2`);
    expect(table.text).not.toContain('Vega');
    const firstSeason = rowsOf((await kai.run(lobby, 'leaderboard show', { season: 1 })).reply);
    expect(firstSeason.map(([, name]) => name)).toEqual(['Player', 'Vega', 'Orion', 'Kai']);

    await moderator.run(lobby, 'leaderboard remove');
    await eventually(() => channel.messages).toEqual([]);
  });

  test('nation statistics count picks and wins, and starts in the server’s time zone', async () => {
    const server = await openServer(bot, language, { 'time-zone': 'Europe/Kyiv' });
    const [vega, orion] = server.players;
    await server.importGames([...times(3, [vega, orion]), [orion, vega]]);
    const { reply } = await vega.run(server.lobby, 'nations');
    const [headings, first] = reply.embeds[0].description.split('\n');
    expect(first).toMatch(new RegExp(`^\` +4 +0 +75%\` 🗽 ${words.nations[0]}$`));
    expect(first.lastIndexOf('`')).toBe(headings.lastIndexOf('`'));
    expect(reply.text).toContain(`${'▁'.repeat(20)}█▁▁▁`);
  });
});

describe('setting up', () => {
  test('names what the bot lacks, in the language chosen', async () => {
    const server = new Server(bot);
    server.history.denyBot('CreatePublicThreads', 'EmbedLinks');
    const role = server.guild.createRole('Civ', { mentionable: false });

    const { text } = await server.setUp({ 'notify-role': role });
    expect(text).toContain(
      `In <#${server.history.id}>, the bot lacks these permissions: **Embed Links**, **Create Public Threads**.`,
    );
    expect(text).toContain(`cannot ping <@&${role.id}>`);
    expect((await server.setUp({ language: 'uk' })).text).toContain('**Створювати публічні гілки**');
  });

  test('keeps what is left out, and refuses what is wrong', async () => {
    const server = await openServer(bot, 'en', { 'time-zone': 'Europe/Kyiv', site: true });
    const before = await server.read((view) => view.settings);
    expect((await server.setUp({ 'time-zone': 'Middle/Earth' })).text).toContain('no such time zone');
    expect((await server.setUp({ 'lek-link': 'javascript:alert(1)' })).text).toContain('https://');
    expect((await server.setUp()).text).not.toContain('⚠️');
    expect(await server.read((view) => view.settings)).toEqual(before);

    const suggestions = await server.guild.owner.suggest(server.lobby, 'setup', {}, 'time-zone', 'new y');
    expect(suggestions.map(({ value }) => value)).toEqual(['America/New_York']);
  });

  test('comes before the panel, which takes a moderator and a channel that the bot can post in', async () => {
    const server = new Server(bot);
    const postPanel = (member) => answerTo(member.run(server.lobby, 'panel'));
    expect(await postPanel(server.guild.owner)).toContain('/setup');
    await server.setUp();
    expect(await postPanel(server.stranger)).toBe(WORDS.en.noAccess);
    server.lobby.denyBot('SendMessages');
    expect(await postPanel(server.guild.owner)).toContain('**Send Messages**');
  });

  test('lets a season have steep losses', async () => {
    const server = await openServer(bot);
    const steepen = (options) =>
      answerTo(server.moderator.run(server.lobby, 'season steep-losses', { enabled: true, ...options }));
    expect(await steepen({ season: 2 })).toBe('There is no such season.');
    await steepen();
    expect(await server.read((view) => view.seasons[0].steepLosses)).toBe(true);
  });
});
