/** A realm on Discord alone, through discord.js, with both privileged intents on and no league. */
import { MessageType } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { help } from '../../../../src/games/idlerpg/locales/en/help.ts';
import { NewsQueue } from '../../../../src/games/idlerpg/places/news-queue.ts';
import { Channel } from '../../../../src/trial/standin/driver/channel.ts';
import { startThread } from '../../../../src/trial/standin/model/channels.ts';
import { messagePayload } from '../../../../src/trial/standin/model/payloads.ts';
import { keysHolding } from '../../../support/stored-text.ts';
import { eventually, shown, useTavern } from './tavern.ts';

const tavern = useTavern({
  standin: { privilegedIntents: ['MessageContent', 'GuildMembers'] },
  prepare: async (tavern) => {
    tavern.env.LEAGUE = 'off';
  },
});
const ask = tavern.ask.bind(tavern);

describe.concurrent('a player', () => {
  test('has a slash command for every IRC command', () => {
    const renamed = { register: 'join', logout: 'leave' };
    const onIrc = Object.keys(help).flatMap((key) => /^usage\.(.+)/.exec(key)?.[1] ?? []);
    const offered = tavern.discord.commands.flatMap(({ options }) => options.map(({ name }) => name));
    expect(tavern.discord.commands.map(({ name }) => name)).toEqual(['idle', 'idle-admin']);
    expect(new Set(offered)).toEqual(new Set(onIrc.map((name) => renamed[name] ?? name)));
  });

  test('joins, asks, leaves for the price of a LOGOUT, and comes back with a bare join', async () => {
    const ann = tavern.guild.join('ann');
    expect(await ask(ann, 'idle whoami')).toMatch(/not in the game here\. \/idle join/);
    expect(await ask(ann, 'idle join', { name: 'Ann' })).toMatch(/both a name and a class/);
    expect(await ask(ann, 'idle join', { name: 'Ann B', class: 'Monk' })).toMatch(/A name is 1 to 16/);
    expect(await ask(ann, 'idle join', { name: 'Ann', class: 'Sleepy Monk' })).toMatch(/^Success! Ann/);
    await tavern.hears(/Welcome, Ann the Sleepy Monk/);

    expect(await ask(ann, 'idle class', { class: 'Bard' })).toMatch(/now: Bard/);
    expect(await ask(ann, 'idle align', { alignment: 'good' })).toMatch(/You are good/);
    expect(await ask(ann, 'idle whoami')).toMatch(/You are Ann, the level 0 Bard/);
    expect(await ask(ann, 'idle status', { name: 'ann' })).toMatch(/no such character/);
    expect(await ask(ann, 'idle items')).toMatch(/Ann carries nothing/);
    expect(await ask(ann, 'idle quest')).toMatch(/no quest/);
    expect(await ask(ann, 'idle top')).toMatch(/^#1 .*\n#2 /);
    expect(await ask(ann, 'idle info')).toMatch(/ <http:\S+\/realms\/main>$/);
    expect(await ask(ann, 'idle fame')).toMatch(/ <http:\S+\/realms\/main\/seasons>$/);
    expect(await ask(ann, 'idle help')).toMatch(/by its length.*\n.*\/realms\/main\/help>$/);
    expect(await ask(ann, 'idle help', { topic: 'quests' })).toMatch(/The gods choose 4/);

    expect(await ask(ann, 'idle leave')).toMatch(/\/idle join brings you back/);
    await tavern.shows('Ann', { online: false, penalties: { logout: 20 } });
    expect(await ask(ann, 'idle join', { name: 'Bea', class: 'Monk' })).toMatch(/already have a character/);
    expect(await ask(ann, 'idle join')).toMatch(/logged in as Ann/);
    expect(await ask(ann, 'idle why')).toMatch(/20.* for /);
  });

  test('is told what to do about a taken name, and answered in their language', async () => {
    await tavern.player('Cal');
    const other = tavern.guild.join('оля', { locale: 'uk' });
    expect(await ask(other, 'idle join', { name: 'Cal', class: 'Маг' })).toMatch(
      /вже зайняте\. Спробуй інше/,
    );
    expect(await ask(other, 'idle join', { name: 'Olia', class: 'Маг' })).toMatch(/^Готово! .*\/idle help/);
    await ask(other, 'idle lang', { language: 'en' });
    expect(await ask(other, 'idle whoami')).toMatch(/^You are Olia/);
  });

  test('pays for messages in the channel and its threads by their length, once, and for nothing else', async () => {
    const dee = await tavern.player('Dee');
    const again = tavern.recording(() => dee.post(tavern.channel, 'ї😀 45'));
    again();
    const { record } = dee.post(tavern.guild.createChannel('general'), 'elsewhere');
    tavern.guild.owner.post(tavern.channel, 'no character');
    const { state } = tavern.discord;
    const thread = startThread(state, tavern.channel.record, {
      name: 'aside',
      private: false,
      autoArchiveMinutes: 60,
    });
    dee.post(new Channel(state, thread), 'x'.repeat(100));
    const deliver = (name, changes) => {
      const data = { ...messagePayload(state, record), id: state.snowflake(), channel_id: tavern.channel.id };
      state.dispatch({ name, guild: tavern.guild.record, data: { ...data, ...changes } });
    };
    deliver('MESSAGE_UPDATE', {});
    deliver('MESSAGE_CREATE', { webhook_id: '1' });
    deliver('MESSAGE_CREATE', { type: MessageType.ChannelPinnedMessage });
    deliver('MESSAGE_CREATE', { content: 'x'.repeat(10) });
    dee.post(tavern.channel, 'x'.repeat(1000));
    await tavern.shows('Dee', { penalties: { message: 1115 } });
  });

  test('quits by leaving the server, and is not charged again if that is delivered after their return', async () => {
    const eve = await tavern.player('Eve');
    // Enough to push her out of discord.js's cache.
    for (let count = 0; count < 60; count++) tavern.guild.join(`passer${count}`);
    const again = tavern.recording(() => eve.leave());
    await tavern.shows('Eve', { online: false, penalties: { quit: 20 } });
    const back = tavern.guild.join('Eve', { id: eve.id });
    await ask(back, 'idle join');
    const looks = () =>
      tavern.discord.requests.filter(({ path }) => path.endsWith(`/members/${eve.id}`)).length;
    const before = looks();
    again();
    await eventually(() => expect(looks()).toBe(before + 1));
    await ask(back, 'idle whoami');
    await tavern.shows('Eve', { online: true, penalties: { quit: 20 } });
  });

  test('sets a password in a form, with which they can come back to the character', async () => {
    const stranger = tavern.guild.join('stranger');
    expect(await ask(stranger, 'idle newpass')).toMatch(/no character here/);
    const fay = await tavern.player('Fay');
    expect(await tavern.fillIn(fay, 'idle newpass', { password: 'two words' })).toMatch(/one word/);
    expect(await tavern.fillIn(fay, 'idle newpass', { password: 'sesame' })).toMatch(/password is set/);
    await ask(fay, 'idle leave');
    await ask(fay, 'idle join', { name: 'Gus', class: 'Monk' });
    await ask(fay, 'idle leave');
    const login = (password) => tavern.fillIn(fay, 'idle login', { name: 'Fay', password });
    expect(await login('guess')).toMatch(/Wrong password/);
    expect(await login('sesame')).toMatch(/already have a character/);
    await tavern.fillIn(fay, 'idle newpass', { password: 'other' });
    expect(await login('sesame')).toMatch(/logged in as Fay/);
  });

  test('erases their character after a question, even when logged out, and their id goes with it', async () => {
    const hal = await tavern.player('Hal');
    hal.post(tavern.channel, 'hello');
    await ask(hal, 'idle leave');
    const [{ reply }, { reply: second }] = [
      await hal.run(tavern.channel, 'idle removeme'),
      await hal.run(tavern.channel, 'idle removeme'),
    ];
    expect(await tavern.profile('Hal')).toBeDefined();
    expect(await keysHolding(tavern.app.redis, hal.id)).not.toEqual([]);
    await (await hal.press(reply, 'Erase for good')).answer(/gone for good/);
    expect([await tavern.profile('Hal'), reply.buttons]).toEqual([undefined, []]);
    expect(await keysHolding(tavern.app.redis, hal.id)).toEqual([]);

    await ask(hal, 'idle join', { name: 'Ivy', class: 'Monk' });
    await (await hal.press(second, 'Erase for good')).answer(/Nothing was erased/);
    await tavern.shows('Ivy', { online: true });
  });

  test('cannot play from another server', async () => {
    const guild = tavern.discord.createGuild();
    const options = { name: 'Far', class: 'Monk' };
    const answer = await ask(guild.owner, 'idle join', options, guild.createChannel('general'));
    expect(answer).toMatch(/not played on this server/);
  });
});

test('a place whose mark is gone from the feed, as after a restore, hears only what is newer', async () => {
  const queue = new NewsQueue(tavern.app, tavern.world, 'restored');
  await tavern.player('Old');
  await queue.done({ mark: `${Date.now()}-gone` });
  await tavern.player('New');
  const batch = await queue.next((news) => ({
    text: news.map(({ who }) => who.name).join(),
    count: news.length,
  }));
  expect(batch.text).toBe('New');
});

describe('an admin', () => {
  test('alone gives orders', async () => {
    const [root, pawn] = await Promise.all([tavern.admin('Root'), tavern.player('Pawn')]);
    for (const command of ['hog', 'chpass', 'die'])
      expect(await ask(pawn, `idle-admin ${command}`)).toMatch(/for the realm’s admins/);
    expect(await ask(root, 'idle-admin push', { name: 'Pawn', seconds: -1000 })).toBe(
      'Done: PUSH Pawn -1000',
    );
    expect((await tavern.profile('Pawn')).secondsToLevel).toBeGreaterThan(1000);
    await ask(root, 'idle-admin chuser', { name: 'Pawn', 'new-name': 'Rook' });
    expect(await tavern.fillIn(root, 'idle-admin chpass', { name: 'Rook', password: 'x' })).toBe(
      'Done: CHPASS Rook',
    );
    expect(await ask(root, 'idle-admin delold', { days: 0 })).toMatch(/out of range/);
    expect(await ask(root, 'idle-admin jump', { server: 'irc.example.net' })).toMatch(/no IRC network/);
  });

  test('and the players write only text, in news that is batched and pings nobody', async () => {
    const [name, className, text] = [
      '@everyone',
      '**b** <@1> [a](b) ||c||',
      '# @here `x` https://a.example <#1>',
    ];
    const root = await tavern.admin('Crier');
    await ask(root, 'idle-admin silent', { mode: '1' });
    expect(await ask(root, 'idle-admin announce', { text })).toMatch(/muted/);
    await ask(root, 'idle align', { alignment: 'evil' });
    await eventually(async () =>
      expect(await tavern.app.redis.get('troupe:news:main:discord')).toContain(
        (await tavern.world.feed(1))[0].id,
      ),
    );
    await ask(root, 'idle-admin silent', { mode: '0' });

    const before = tavern.news.length;
    const sly = await tavern.player(name, className);
    for (let round = 0; round < 5; round++)
      await ask(root, 'idle-admin announce', { text: `${text} ${round}` });
    await tavern.hears(/<#1> 4/);
    const news = tavern.news.slice(before);
    const { reply } = await sly.run(tavern.channel, 'idle whoami');
    const markup = [...news, reply].map(({ content }) => content).join('\n');
    expect(news.length).toBeLessThan(4);
    for (const typed of [name, className, text]) expect(shown(markup)).toContain(typed);
    expect(markup.replaceAll(/\\./g, '')).not.toMatch(/[@*<[|`#]|:\//);
    const posts = tavern.discord.requests.filter(({ path }) =>
      path.endsWith(`${tavern.channel.id}/messages`),
    );
    expect(new Set(posts.map(({ body }) => JSON.stringify(body.allowed_mentions)))).toEqual(
      new Set(['{"parse":[]}']),
    );
    expect(tavern.news.join()).not.toMatch(/Crier is evil/);
  });
});
