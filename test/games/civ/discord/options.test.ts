import { describe, expect, test } from 'vitest';
import { eventually, HOUR, MINUTE, useBot } from './bot.ts';
import { answerTo, openServer } from './server.ts';

const bot = useBot();

const WORDS = {
  en: { agree: 'Agree', object: 'Object', tally: 'Agreed: ', opened: 'put to a vote', passed: '3 of 4' },
  uk: {
    agree: 'Погодитися',
    object: 'Заперечити',
    tally: 'За: ',
    opened: 'на голосування',
    passed: '3 із 4',
  },
};

async function turnOn(server, ...names) {
  for (const name of names) await server.guild.owner.run(server.lobby, `options ${name}`, { enabled: true });
}

const columnOf = (card, { name }) => card.embeds[0].fields.find((field) => field.name.includes(name))?.value;
const idsOf = (...members) => members.map(({ id }): string => id).toSorted();

describe.each(['en', 'uk'] as const)('in %s', (language) => {
  const words = WORDS[language];

  test('a false result is disputed, and the true one counts once most agree', async () => {
    const server = await openServer(bot, language);
    const [vega, orion, kai, lyra] = server.players;
    await turnOn(server, 'votes');
    const { thread, card } = await server.start(4);
    await server.pickAll(card);

    expect(await answerTo(server.finish(thread, vega))).toContain(words.opened);
    const first = await thread.waitFor(`${words.tally}1/4`);
    expect(first.pinged.toSorted()).toEqual(idsOf(orion, kai, lyra));
    expect(await answerTo(server.stranger.press(first, words.agree))).toBe(server.words.noAccess);

    // The courier is away, so it never sees the game between the two votes.
    await bot.stopJobs();
    await orion.press(first, words.object);
    await eventually(() => server.read((view) => view.gameByNumber(1).vote)).toBe(null);
    await answerTo(server.finish(thread, orion));
    bot.startJobs();
    const dispute = await thread.waitFor(({ pinged }) => pinged.includes(server.moderators.id));
    expect(dispute.text).toMatch(/\*\*Orion\*\*.*\n> \*\*Vega\*\*/);
    await server.settled();
    const second = thread.messages.at(-1);
    expect([first.deleted, second.pinged.toSorted()]).toEqual([true, idsOf(vega, kai, lyra)]);

    await kai.press(second, words.agree);
    await second.until(`${words.tally}2/4`);
    expect(card.text).toContain(server.words.ongoing);
    await lyra.press(second, words.agree);
    await thread.waitFor('🏁 **Orion**');
    expect(thread.messages.at(-2).text).toContain(words.passed);
    expect([second.deleted, columnOf(card, orion)]).toEqual([
      true,
      expect.stringContaining('1000 → **1059**'),
    ]);
  });
});

test('a cancellation waits for two thirds, and the log says who asked for it', async () => {
  const server = await openServer(bot);
  const [vega, orion] = server.players;
  const log = server.guild.createChannel('log');
  await turnOn(server, 'votes');
  await server.guild.owner.run(server.lobby, 'options log', { channel: log });
  const { thread, card } = await server.start();

  const question = await (await vega.press(card, server.words.cancel)).answer('Two thirds');
  await answerTo(vega.press(question, server.words.confirm), 'put to a vote');
  await orion.press(await thread.waitFor('Agreed: 1/3'), 'Agree');
  await card.until(server.words.cancelled);
  await log.waitFor(`**Vega** (<@${vega.id}>) cancelled game 1.`);
});

test('a substitute accepts a seat, and its leaver pays for the loss', async () => {
  const server = await openServer(bot);
  const { moderator, players } = server;
  const [vega, orion, , lyra] = players;
  const { thread, card } = await server.start();
  await server.pickAll(card);
  const bringIn = (substitute) =>
    answerTo(moderator.run(thread, 'game substitute', { player: orion, substitute }));

  expect(await bringIn(lyra)).toContain('has not turned that on');
  await turnOn(server, 'substitutes');
  expect(await bringIn(card.record.author)).toContain('That is a bot');
  expect(await bringIn(lyra)).toContain('offered to **Lyra**');
  const offer = await thread.waitFor('A seat is on offer');
  expect(offer.pinged).toEqual([lyra.id]);
  await lyra.press(offer, 'Accept');
  await thread.waitFor('**Lyra** takes over from **Orion**');

  await server.finish(thread, vega);
  await card.until(server.words.finished);
  expect(columnOf(card, lyra)).toContain('Substitute for Orion\n**Orion** 1000 → **980** (−20)');
});

test('a draft is dealt again once everyone has asked, and a rematch calls the others', async () => {
  const server = await openServer(bot);
  const [vega, orion] = server.players;
  await turnOn(server, 'redrafts');
  const { thread, card } = await server.start(2, { mode: 'Duel' });
  await server.pickAll(card);

  expect(await answerTo(vega.run(thread, 'game redraft'))).toContain('request is noted');
  await eventually(() => columnOf(card, vega)).toContain('Asks for a redraft');
  expect(await answerTo(orion.run(thread, 'game redraft'))).toContain('Pick anew');
  await thread.waitFor('dealt again');
  expect(columnOf(card, vega).split('\n')).toHaveLength(3);

  await server.pickAll(card);
  await server.finish(thread, vega);
  expect(await answerTo(server.stranger.run(thread, 'game rematch'))).toBe(server.words.noAccess);
  await orion.run(thread, 'game rematch');
  const call = await server.games.waitFor('**Orion** calls for a rematch of game 1');
  expect(call.pinged).toEqual([vega.id]);
  await vega.press(call, server.words.seat);
  await server.games.waitFor(/Duel Patch.*2\/2/s);
});

test('a gathering shows its host and the standing bans, and the kicked stay out', async () => {
  const server = await openServer(bot);
  const { words } = server;
  const [vega, orion] = server.players;
  const card = await server.gather(3);
  await turnOn(server, 'hosts-manage');
  const shown = await answerTo(
    server.guild.owner.run(server.lobby, 'options standing-ban', { nation: 'Rome' }),
  );
  expect(shown).toMatch(/Hosts manage\n✅ On.*Standing bans\n\S+ Rome/s);
  await card.until(/\*\*Vega\*\* 👑.*Standing bans\n\S+ Rome/s);

  expect(await answerTo(orion.press(card, words.kick))).toContain('Only the gathering’s host');
  await answerTo(vega.choose((await vega.press(card, words.kick)).reply, orion.id), 'removed');
  expect(await answerTo(orion.press(card, words.seat))).toContain('You were kicked');
});

test('readiness and a vote run out while the bot is away', async () => {
  const server = await openServer(bot);
  await turnOn(server, 'votes');
  await server.guild.owner.run(server.lobby, 'options ready-expires', { minutes: 5 });
  const { thread, card } = await server.start(2, { mode: 'Duel' });
  await server.pickAll(card);
  await answerTo(server.finish(thread));
  const gathering = await server.gatherReady(2, 'Duel');
  expect(gathering.text).toMatch(/✅ \*\*Vega\*\* · until <t:\d+:t>/);

  await bot.restart({ afterMs: 5 * MINUTE });
  await gathering.until('⏳ **Vega**\n⏳ **Orion**');
  await bot.restart({ afterMs: 30 * HOUR });
  await thread.waitFor('Nobody objected');
  const { start, end } = await server.read((view) => view.gameByNumber(1));
  expect((end.atMs - start.atMs) / HOUR).toBeCloseTo(24, 0);
});
