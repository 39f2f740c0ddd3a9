import { describe, expect, test, vi } from 'vitest';
import { createCourier } from '../../../../src/games/civ/discord/courier.ts';
import { eventually, HOUR, MINUTE, useBot } from './bot.ts';
import { answerTo, isGreyedOut, LOBBY, openServer } from './server.ts';
import { WORDS } from './words.ts';

const bot = useBot();
const words = WORDS.en;

const headlines = ({ messages }) =>
  messages.map(({ embeds: [embed] }) => embed.title ?? embed.description.split('\n')[0]);

describe('across a restart', () => {
  test('buttons and menus go on working, and each press buys three more minutes', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const card = await server.gather(1);
    const { reply: bans } = await vega.press(card, words.bans);
    const { reply: stats } = await vega.run(server.lobby, 'stats show');
    const { reply: list } = await vega.press(server.panel, words.playerStats);

    await bot.restart({ afterMs: 2 * MINUTE });
    await orion.press(card, words.seat);
    await vega.press(bans, 'America');
    await orion.press(stats, 'Style');
    await Promise.all([card.until(/America.*Orion/s), stats.until('Style of play')]);

    await bot.restart({ afterMs: 2 * MINUTE });
    await eventually(() => list.deleted).toBe(true);
    await server.settled();
    expect([bans.deleted, isGreyedOut(stats)]).toEqual([false, false]);

    await bot.restart({ afterMs: MINUTE });
    await eventually(() => [bans.deleted, isGreyedOut(stats)]).toEqual([true, true]);
    expect([stats.text, card.text]).toEqual([
      expect.stringContaining('Style of play'),
      expect.stringContaining('America'),
    ]);
  });

  test('a new call for players takes the place of the last', async () => {
    const server = await openServer(bot);
    await server.setUp({ 'notify-role': server.moderators });
    const card = await server.gather(2);
    await server.players[0].press(card, words.notify);
    const first = await server.games.waitFor('🔔 **Vega**');
    await server.settled();

    await bot.restart({ afterMs: 10 * MINUTE });
    await server.players[1].press(card, words.notify);
    const second = await server.games.waitFor('🔔 **Orion**');
    await server.settled();
    expect([first.deleted, second.pinged]).toEqual([true, [server.moderators.id]]);
  });

  test('a gathering lasts three hours from its last press, and the leaderboard is redrawn hourly', async () => {
    const server = await openServer(bot);
    const [vega, orion, kai] = server.players;
    await server.setUp({ 'notify-role': server.moderators });
    const [forgotten, pressed] = [await server.gather(1), await server.gather(1)];
    const { reply: stats } = await vega.run(server.lobby, 'stats show');
    await server.moderator.run(server.lobby, 'leaderboard place', { channel: server.history });
    const leaderboard = await server.history.waitFor('🏆');
    await server.importGames([[vega, orion, kai]]);

    await vega.press(forgotten, words.notify);
    const call = await server.games.waitFor('🔔');
    await server.settled();

    await bot.restart({ afterMs: 3 * HOUR - MINUTE });
    await leaderboard.until('Vega');
    await vega.press(pressed, words.ready);
    await pressed.until('✅');
    expect(forgotten.deleted).toBe(false);

    // Its token was spent during the outage, so only a press can close it.
    expect(await answerTo(vega.press(stats, 'Style'), 'closed')).toBe(
      'This menu has closed. Open a new one.',
    );
    await stats.until(isGreyedOut);

    await bot.restart({ afterMs: MINUTE });
    await eventually(() => [forgotten.deleted, call.deleted]).toEqual([true, true]);
    await server.settled();
    expect(pressed.deleted).toBe(false);
  });
});

describe('a courier that dies between Discord’s answer and its record', () => {
  /** Dies at every record in turn, and stays dead for longer than Discord remembers a nonce. */
  async function deliverDyingAtEachStep(server, { gameId }, onDeath = () => {}) {
    const world = bot.world(server.guild);
    const submit = world.submit.bind(world);
    const fatal = new Set();
    const spy = vi.spyOn(world, 'submit').mockImplementation((letter, origin) => {
      const step = JSON.stringify(letter);
      if (fatal.has(step)) return submit(letter, origin);
      fatal.add(step);
      return Promise.reject(new Error('killed'));
    });
    for (let life = 0; life < 10; life++) {
      const death = await createCourier(bot.app)(server.guild.id, { type: 'game', gameId }).catch(
        (error) => error,
      );
      if (!death) break;
      expect(death.message).toBe('killed');
      bot.discord.advance(10 * MINUTE);
      onDeath();
    }
    spy.mockRestore();
    return fatal.size;
  }

  async function undelivered(server) {
    await eventually(() => bot.world(server.guild).outbox.pending()).toHaveLength(1);
    return (await bot.world(server.guild).outbox.pending())[0].delivery;
  }

  async function dieAtFirstRecord(server) {
    const delivery = await undelivered(server);
    vi.spyOn(bot.world(server.guild), 'submit').mockRejectedValueOnce(new Error('killed'));
    await expect(createCourier(bot.app)(server.guild.id, delivery)).rejects.toThrow('killed');
  }

  async function withoutJobs(work) {
    await bot.stopJobs();
    await work().finally(() => bot.startJobs());
  }

  test('leaves one gathering card, however much has been said since', async () => {
    const server = await openServer(bot);
    await withoutJobs(async () => {
      await server.create(server.players[0]);
      const chatter = () => Array.from({ length: 150 }, () => server.stranger.post(server.games, 'gg'));
      expect(await deliverDyingAtEachStep(server, await undelivered(server), chatter)).toBe(1);
    });
    await server.settled();
    expect(server.games.messages.filter(({ text }) => text !== 'gg')).toHaveLength(1);
  });

  test('leaves one thread, one card and one of each notice', async () => {
    const server = await openServer(bot, 'en', { site: true });
    const [vega, orion] = server.players;
    const gathering = await server.gatherReady(2, 'Duel');
    await server.settled();

    await withoutJobs(async () => {
      await vega.press(gathering, words.startOpen);
      expect(await deliverDyingAtEachStep(server, await undelivered(server))).toBe(4);
      const [thread] = server.history.threads;
      expect(headlines(thread)).toEqual([`1 — Duel 2 Patch · ${words.ongoing}`, words.assignment]);

      await vega.press(thread.messages[1], 'America');
      await orion.press(thread.messages[1], 'Arabia');
      await server.finish(thread);
      expect(await deliverDyingAtEachStep(server, await undelivered(server))).toBe(3);
    });
    await server.settled();
    expect([server.games.messages, headlines(server.history), server.history.threads.map(headlines)]).toEqual(
      [
        [],
        ['1 — Duel 2 Patch'],
        [
          [
            `1 — Duel 2 Patch · ${words.finished}`,
            '🏁 **Vega** has recorded the result.',
            `💾 ${words.keepHistory}`,
          ],
        ],
      ],
    );
  });

  test('leaves no card of a gathering that was discarded meanwhile', async () => {
    const server = await openServer(bot);
    const [vega] = server.players;
    await withoutJobs(async () => {
      await server.create(vega);
      await dieAtFirstRecord(server);
      await vega.press(server.games.messages[0], '🗑️');
      await eventually(() => server.read((view) => view.gatherings())).toEqual([]);
    });
    await eventually(() => server.games.messages).toEqual([]);
  });

  test.each([words.startDraft, '🗑️'])('leaves no call for players after %s', async (label) => {
    const server = await openServer(bot);
    const [vega] = server.players;
    await server.setUp({ 'notify-role': server.moderators });
    const card = await server.gatherReady(2, 'Duel');
    await server.settled();
    await withoutJobs(async () => {
      await vega.press(card, words.notify);
      await dieAtFirstRecord(server);
      expect(server.games.messages).toHaveLength(2);
      await vega.press(card, label);
      await eventually(() => server.read((view) => view.gatherings())).toEqual([]);
    });
    await eventually(() => server.games.messages).toEqual([]);
  });
});

describe('of two at once, one wins', () => {
  /** The first answer that any of these presses is given. Success is silent, so this is the loser's. */
  const refusalAmong = (presses) => Promise.any(presses.map((press) => answerTo(press)));

  test('presses for the last seat', async () => {
    const server = await openServer(bot);
    const card = await server.gather(1, 'Duel');
    expect(
      await refusalAmong(server.players.slice(1, 3).map((player) => player.press(card, words.seat))),
    ).toBe('This gathering is full.');
    await server.settled();
    expect(card.text.match(/Orion|Kai/g)).toHaveLength(1);
  });

  test('bans of one nation', async () => {
    const server = await openServer(bot);
    const card = await server.gather(2);
    const rivals = server.players.slice(0, 2);
    const menus = await Promise.all(rivals.map((player) => player.press(card, words.bans)));
    expect(
      await refusalAmong(rivals.map((player, at) => player.press(menus[at].reply, 'America'))),
    ).toContain('was banned by');
    await server.settled();
    expect(card.text.match(/America/g)).toHaveLength(1);
  });

  test('starts', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const card = await server.gatherReady(2, 'Duel');
    expect(
      await refusalAmong([vega.press(card, words.startDraft), orion.press(card, words.startOpen)]),
    ).toContain('already started');
    await server.game(1);
    expect([server.history.threads.length, await server.read((view) => view.lastNumber)]).toEqual([1, 1]);
  });

  test('finishes', async () => {
    const server = await openServer(bot);
    const { thread, card } = await server.start();
    await server.pickAll(card);
    const answers = await Promise.all(
      server.players.slice(0, 2).map((player) => answerTo(server.finish(thread, player))),
    );
    await server.settled();
    expect(answers.toSorted()).toEqual(['Game 1 is finished.', words.dead]);
    expect(await server.read((view) => view.standings(1).map(({ rating }) => rating))).toEqual([
      1039, 980, 980,
    ]);
    expect(thread.messages).toHaveLength(2);
  });

  test('a finish and a cancellation', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const { thread, card } = await server.start();
    await server.pickAll(card);
    const { reply: question } = await orion.press(card, words.cancel);
    const answers = await Promise.all([
      answerTo(server.finish(thread, vega)),
      answerTo(orion.press(question, words.confirm)),
    ]);
    await server.settled();
    expect(answers.filter((answer) => answer === words.dead)).toHaveLength(1);
    expect(card.text).toContain(answers[0] === words.dead ? words.cancelled : words.finished);
    expect(thread.messages).toHaveLength(2);
  });

  test('a cancellation and a press on its card, which ends as the cancellation left it', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const { card } = await server.start(2, { mode: 'Duel' });
    const { reply: question } = await vega.press(card, words.cancel);
    const hold = (path) => bot.discord.faults.hold({ method: 'PATCH', path });
    const drawing = hold(new RegExp(card.id));
    await answerTo(vega.press(question, words.confirm));
    await drawing.arrived;

    const pressing = hold(/original/);
    expect(await answerTo(orion.press(card, words.steam))).toBe(words.dead);
    drawing.release();
    await pressing.arrived;
    const { edits } = card;
    pressing.release();
    await card.until(() => card.edits > edits);
    expect(card.components).toEqual([]);
  });

  test('clicks on a type of game', async () => {
    const server = await openServer(bot);
    const [vega] = server.players;
    const { reply: types } = await vega.press(server.panel, 'FFA');
    await Promise.all([vega.press(types, 'KEK'), vega.press(types, 'KEK')]);
    await types.until('is open');
    await server.settled();
    expect(headlines(server.games)).toEqual([`FFA KEK · ${words.gathering}`]);
  });
});

test('with Redis down, a press is acknowledged in time, and takes effect when it returns', async () => {
  const server = await openServer(bot);
  const card = await server.gather(1);
  await server.settled();

  let form;
  await bot.redis.kill();
  try {
    const answer = answerTo(server.players[1].press(card, words.seat));
    form = await server.stranger.press(card, words.steam);
    expect([form.kind, await answer]).toEqual(['modal', expect.stringContaining('longer than usual')]);
  } finally {
    await bot.redis.restart();
  }
  await card.until('Orion');
  expect(await answerTo(server.stranger.submit(form.modal, { link: LOBBY }))).toBe(words.noAccess);
});
