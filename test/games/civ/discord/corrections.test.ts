import { describe, expect, test } from 'vitest';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { eventually, useBot } from './bot.ts';
import { answerTo, openServer } from './server.ts';
import { WORDS } from './words.ts';

const bot = useBot();

const SAID = {
  en: {
    reopen: 'game reopen',
    reopened: 'reopened game 1',
    removeSave: 'game remove-save',
    accept: 'Accept',
    waits: 'until a moderator accepts',
    yes: 'Yes, pick it for them',
  },
  uk: {
    reopen: 'гра поновити',
    reopened: 'поновлює гру №1',
    removeSave: 'гра видалити-сейв',
    accept: 'Прийняти',
    waits: 'коли модератор прийме',
    yes: 'Так, обрати',
  },
};

const columnOf = (card, { name }) => card.embeds[0].fields.find((field) => field.name.includes(name)).value;

describe.each(['en', 'uk'])('in %s', (language) => {
  const [words, said] = [WORDS[language], SAID[language]];

  test('a slip is asked about, a late save waits for a moderator, and the game is reopened', async () => {
    const server = await openServer(bot, language);
    const { moderator } = server;
    const [vega, orion] = server.players;
    const log = server.guild.createChannel('log');
    await server.guild.owner.run(server.lobby, 'options log', { channel: log });
    const { thread, card } = await server.start(3);
    const nationOf = async ({ id }) =>
      (await server.read((view) => view.gameByNumber(1))).seats.find((each) => each.id === id).nation;

    const { value } = card.selects[0].options.find((option) => option.value.startsWith(orion.id));
    const question = await (await vega.choose(card, value)).answer('Orion');
    expect(await nationOf(orion)).toBeNull();
    await vega.press(question, said.yes);
    await eventually(() => nationOf(orion)).toBe(value.split(':')[1]);

    await server.pickAll(card);
    await server.finish(thread);
    const picked = await nationOf(orion);
    const other = picked === 'zulus' ? 'rome' : 'zulus';
    const data = syntheticSave({ turn: 143, seats: [seat(other.replace('zulus', 'zulu'), 'Orion')] });
    vega.post(thread, '', { files: [{ name: 'late.Civ5Save', data }] });
    await thread.waitFor(said.waits);
    const proposal = await thread.waitFor(({ buttons }) =>
      buttons.some(({ label }) => label === said.accept),
    );
    expect(proposal.text).toMatch(/143.*\*\*Orion\*\*: .* → /s);
    expect(await answerTo(vega.press(proposal, said.accept))).toBe(words.noAccess);
    expect(await nationOf(orion)).toBe(picked);

    await moderator.press(proposal, said.accept);
    await proposal.until(({ buttons }) => buttons.length === 0);
    expect(await nationOf(orion)).toBe(other);

    const saves = await (await moderator.run(thread, said.removeSave)).answer();
    await moderator.choose(saves, saves.selects[0].options[0].value);
    await eventually(() => nationOf(orion)).toBe(picked);

    await moderator.run(thread, said.reopen, { reason: 'A false win' });
    await card.until(words.ongoing);
    await server.settled();
    expect(card.text).not.toContain('1039');
    expect(server.history.messages[0].text).not.toContain('🏆');
    expect(log.messages).toHaveLength(3);
    expect(log.messages.map(({ text }) => text).join()).toMatch(new RegExp(`${said.reopened}.*A false win`));

    await server.finish(thread, orion);
    await eventually(() => columnOf(card, orion)).toContain('1000 → **1039**');
  });
});

test('later cards and the leaderboard follow recorded games, and a correction', async () => {
  const server = await openServer(bot, 'en', { 'time-zone': 'Europe/Kyiv' });
  const { moderator, lobby } = server;
  const [vega, orion, kai] = server.players;
  const top = server.guild.createChannel('top');
  await moderator.run(lobby, 'leaderboard place', { channel: top });
  const played = {
    winner: vega,
    'player-2': orion,
    'player-3': kai,
    victory: 'science',
    turns: 200,
    type: 'KEK',
  };
  const record = (changes = {}, by = moderator) =>
    answerTo(by.run(lobby, 'game record', { ...played, ...changes }));

  expect(await record({}, vega)).toBe(WORDS.en.noAccess);
  expect(await record({ 'player-4': server.guild.join('Helper', { bot: true }) })).toContain('bot');
  expect(await record({ 'nation-5': 'Rome' })).toContain('not named');
  expect(await record({ date: 'yesterday' })).toContain('2026-03-14 18:00');

  expect(await record({ 'winner-nation': 'Рим' })).toContain('game 1, in season 1');
  const thread = await server.history.waitForThread('1 — FFA 3 KEK');
  const card = await thread.waitFor(WORDS.en.finished);
  expect(columnOf(card, vega)).toMatch(/Rome.*1000 → \*\*1039/s);
  await eventually(() => top.messages[0]?.text).toContain('1039');

  await record({ date: '14.03.2020 18:00' });
  expect(await server.read((view) => view.summary(2).endedMs)).toBe(Date.UTC(2020, 2, 14, 16));
  await eventually(() => columnOf(card, vega)).toContain('1039 → **1065**');
  await eventually(() => top.messages[0].text).toContain('1065');

  await moderator.run(lobby, 'game void', { game: 2, reason: 'Never played' });
  await eventually(() => columnOf(card, vega)).toContain('1000 → **1039**');
  await eventually(() => top.messages[0].text).toContain('1039');
});
