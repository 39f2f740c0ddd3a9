import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { eventually, useBot } from './bot.ts';
import { answerTo, LOBBY, openServer } from './server.ts';
import { WORDS } from './words.ts';

const bot = useBot();
const words = WORDS.en;

afterEach(() => bot.discord.faults.clear());

describe('a pressed card', () => {
  test('is redrawn while the courier waits, and the courier’s older edit is put right at once', async () => {
    const server = await openServer(bot);
    const card = await server.gather(1);
    await server.settled();
    const held = bot.discord.faults.hold({ method: 'PATCH', path: new RegExp(card.id) });
    await server.players[1].press(card, words.seat);
    await held.arrived;
    await server.players[2].press(card, words.seat);
    await card.until('3/6');

    // No further job can come to the rescue.
    const stopping = bot.stopJobs();
    const { edits } = card;
    held.release();
    await stopping;
    onTestFinished(() => bot.startJobs());
    expect([card.edits > edits, card.text]).toEqual([true, expect.stringContaining('3/6')]);
  });

  test('does not keep the older edit of a press that was slow to land', async () => {
    const server = await openServer(bot);
    const card = await server.gather(1);
    const held = bot.discord.faults.hold({ method: 'PATCH', path: /@original/ });
    const slow = await server.players[1].press(card, words.seat);
    await held.arrived;
    await server.players[2].press(card, words.seat);
    await card.until('3/6');
    await server.settled();

    held.release();
    await slow.answer();
    await eventually(() => card.text).toContain('3/6');
  });

  test('shows a pick with no courier at all, with or without a draft', async () => {
    const server = await openServer(bot);
    const [vega] = server.players;
    const { card } = await server.start(2, { mode: 'Duel' });
    const { thread } = await server.start(2, { mode: 'Duel', draft: false });
    const picker = thread.messages.at(-1);
    await bot.stopJobs();
    onTestFinished(() => bot.startJobs());

    await server.pickAll(card);
    await vega.press(picker, 'Babylon');
    expect((await picker.until(/Vega.*Babylon/)).button('Babylon').disabled).toBe(true);
  });
});

describe('a list forgets a choice', () => {
  const forgets = (member, message) =>
    eventually(() => message.selects.flatMap(({ customId }) => member.chosenIn(message, customId))).toEqual(
      [],
    );

  test('that was refused, so that it can be made again', async () => {
    const server = await openServer(bot);
    const { card } = await server.start(2, { mode: 'Duel' });
    const [{ value }] = card.selects[0].options;
    expect(await answerTo(server.stranger.choose(card, value))).toBe(words.noAccess);
    await forgets(server.stranger, card);
    expect(await answerTo(server.stranger.choose(card, value))).toBe(words.noAccess);
  });

  test('that only opened a private menu', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const { thread } = await server.start(2, { mode: 'Duel', draft: false });
    const picker = thread.messages.at(-1);
    expect(await answerTo(vega.choose(picker, orion.id))).toContain('Orion');
    await forgets(vega, picker);
  });
});

test('with the site on localhost, cards go out without links, and /setup says why', async () => {
  bot.settings = { PUBLIC_URL: 'http://localhost:8080' };
  await bot.restart();
  const server = await openServer(bot, 'en', { site: true });
  expect((await server.setUp()).text).toContain('`PUBLIC_URL`');
  const { thread, card } = await server.start(2, { mode: 'Duel' });
  server.players[0].post(thread, LOBBY);
  expect((await card.until(LOBBY)).buttons.filter(({ url }) => url)).toEqual([]);
});
