import { afterEach, describe, expect, test } from 'vitest';
import { controlId } from '../../../../src/games/civ/discord/controls.ts';
import { eventually, HOUR, useBot } from './bot.ts';
import { answerTo, openServer } from './server.ts';
import { WORDS } from './words.ts';

const bot = useBot();
const words = WORDS.en;

const ALERT = 'needs a moderator';
const POST_MESSAGE = { method: 'POST', path: /\/messages$/ };

afterEach(() => bot.discord.faults.clear());

describe('when Discord falters', () => {
  test('lost answers double nothing', async () => {
    const server = await openServer(bot);
    const { faults } = bot.discord;
    faults.loseAnswer(POST_MESSAGE);
    const gathering = await server.gatherReady(2, 'Duel');
    expect(server.games.messages).toHaveLength(1);

    for (const path of [/\/callback/, /\/messages$/, /\/threads$/])
      faults.loseAnswer({ method: 'POST', path });
    await server.players[0].press(gathering, words.startDraft);
    const { thread } = await server.game(1);
    expect(
      [server.history.messages, server.history.threads, thread.messages].map(({ length }) => length),
    ).toEqual([1, 1, 1]);
  });

  test('presses behind a rate limit share their edits', async () => {
    const server = await openServer(bot);
    const card = await server.gather(1);
    await server.settled();
    const edit = { method: 'PATCH', path: new RegExp(card.id) };
    const edits = () =>
      bot.discord.requests.filter(({ method, path }) => method === 'PATCH' && edit.path.test(path));
    const held = bot.discord.faults.hold(edit);
    bot.discord.faults.rateLimit(edit, { retryAfterMs: 100 });

    for (const player of server.players.slice(1, 6)) await player.press(card, words.seat);
    await eventually(() => server.read((view) => view.gatherings()[0].seats.length)).toBe(6);
    held.release();
    await server.settled();
    expect(card.text).toContain('6/6');
    expect(edits().some(({ status }) => status === 429)).toBe(true);
    expect(edits().filter(({ status }) => status === 200).length).toBeLessThanOrEqual(3);
  });

  test('a card that can be edited no more is posted anew', async () => {
    const server = await openServer(bot);
    const card = await server.gather(1);
    await server.settled();
    const capEdits = (retryAfterMs) =>
      bot.discord.faults.rateLimit(
        { method: 'PATCH', path: new RegExp(card.id) },
        { retryAfterMs, cause: { code: 30046 } },
      );
    capEdits(50);
    await server.players[1].press(card, words.seat);
    await card.until('Orion');
    await server.settled();
    expect(card.deleted).toBe(false);

    capEdits(HOUR);
    await server.players[2].press(card, words.seat);
    await server.games.waitFor(({ id, text }) => id !== card.id && text.includes('Kai'));
    expect([card.deleted, server.games.messages.length]).toEqual([true, 1]);
  });

  test('a result reaches the history channel once the cap on edits lifts', async () => {
    const server = await openServer(bot);
    const { thread, card } = await server.start(2, { mode: 'Duel' });
    await server.pickAll(card);
    const [starter] = server.history.messages;
    const edit = { method: 'PATCH', path: new RegExp(`messages/${starter.id}`) };
    bot.discord.faults.rateLimit(edit, { retryAfterMs: HOUR, cause: { code: 30046 } });
    await server.finish(thread);
    expect((await starter.until('🏆')).text).toContain('Finished');
  });
});

describe('what is deleted or archived', () => {
  test('a card in use comes back by itself', async () => {
    const server = await openServer(bot);
    const { thread, card } = await server.start(2, { mode: 'Duel' });
    const gathering = await server.gather(1);
    await server.settled();
    gathering.delete();
    card.delete();
    await Promise.all([server.games.waitFor('1/6'), thread.waitFor(words.ongoing)]);
    await server.settled();
    expect([server.games.messages.length, thread.messages.length]).toEqual([1, 1]);
  });

  test.each(['uk', 'en'])('a thread comes back on a refresh, in %s', async (language) => {
    const server = await openServer(bot, language);
    const { thread } = await server.start(2, { mode: 'Duel', draft: false });
    thread.delete();
    await server.players[1].run(server.lobby, server.words.refreshCommand, { game: 1 });
    const { thread: second } = await server.game(1);
    expect(second.id).not.toBe(thread.id);
    expect([server.history.messages.length, second.messages.length]).toEqual([1, 2]);
    expect(await answerTo(server.finish(second))).toBe(server.words.nationsMissing);
  });

  test('an archived thread is reopened', async () => {
    const server = await openServer(bot);
    const { thread, card } = await server.start(2, { mode: 'Duel' });
    await server.pickAll(card);
    await server.settled();
    thread.archive();
    await server.moderator.run(server.lobby, 'game finish', {
      game: 1,
      winner: server.players[0],
      victory: 'culture',
      turns: 9,
    });
    await card.until(words.finished);
    expect(thread.archived).toBe(false);
  });

  test('a channel is reported, and its cards move to the next', async () => {
    const server = await openServer(bot);
    await server.gather(2);
    server.games.delete();
    expect((await server.history.waitFor(ALERT)).text).toContain('The gathering channel has been deleted');

    server.games = server.guild.createChannel('new-games');
    await server.setUp();
    expect((await server.games.waitFor(words.gathering)).text).toContain('Orion');
  });
});

describe('moderators are told what to fix', () => {
  test('once, of a missing permission, and the thread follows when it is granted', async () => {
    const server = await openServer(bot);
    const gathering = await server.gatherReady(2, 'Duel');
    server.history.denyBot('CreatePublicThreads');
    await server.players[0].press(gathering, words.startDraft);

    const alert = await server.games.waitFor(ALERT);
    expect(alert.text).toContain(
      `In <#${server.history.id}>, the bot lacks these permissions: **Create Public Threads**.`,
    );
    expect(alert.pinged).toEqual([server.moderators.id]);
    await eventually(
      async () => (await bot.world(server.guild).outbox.pending())[0].failure?.attempts,
    ).toBeGreaterThan(1);

    server.history.allowBot('CreatePublicThreads');
    await server.game(1);
    expect([server.games.messages.length, server.history.messages.length]).toEqual([1, 1]);
  });

  test('of a locked thread', async () => {
    const server = await openServer(bot);
    const { thread } = await server.start(2, { mode: 'Duel' });
    server.history.denyBot('ManageThreads');
    thread.archive();
    thread.lock();
    await server.moderator.run(server.lobby, 'game refresh', { game: 1 });
    expect((await server.games.waitFor(ALERT)).text).toContain(`The thread <#${thread.id}> is locked`);
  });

  test.each([
    [160006, 'as many active threads'],
    [200001, 'AutoMod'],
    [50035, 'error 50035'],
  ])('of Discord’s error %i', async (code, advice) => {
    const server = await openServer(bot);
    const gathering = await server.gatherReady(2, 'Duel');
    bot.discord.faults.fail({ method: 'POST', path: /\/threads$/ }, { status: 400, code });
    await server.players[0].press(gathering, words.startDraft);
    expect((await server.games.waitFor(ALERT)).text).toContain(advice);
    await server.game(1);
  });

  test('of a reply that Discord finds malformed', async () => {
    const server = await openServer(bot);
    bot.discord.faults.fail({ method: 'PATCH', path: /@original/ }, { status: 400, code: 50035 });
    expect(await answerTo(server.stranger.run(server.lobby, 'stats show'))).toContain('Something went wrong');
    expect((await server.games.waitFor(ALERT)).text).toContain('error 50035');
  });

  test('through the owner, when no channel is open to the bot', async () => {
    const server = await openServer(bot, 'uk');
    for (const channel of server.guild.channels) channel.denyBot('ViewChannel');
    await server.create(server.players[0]);
    await eventually(() => server.guild.owner.directMessages.join()).toContain('**Переглядати канал**');
  });
});

test('deliveries to a server that has removed the bot are dropped', async () => {
  const server = await openServer(bot);
  await server.gather(1);
  const [{ id }] = await server.read((view) => view.gatherings());
  server.guild.removeBot();
  const refusedBefore = bot.discord.requests.filter(({ status }) => status >= 400).length;
  await bot.world(server.guild).submit({ to: `game/${id}`, event: { type: 'redraw' } }, { cause: 'test' });
  await server.settled();
  expect(bot.discord.requests.filter(({ status }) => status >= 400).length).toBeGreaterThan(refusedBefore);
});

describe('an id proves nothing', () => {
  test('one server cannot touch another’s games', async () => {
    const [ours, theirs] = await Promise.all([openServer(bot), openServer(bot)]);
    const { card } = await theirs.start(2, { mode: 'Duel' });
    const game = await theirs.read((view) => view.gameByNumber(1));
    const vega = ours.guild.join('Vega', { id: theirs.players[0].id, roles: [ours.moderators] });

    expect(await answerTo(vega.forge(ours.panel, controlId('askCancel', game.id)))).toBe(words.dead);
    expect(await answerTo(vega.run(ours.lobby, 'game refresh', { game: 1 }))).toBe(
      'This server has no game 1.',
    );
    expect((await vega.run(ours.lobby, 'leaderboard show')).reply.text).not.toContain('Orion');
    expect(await theirs.read((view) => view.gameByNumber(1))).toEqual(game);
    expect(card.text).toContain(words.ongoing);
  });

  test('a forged press is judged like any other', async () => {
    const server = await openServer(bot);
    const card = await server.gather(2);
    const [{ id }] = await server.read((view) => view.gatherings());
    const forge = (member, customId) => answerTo(member.forge(card, customId));

    expect(await forge(server.players[0], controlId('start', id, 'draft'))).toBe(
      'There are not enough players to start.',
    );
    expect(await forge(server.stranger, controlId('discard', id))).toBe(words.noAccess);
    for (const nonsense of ['constructor', 'seat', 'seat:../../guild/main', `take:${id}:atlantis`]) {
      expect(await forge(server.stranger, nonsense)).toBe('The bot no longer has this command or button.');
    }
  });
});
