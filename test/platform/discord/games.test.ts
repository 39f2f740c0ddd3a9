/** Two games on one client, through discord.js and the stand-in. */
import { PermissionFlagsBits } from 'discord.js';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { leagueOnDiscord } from '../../../src/games/civ/discord/index.ts';
import { button, list, textCard } from '../../../src/platform/discord/card.ts';
import { checkDiscord } from '../../../src/platform/discord/doctor.ts';
import type { DiscordGame } from '../../../src/platform/discord/game.ts';
import { startDiscord as startGateway } from '../../../src/platform/discord/role.ts';
import { WorldBusyError } from '../../../src/runtime/errors.ts';
import { openTestApp, testConfig } from '../../support/app.ts';
import { startDiscord } from '../../support/discord.ts';
import { startRedis } from '../../support/redis.ts';

const PATIENCE = { timeout: 20_000, interval: 10 };
const UNKNOWN = 'The bot no longer has this command or button.';

const arrivals = [];
const RUNS = {
  roll: (reply) => reply.show(textCard('Six!', [button('again:6', 'Again')])),
  bet: (reply) =>
    reply.show(textCard('On what?', [list('again:bet', 'Bet', [{ label: 'Six', value: '6' }])])),
  'again:bet': (reply) => reply.tell('No more bets.'),
  'again:6': (reply) => reply.tell('Six again!'),
  'again:busy': () => Promise.reject(new WorldBusyError('dice')),
  'again:broken': () => Promise.reject(new Error('The die is lost')),
};

const dice: DiscordGame = {
  title: 'the dice game',
  commands: [
    { name: 'roll', description: 'Roll a die' },
    { name: 'bet', description: 'Place a bet' },
  ],
  controls: ['again'],
  privilegedIntents: { GuildMembers: 'nobody is greeted', GuildPresences: 'nobody is seen to leave' },
  permissions: ['AddReactions'],
  route: (interaction) => ({
    replyStyle: interaction.isAnySelectMenu() ? 'inPlace' : 'private',
    run: RUNS[interaction.isCommand() ? interaction.commandName : interaction.customId],
  }),
  events: { guildMemberAdd: (_, member) => arrivals.push(member.displayName) },
};

function useGames(games, env = {}) {
  const bot: any = {};
  beforeAll(async () => {
    [bot.redis, bot.discord] = await Promise.all([
      startRedis(),
      startDiscord({ privilegedIntents: ['GuildMembers'] }),
    ]);
    bot.guild = bot.discord.createGuild({ name: 'Rome' });
    bot.channel = bot.guild.createChannel('table');
    bot.app = await openTestApp({ REDIS_URL: bot.redis.url, ...bot.discord.env, ...env });
    bot.gateway = await startGateway(bot.app, games);
    await vi.waitUntil(async () => (await bot.app.health.report()).isOk, PATIENCE);
  });
  afterAll(async () => {
    await bot.gateway.stop();
    await bot.app.close();
    await Promise.all([bot.discord.stop(), bot.redis.stop()]);
  });
  bot.run = async (name, values) => (await bot.guild.owner.run(bot.channel, name, values)).answer();
  bot.press = async (id) => (await (await bot.guild.owner.forge(await bot.run('roll'), id)).answer()).text;
  return bot;
}

describe('a game beside the league', () => {
  const bot = useGames([leagueOnDiscord, dice]);

  test('gets its own commands and controls, and the league keeps its own', async () => {
    expect((await bot.run('roll')).text).toContain('Six!');
    expect(await bot.press('again:6')).toBe('Six again!');
    expect((await bot.run('stats show')).text).toContain('Rank 2');
    expect(bot.discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  });

  test('hears the events of the intents that are on', async () => {
    bot.guild.join('Vega');
    await expect.poll(() => arrivals, PATIENCE).toEqual(['Vega']);
  });

  test('has a list cleared of a choice that it turns down', async () => {
    const { owner } = bot.guild;
    const card = await bot.run('bet');
    expect((await (await owner.choose(card, 'Six')).answer()).text).toBe('No more bets.');
    await expect.poll(() => owner.chosenIn(card, 'again:bet'), PATIENCE).toEqual([]);
    expect([card.text, card.selects.length]).toEqual(['On what?', 1]);
  });

  test('has its failures explained to the caller', async () => {
    expect(await bot.press('again:busy')).toContain('too busy');
    expect(await bot.press('again:broken')).toContain('Something went wrong');
  });

  test('what no game claims is unknown, in the language that the server has chosen', async () => {
    expect(await bot.press('against:6')).toBe(UNKNOWN);
    await bot.run('setup', { gathering: bot.channel, history: bot.channel, language: 'uk' });
    expect(await bot.press('against:6')).toBe('Цієї команди чи кнопки в бота вже немає.');
  });

  test('two games cannot have one name', async () => {
    const start = (rival) => startGateway(bot.app, [dice, { ...dice, title: 'chess', ...rival }]);
    await expect(start({})).rejects.toThrow('the dice game and chess both have the command /roll');
    await expect(start({ commands: [] })).rejects.toThrow('both have the control again');
  });
});

describe('a bot with a list of servers', () => {
  const ours = '800000000000000000';
  const bot = useGames([dice], { DISCORD_SERVERS: `${ours}, 800000000000000009` });

  test('serves those, and tells any other that it does not', async () => {
    const guild = bot.discord.createGuild({ id: ours });
    bot.guild.join('Trespasser');
    guild.join('Lyra');
    expect((await (await guild.owner.run(guild.createChannel('a'), 'roll')).answer()).text).toBe('Six!');
    expect((await bot.run('roll')).text).toContain('does not serve this server');
    expect(['Trespasser', 'Lyra'].map((name) => arrivals.includes(name))).toEqual([false, true]);
  });

  test('is safe as a public bot, and the doctor warns of one without a list', async () => {
    bot.discord.state.isPublicBot = true;
    const report = async (change) =>
      JSON.stringify(await checkDiscord({ ...bot.app.config.discord, ...change }, [dice]));
    expect(await report({})).toContain(`add ${bot.guild.id} to DISCORD_SERVERS`);
    expect(await report({})).not.toContain('Public Bot');
    expect(await report({ servers: undefined })).toContain('Turn Public Bot off');
  });

  test('takes ids alone', () => {
    expect(() => testConfig({ DISCORD_SERVERS: 'Rome' })).toThrow('must be the ids of Discord servers');
    const toml = `discord_token = "t"\ndiscord_servers = ["${ours}"]`;
    expect(testConfig({}, toml).discord.servers).toEqual([ours]);
  });
});

describe('a game without the league', () => {
  const bot = useGames([dice]);

  test('has the only commands, and the league’s old buttons are unknown', async () => {
    expect(bot.guild.owner.commandsIn(bot.channel).map(({ command }) => command.name)).toEqual([
      'roll',
      'bet',
    ]);
    expect(await bot.press('information')).toBe(UNKNOWN);
  });

  test('is examined for what it alone needs', async () => {
    for (const role of bot.guild.record.roles.values()) role.permissions = 0n;
    const [, ...findings] = await checkDiscord(bot.app.config.discord, [dice]);
    expect(findings.map(({ detail }) => detail)).toEqual([
      'The Server Members intent is on.',
      'The Presence intent is off, so nobody is seen to leave.',
      'On Rome, the bot’s role lacks Add Reactions.',
    ]);
    expect(findings.at(-1).fix).toMatch(new RegExp(`&permissions=${PermissionFlagsBits.AddReactions}$`));
  });
});
