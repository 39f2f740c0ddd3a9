/** One realm on a real IRC server and on Discord, beside the league, with neither privileged intent. */
import { afterAll, describe, expect, test } from 'vitest';
import { idlerpg } from '../../../../src/games/idlerpg/index.ts';
import { games } from '../../../../src/games/index.ts';
import { checkDiscord } from '../../../../src/platform/discord/doctor.ts';
import { discordGamesOf } from '../../../../src/platform/game.ts';
import { PASSWORD, User } from '../../../support/irc/user.ts';
import { startNgircd } from '../../../support/ngircd.ts';
import { eventually, useTavern } from './tavern.ts';

const DAY_MS = 24 * 60 * 60_000;
let ircd;
const realmWith = (places) => ({
  main: { servers: [`irc://127.0.0.1:${ircd.port}/idlerpg`], lines_per_second: 0, places },
});
const tavern = useTavern({
  roles: ['discord', 'irc'],
  standin: { privilegedIntents: [] },
  async prepare(tavern) {
    ircd = await startNgircd();
    tavern.configure(realmWith({}));
  },
});
afterAll(() => ircd.stop());
const ask = tavern.ask.bind(tavern);

async function visitor(nick) {
  await tavern.becomes('irc:main', true);
  return (await User.connect(nick, { port: ircd.port, channel: '#idlerpg', bot: 'IdleRPG' })).join();
}

async function doctorSays(channelId) {
  const config = tavern.configWith({ IDLERPG_DISCORD_CHANNEL: channelId });
  const [finding] = await idlerpg
    .doctor(config)
    .find(({ title }) => title === 'Discord: main/discord')
    .run();
  return finding;
}

describe.concurrent('side by side', () => {
  test('the league shares the one connection', () => {
    expect(tavern.discord.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(['idle', 'game']));
    expect(tavern.discord.gateway.logins).toBe(1);
  });

  test('doctor tells once what each missing intent costs the two games', async () => {
    const { config } = tavern.app;
    const findings = await checkDiscord(config.discord, await discordGamesOf(games, config));
    expect(findings.map(({ detail }) => detail).filter((detail) => detail.includes('intent'))).toEqual([
      expect.stringMatching(/Message Content intent is off, .* 20 characters, and links and saves/),
      expect.stringMatching(/Server Members intent is off, .* once a day/),
    ]);
  });

  test('a code from IRC seats the character once, and any message there counts as 20', async () => {
    const ann = await visitor('ann');
    await ann.register();
    await tavern.hears(/Welcome, ann/);
    const [, code] = /\/idle link code:(\S+)$/.exec(await ann.ask('LINK', /idle link/));
    const [member, thief] = ['ann', 'thief'].map((name) => tavern.guild.join(name));
    expect(await ask(member, 'idle link')).toMatch(/send LINK to the bot on IRC/);
    expect(await ask(member, 'idle link', { code })).toMatch(/play ann here too/);
    expect(await ask(thief, 'idle link', { code })).toMatch(/used or expired\. Send LINK/);

    member.post(tavern.channel, 'hi');
    member.post(tavern.channel, `<@${tavern.discord.applicationId}> ${'x'.repeat(99)}`);
    await tavern.shows('ann', { places: ['irc', 'discord'], penalties: { message: 40 } });
    await ann.quit();
    await tavern.shows('ann', { places: ['discord'], penalties: { quit: 0 } });
  });

  test('a character from Discord is news on IRC, and can LOGIN there once it has a password', async () => {
    const onIrc = await visitor('bob');
    const bob = await tavern.player('Bob');
    await eventually(() => expect(onIrc.lines.join('\n')).toMatch(/PRIVMSG #idlerpg :Welcome, Bob/));
    await tavern.fillIn(bob, 'idle newpass', { password: PASSWORD });
    await onIrc.ask(`LOGIN Bob ${PASSWORD}`, /logged in as Bob/);
    expect(await ask(bob, 'idle leave')).toMatch(/free of charge/);
    await onIrc.quit();
  });

  test('doctor says what is wrong with a channel, and what to do', async () => {
    const [hidden, muted] = ['hidden', 'muted'].map((name) => tavern.guild.createChannel(name));
    hidden.denyBot('ViewChannel');
    muted.denyBot('SendMessages');
    const faulty = (fix) => ({ isOk: false, fix: expect.stringMatching(fix) });
    expect(await doctorSays(tavern.channel.id)).toEqual({
      isOk: true,
      detail: expect.stringContaining('#idle'),
    });
    expect(await doctorSays(tavern.guild.id)).toMatchObject(faulty(/Copy Channel ID/));
    expect(await doctorSays(hidden.id)).toMatchObject(faulty(/View Channel/));
    expect(await doctorSays(muted.id)).toMatchObject(faulty(/Send Messages/));
  });
});

test('the daily look finds a leaver, free of charge', async () => {
  const [cal] = await Promise.all([tavern.player('Cal'), tavern.player('Dee')]);
  cal.leave();
  await ask(tavern.guild.owner, 'idle top');
  await tavern.shows('Cal', { online: true });
  tavern.aheadMs += DAY_MS;
  await tavern.shows('Cal', { online: false, penalties: { quit: 0 } });
  await tavern.shows('Dee', { online: true });
});

test('a missing permission is reported to all who can mend it, and the news waits', async () => {
  tavern.channel.denyBot('SendMessages');
  await eventually(async () =>
    expect((await tavern.part('channel:main/discord')).detail).toMatch(/Give it Send Messages/),
  );
  const eve = await tavern.player('Eve');
  expect(await ask(eve, 'idle whoami')).toMatch(/You are Eve.*\n.*Give it Send Messages/);
  tavern.channel.allowBot('SendMessages');
  await tavern.hears(/Welcome, Eve/);
  await tavern.becomes('channel:main/discord', true);
});

test('orders reach the holder, and REHASH adds a channel or says that its id is wrong', async () => {
  const root = await tavern.admin('Root');
  expect(await ask(root, 'idle-admin jump', { server: 'elsewhere' })).toContain(`127.0.0.1:${ircd.port}`);
  expect(await ask(root, 'idle-admin clearq')).toMatch(/^Dropped \d+/);

  const other = tavern.discord.createGuild();
  const general = other.createChannel('general');
  const rehash = async (channelId) => {
    tavern.configure(realmWith({ inn: { discord_channel: channelId, locale: 'uk' } }));
    expect(await ask(root, 'idle-admin rehash')).toMatch(/in force/);
  };
  await rehash(other.id);
  await eventually(async () =>
    expect((await tavern.part('channel:main/inn'))?.detail).toMatch(/no channel with the id/),
  );
  expect(await ask(other.owner, 'idle join', { name: 'Fay', class: 'Monk' }, general)).toMatch(
    /гра тут стоїть.*\n.*немає каналу з ID .*IDLERPG_DISCORD_CHANNEL/,
  );
  expect(await tavern.profile('Fay')).toBeUndefined();

  await rehash(general.id);
  await tavern.becomes('discord:main/inn', true);
  const [, code] = /code:(\S+)$/.exec(await ask(root, 'idle link'));
  await ask(other.owner, 'idle link', { code }, general);
  await tavern.shows('Root', { places: ['discord', 'inn'] });
  await ask(root, 'idle align', { alignment: 'evil' });
  await general.waitFor(/Root.*злий/);
});
