import { describe, expect, test } from 'vitest';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { eventually, SITE, useBot } from './bot.ts';
import { answerTo, labelsOf, LOBBY, openServer } from './server.ts';
import { LANGUAGES, WORDS } from './words.ts';

const bot = useBot();

const columnOf = (card, { name }) => card.embeds[0].fields.find((field) => field.name.includes(name));

describe.each(LANGUAGES)('a game, in %s', (language) => {
  const words = WORDS[language];

  test('goes from its draft to a change of ratings', async () => {
    const server = await openServer(bot, language, { site: true });
    const [vega, orion, kai] = server.players;
    const gathering = await server.gatherReady(3);
    await vega.press((await vega.press(gathering, words.bans)).reply, words.nations[0]);
    await gathering.until(words.nations[0]);
    await orion.press(gathering, words.startDraft);

    const { thread, card } = await server.game(1);
    const page = `${SITE}/league/${server.guild.id}/games/1`;
    expect([thread.name, gathering.deleted]).toEqual(['1 — FFA 3 Patch', true]);
    expect(card.embeds[0]).toMatchObject({ title: `1 — FFA 3 Patch · ${words.ongoing}`, color: 0x57f287 });
    expect(card.embeds[0].fields.map(({ name }) => name.slice(0, 2))).toEqual(['1.', '2.', '3.']);
    expect(columnOf(card, vega).value).toContain(`${words.bans}: ||🗽 ${words.nations[0]}||`);
    expect(new Set(card.selects[0].options.map(({ label }) => label)).size).toBe(9);
    expect(new Set(card.pinged)).toEqual(new Set([vega.id, orion.id, kai.id]));
    expect(card.button(words.onSite).url).toBe(page);
    expect(await answerTo(server.finish(thread))).toBe(words.nationsMissing);

    await server.pickAll(card);
    expect(await answerTo(server.finish(thread, vega, server.stranger))).toBe(words.noAccess);
    await server.finish(thread, vega, kai);
    await server.settled();

    expect(card.embeds[0]).toMatchObject({ title: `1 — FFA 3 Patch · ${words.finished}`, color: 0xd4af37 });
    expect(card.text).toContain(`🏆 **Vega** · ${words.science} · 210`);
    expect(card.buttons).toMatchObject([{ label: words.resultsOnSite, url: page }]);
    const [, result, reminder] = thread.messages;
    expect(result.text).toMatch(
      /\*\*Kai\*\*.*\*\*Vega\*\* 1000 → \*\*1039\*\* \(\+39\).*1000 → \*\*980\*\* \(−20\)/s,
    );
    expect(reminder.text).toContain(words.keepHistory);
    expect(reminder.buttons).toMatchObject([{ label: words.onSite, url: page }]);
    expect(server.history.messages[0].text).toContain('🏆 **Vega**');
  });

  test('without a draft has its nations assigned, and can be finished by number', async () => {
    const server = await openServer(bot, language);
    const [vega, orion] = server.players;
    const [banned, taken] = words.nations;
    const gathering = await server.gatherReady(2, 'Duel');
    await vega.press((await vega.press(gathering, words.bans)).reply, banned);
    await gathering.until(banned);
    await server.moderator.press(gathering, words.startOpen);

    const { thread, card } = await server.game(1);
    const picker = await thread.waitFor(({ embeds }) => embeds[0].title === words.assignment);
    expect(labelsOf(picker)).not.toContain(banned);
    expect(await answerTo(server.stranger.press(picker, taken))).toBe(words.noAccess);
    await vega.press(picker, taken);
    await picker.until(() => picker.button(taken).disabled);
    await orion.press(picker, '>');
    await picker.until(() => picker.button('2/3'));

    const { reply: forOrion } = await vega.choose(picker, orion.id);
    await vega.press(forOrion, '>>');
    await vega.press(forOrion, words.zulus);
    await eventually(() => columnOf(card, orion).value).toContain(words.zulus);

    const result = { winner: orion, victory: 'concession', turns: 80 };
    expect(await answerTo(vega.run(server.lobby, words.finishCommand, result))).toMatch(/`(game|гра)`/);
    expect(await answerTo(vega.run(server.lobby, words.finishCommand, { ...result, game: 7 }))).toContain(
      '7',
    );
    await vega.run(server.lobby, words.finishCommand, { ...result, game: 1 });
    await server.settled();
    expect(card.text).toContain(words.finished);
    expect(card.text).not.toContain('→');
    expect([picker.deleted, card.buttons, thread.messages.length]).toEqual([true, [], 2]);
  });

  test('lets two players swap slots once both have asked', async () => {
    const server = await openServer(bot, language);
    const [vega, orion] = server.players;
    const { thread, card } = await server.start();
    const [vegas, orions] = [columnOf(card, vega), columnOf(card, orion)];
    await server.pickAll(card);

    await vega.choose(card, orion.id);
    expect((await thread.waitFor(/^<@\d+>\n🔄/)).pinged).toEqual([orion.id]);
    expect(columnOf(card, vega).name).toBe(vegas.name);

    await orion.choose(card, vega.id);
    await eventually(() => columnOf(card, vega)).toMatchObject({
      name: `${orions.name[0]}. Vega`,
      value: orions.value,
    });
    expect(columnOf(card, orion).value).toBe(vegas.value);
  });

  test('is cancelled only after a confirmation', async () => {
    const server = await openServer(bot, language);
    const [vega] = server.players;
    const { thread, card } = await server.start(2, { mode: 'Duel' });
    expect(await answerTo(server.stranger.press(card, words.cancel))).toBe(words.noAccess);

    const { reply: question } = await vega.press(card, words.cancel);
    await vega.press(question, words.decline);
    await eventually(() => question.deleted).toBe(true);
    expect(card.text).toContain(words.ongoing);

    await vega.press((await vega.press(card, words.cancel)).reply, words.confirm);
    await thread.waitFor('🛑 **Vega**');
    expect(card.embeds[0]).toMatchObject({ title: `1 — Duel 2 Patch · ${words.cancelled}`, color: 0xed4245 });
    expect(card.components).toEqual([]);
  });

  test('is amended, voided and restored by a moderator, with its ratings', async () => {
    const server = await openServer(bot, language);
    const {
      moderator,
      players: [vega, orion],
    } = server;
    const { thread, card } = await server.start();
    await server.pickAll(card);
    await server.finish(thread, vega);
    const ratings = () =>
      server.read((view) => view.standings(1).map(({ name, rating }) => `${name} ${rating}`));

    const amendment = { reason: '*Wrong* winner', winner: orion };
    expect(await answerTo(vega.run(thread, 'game amend', amendment))).toBe(words.noAccess);
    await moderator.run(thread, 'game amend', amendment);
    expect((await thread.waitFor('⚖️')).text).toMatch(
      /\*\*Moderator\*\*.*🏆 \*\*Orion.*\\\*Wrong\\\* winner.*Orion\*\* 1000 → \*\*1039/s,
    );

    await moderator.run(server.lobby, 'game void', { game: 1, reason: 'A rehost' });
    await card.until('🚫');
    expect(await ratings()).toEqual([]);

    await moderator.run(thread, 'game restore', { reason: 'It stands' });
    await thread.waitFor('It stands');
    expect((await ratings())[0]).toBe('Orion 1039');
    expect(card.text).not.toContain('🚫');
  });

  test('takes a Steam link and a save from its thread', async () => {
    const server = await openServer(bot, language, { site: true });
    const [vega, orion] = server.players;
    const { thread, card } = await server.start(2, { mode: 'Duel', draft: false });

    server.stranger.post(thread, LOBBY);
    await thread.waitFor(words.noAccess);
    orion.post(thread, `Here: ${LOBBY}`);
    await card.until(LOBBY);

    vega.post(thread, '', { files: [{ name: 'notes.Civ5Save', data: Buffer.from('PK\x03\x04 zipped') }] });
    await thread.waitFor(/archive|архів/);
    const data = syntheticSave({ turn: 143, seats: [seat('america', 'Vega'), seat('zulu', 'Orion')] });
    vega.post(thread, '', { files: [{ name: 'late game.Civ5Save', data }] });
    await thread.waitFor(/💾.*143/);
    await eventually(() => columnOf(card, orion).value).toContain(words.zulus);

    await server.finish(thread);
    await server.settled();
    expect(card.text).toContain(words.finished);
    expect(thread.messages.map(({ text }) => text).join()).not.toContain(words.keepHistory);
  });
});

test('a moderator corrects a nation by its name in either language', async () => {
  const server = await openServer(bot);
  const {
    moderator,
    players: [vega, orion],
  } = server;
  await server.importGames([[vega, orion]]);
  const amend = (options) =>
    answerTo(moderator.run(server.lobby, 'game amend', { game: 1, reason: 'A typo', ...options }));

  const suggestions = await moderator.suggest(server.lobby, 'game amend', { game: 1 }, 'nation', 'пол');
  expect(suggestions.map(({ name }) => name)).toEqual(['🦅 Poland', '🗿 Polynesia']);
  expect(await amend({ nation: 'Poland' })).toContain('give both');
  expect(await amend({ player: vega, nation: 'Atlantis' })).toBe('There is no such nation.');
  expect(await amend({ player: vega, nation: 'польща' })).toContain('Game 1 is amended');
  expect(await server.read((view) => view.gameByNumber(1).seats[0].nation)).toBe('poland');
});

test('six players with the longest of names fit every card', async () => {
  const server = await openServer(bot, 'uk', { site: true });
  server.players = [1, 2, 3, 4, 5, 6].map((n) =>
    server.guild.join(`${n}${'_'.repeat(31)}`, { locale: 'uk' }),
  );
  const { thread, card } = await server.start(6);
  await server.pickAll(card);
  await server.finish(thread);
  await server.moderator.run(thread, 'game amend', { turns: 9999, reason: '*'.repeat(500) });
  expect((await thread.waitFor('⚖️')).text).toContain('\\*'.repeat(500));
});
