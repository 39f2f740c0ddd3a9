import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { eventually, useBot } from './bot.ts';
import { answerTo, LOBBY, openServer } from './server.ts';
import { WORDS } from './words.ts';

const bot = useBot();
const words = WORDS.en;

afterEach(() => bot.discord.faults.clear());

/** What `read` finds on the card after each edit, with repeats left out. */
function watch(card, read) {
  const seen = [];
  const look = ({ name, data }) => {
    if (name === 'MESSAGE_UPDATE' && data.id === card.id && read() !== seen.at(-1)) seen.push(read());
  };
  bot.discord.state.on('dispatch', look);
  onTestFinished(() => void bot.discord.state.off('dispatch', look));
  return seen;
}

const watchSeats = (card) => watch(card, () => /\d\/6/.exec(card.text)[0]);
const editOf = (card) => ({ method: 'PATCH', path: new RegExp(card.id) });
const UNTIL_CLEARED = { retryAfterMs: 20, times: Infinity };
const EDIT_BY_PRESS = { method: 'PATCH', path: /@original/ };

async function openGathering() {
  const server = await openServer(bot);
  const card = await server.gather(1);
  await server.settled();
  const [, gameId] = card.button(words.seat).customId.split(':');
  const seated = () => server.read((view) => view.game(gameId).seats.length);
  const joinElsewhere = ({ id, name }) =>
    bot.world(server.guild).submit(
      {
        to: `game/${gameId}`,
        event: { type: 'toggleSeat', by: { id, name, roleIds: [], isAdmin: false } },
      },
      { cause: 'test' },
    );
  return { server, card, players: server.players, seated, joinElsewhere };
}

function stopJobsForThisTest() {
  onTestFinished(() => bot.startJobs());
  return bot.stopJobs();
}

describe('a card never goes back', () => {
  test.each([
    ['the courier', editOf],
    ['a press', () => EDIT_BY_PRESS],
  ])('when an edit by %s is slow to land', async (_, slowEdit) => {
    const { server, card, players, seated } = await openGathering();
    const seen = watchSeats(card);
    const held = bot.discord.faults.hold(slowEdit(card));
    await players[1].press(card, words.seat);
    await held.arrived;
    await players[2].press(card, words.seat);
    await eventually(seated).toBe(3);
    // A whole exchange later, an edit that did not wait its turn has landed.
    await answerTo(server.stranger.press(card, words.ready));

    held.release();
    await server.settled();
    await card.until('3/6');
    expect(seen).toEqual(['2/6', '3/6']);
  });

  test('when the courier waits out a rate limit, which does not hold up a press', async () => {
    const { server, card, players, joinElsewhere } = await openGathering();
    const seen = watchSeats(card);
    const limited = bot.discord.faults.rateLimit(editOf(card), UNTIL_CLEARED);
    await joinElsewhere(players[1]);
    await limited.arrived;
    await players[2].press(card, words.seat);
    await card.until('3/6');
    const { edits } = card;

    bot.discord.faults.clear();
    await server.settled();
    expect([seen, card.edits > edits]).toEqual([['3/6'], true]);
  });

  test('when its gathering starts while the courier waits', async () => {
    const server = await openServer(bot);
    const [vega, orion] = server.players;
    const card = await server.gather(2, 'Duel');
    await server.settled();
    const limited = bot.discord.faults.rateLimit(editOf(card), UNTIL_CLEARED);
    await vega.press(card, words.ready);
    await limited.arrived;
    const canStart = watch(card, () => !card.button(words.startDraft).disabled);
    await orion.press(card, words.ready);
    await card.until(() => canStart.includes(true));
    await vega.press(card, words.startDraft);
    await eventually(() => server.read((view) => view.lastNumber)).toBe(1);

    bot.discord.faults.clear();
    await server.game(1);
    expect(canStart.at(-1)).toBe(true);
  });

  test('to the controls that it had when a press came too late', async () => {
    const server = await openServer(bot);
    const { thread, card } = await server.start(2, { mode: 'Duel' });
    await server.pickAll(card);
    await server.settled();
    await stopJobsForThisTest();
    await answerTo(server.finish(thread));

    await answerTo(server.players[0].choose(card, card.selects[0].options[0].value));
    await eventually(() => card.selects).toEqual([]);
  });
});

describe('an edit that a change elsewhere has overtaken is followed by a current one', () => {
  test('from the courier', async () => {
    const { card, players, joinElsewhere } = await openGathering();
    const held = bot.discord.faults.hold(editOf(card));
    await joinElsewhere(players[1]);
    await held.arrived;
    await joinElsewhere(players[2]);

    // No further job can come to the rescue.
    const stopping = stopJobsForThisTest();
    held.release();
    await stopping;
    expect(card.text).toContain('3/6');
  });

  test('from a press', async () => {
    const { card, players, joinElsewhere } = await openGathering();
    await stopJobsForThisTest();
    const held = bot.discord.faults.hold(EDIT_BY_PRESS);
    await players[1].press(card, words.seat);
    await held.arrived;
    await joinElsewhere(players[2]);

    held.release();
    await eventually(() => card.text).toContain('3/6');
  });
});

describe('a pressed card', () => {
  test('shows a pick with no courier at all, with or without a draft', async () => {
    const server = await openServer(bot);
    const [vega] = server.players;
    const { card } = await server.start(2, { mode: 'Duel' });
    const { thread } = await server.start(2, { mode: 'Duel', draft: false });
    const picker = thread.messages.at(-1);
    await stopJobsForThisTest();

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
