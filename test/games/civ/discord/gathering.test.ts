import { describe, expect, test } from 'vitest';
import { eventually, SITE, useBot } from './bot.ts';
import { answerTo, isGreyedOut, labelsOf, LOBBY, openServer } from './server.ts';
import { LANGUAGES, WORDS } from './words.ts';

const bot = useBot();

describe.each(LANGUAGES)('before the start, in %s', (language) => {
  const words = WORDS[language];

  test('the panel offers the modes, the types and the Information card', async () => {
    const { panel, stranger } = await openServer(bot, language, { 'lek-link': 'https://lek.example/' });
    expect(labelsOf(panel)).toEqual(['FFA', 'Duel', words.information, words.playerStats]);

    const { reply: types } = await stranger.press(panel, 'Duel');
    expect([types.ephemeral, types.text, labelsOf(types)]).toEqual([
      true,
      words.chooseType,
      ['Vanilla', 'Patch', 'KEK'],
    ]);

    const { reply: information } = await stranger.press(panel, words.information);
    expect(information.ephemeral).toBe(true);
    expect(information.embeds[0].fields.find(({ name }) => name === words.types).value).toMatch(
      /Vanilla.*Patch.*KEK.*LEK/s,
    );
    expect(labelsOf(information)).toEqual(
      ['Vanilla', 'Patch', 'LEK'].map((type) => `${words.readAbout} ${type}`),
    );
    expect(information.buttons[2].url).toBe('https://lek.example/');
  });

  test('the start buttons wait for enough players, all ready', async () => {
    const server = await openServer(bot, language);
    const [vega, orion, kai] = server.players;
    const card = await server.gather(2);
    const canStart = () => [words.startDraft, words.startOpen].map((label) => !card.button(label).disabled);
    expect(card.embeds[0]).toMatchObject({ title: `FFA Patch · ${words.gathering}`, color: 0xfee75c });

    await Promise.all([vega, orion].map((player) => player.press(card, words.ready)));
    await card.until(/✅ \*\*Vega.*✅ \*\*Orion/s);
    expect(canStart()).toEqual([false, false]);

    await kai.press(card, words.seat);
    await kai.press(card, words.ready);
    await eventually(canStart).toEqual([true, true]);

    await kai.press(card, words.ready);
    await card.until('⏳ **Kai**');
    expect(canStart()).toEqual([false, false]);
  });

  test('only its players and moderators run a gathering', async () => {
    const server = await openServer(bot, language);
    const { stranger, moderator, players } = server;
    const card = await server.gather(3);
    for (const label of [words.ready, words.bans, words.kick, words.steam, '🗑️']) {
      const press = await stranger.press(card, label);
      const refusal = await press.answer();
      expect([refusal.text, refusal.ephemeral, press.modal]).toEqual([words.noAccess, true, undefined]);
    }
    expect(await answerTo(moderator.press(card, words.bans))).toBe(words.noAccess);

    await moderator.choose((await moderator.press(card, words.kick)).reply, 'Kai');
    await card.until('2/6');
    expect(card.text).not.toContain('Kai');

    await players[1].press(card, '🗑️');
    await eventually(() => server.games.messages).toEqual([]);
  });

  test('bans toggle, stay within the limit, and leave with their player', async () => {
    const server = await openServer(bot, language);
    const [vega, orion] = server.players;
    const [first, second, third] = words.nations;
    const card = await server.gather(2);
    const { reply: menu } = await vega.press(card, words.bans);
    const { reply: orionsMenu } = await orion.press(card, words.bans);

    await vega.press(menu, first);
    await vega.press(menu, second);
    await card.until(`**Vega**\n> ${words.bans}: 🗽 ${first}, 🐪 ${second}`);
    expect(await answerTo(vega.press(menu, third))).toBe(words.banLimit(2));
    const refusal = await (await orion.press(orionsMenu, first)).answer();
    expect([refusal.text, refusal.pinged]).toEqual([words.bannedBy(vega.id), []]);

    await vega.press(menu, first);
    await card.until(`${words.bans}: 🐪 ${second}\n`);
    await vega.press(card, words.seat);
    await card.until('1/6');
    await orion.press(orionsMenu, second);
    await card.until(`**Orion**\n> ${words.bans}: 🐪 ${second}`);
  });

  test('the ban menu is 43 grey nations on three pages', async () => {
    const server = await openServer(bot, language);
    const [vega] = server.players;
    const { reply: menu } = await vega.press(await server.gather(1), words.bans);
    const nations = () => menu.buttons.slice(0, -5);
    const turn = async (arrow, page) => {
      await vega.press(menu, arrow);
      await menu.until(() => menu.button(`${page}/3`));
      return nations().length;
    };
    expect(menu.ephemeral).toBe(true);
    expect(labelsOf(menu).slice(-5)).toEqual(['<<', '<', '1/3', '>', '>>']);
    expect(nations().filter(({ style, disabled }) => style === 2 && !disabled)).toHaveLength(15);
    expect([await turn('>>', 3), await turn('<', 2), await turn('<<', 1), await turn('>', 2)]).toEqual([
      13, 15, 15, 15,
    ]);
  });

  test('a Steam link goes on the card, and anything else is refused', async () => {
    const server = await openServer(bot, language, { site: true });
    const card = await server.gather(1);
    const send = async (member, link) =>
      member.submit((await member.press(card, words.steam)).modal, { link });

    expect(await answerTo(send(server.players[0], 'https://evil.example'))).toContain(
      'steam://joinlobby/8930/',
    );
    await send(server.players[0], LOBBY);
    await card.until(LOBBY);
    expect(card.button('🎮').url).toBe(`${SITE}/steam/109775241234567890/76561198000000001`);
  });

  test('a call for players pings the role once in ten minutes, and goes at the start', async () => {
    const server = await openServer(bot, language);
    const [vega, orion] = server.players;
    const card = await server.gather(1, 'Duel');
    expect(card.button(words.notify)).toBeUndefined();

    const role = server.guild.createRole('Civ', { mentionable: true });
    await server.setUp({ 'notify-role': role });
    await vega.press(card, words.notify);
    const call = await server.games.waitFor('🔔');
    expect(call.pinged).toEqual([role.id]);
    expect(call.button('🚦').url).toContain(card.id);
    expect(await answerTo(vega.press(card, words.notify))).toMatch(/<t:\d+:R>/);

    await orion.press(call, words.seat);
    await card.until('Orion');
    await Promise.all([vega, orion].map((player) => player.press(card, words.ready)));
    await vega.press(card, words.startDraft);
    await server.game(1);
    expect(server.games.messages).toEqual([]);
  });

  test('a card that outlives its game says so, and goes grey', async () => {
    const server = await openServer(bot, language);
    const [vega] = server.players;
    const card = await server.gather(1);
    await server.settled();
    server.games.denyBot('ViewChannel');
    await vega.press(card, '🗑️');

    expect(await answerTo(vega.press(card, words.seat), words.dead)).toBe(words.dead);
    await card.until(isGreyedOut);
    server.games.allowBot('ViewChannel');
  });
});

test('nations are named in the member’s language, and replies come in the server’s', async () => {
  const server = await openServer(bot, 'uk');
  const guest = server.guild.join('Guest', { locale: 'de' });
  const card = await server.gather(1, 'Duel');
  await guest.press(card, WORDS.uk.seat);
  await card.until('2/2');

  const { reply: menu } = await guest.press(card, WORDS.uk.bans);
  for (const nation of WORDS.en.nations.slice(0, 3)) await guest.press(menu, nation);
  await card.until('Бани: 🗽 Америка, 🐪 Аравія, 🐏 Ассирія');
  expect(await answerTo(guest.press(menu, 'Austria'))).toBe(WORDS.uk.banLimit(3));
});

test('a ban menu goes grey once its game has started, and the ban is not made', async () => {
  const server = await openServer(bot);
  const [vega] = server.players;
  const gathering = await server.gatherReady(2, 'Duel');
  const { reply: menu } = await vega.press(gathering, WORDS.en.bans);
  await vega.press(gathering, WORDS.en.startOpen);
  const { card } = await server.game(1);

  expect(await answerTo(vega.press(menu, 'America'))).toContain('already started');
  await menu.until(isGreyedOut);
  expect(card.text).not.toContain('America');
});

test('a name is shown as typed, and pings nobody', async () => {
  const server = await openServer(bot);
  const card = await server.gather(1);
  await server.guild.join('@everyone **<@1>** [a](http://b)').press(card, WORDS.en.seat);
  await card.until(String.raw`**\@everyone \*\*\<\@1\>\*\* \[a\](http\://b)**`);
  expect(card.pinged).toEqual([]);
});
