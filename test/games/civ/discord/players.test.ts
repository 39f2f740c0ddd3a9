import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GUILD } from '../../../../machines/civ/guild/types.ts';
import { Shelf } from '../../../../src/games/civ/saves/shelf.ts';
import { historySheet, toCsv } from '../../../../src/games/civ/sheets/export.ts';
import { DiscordApi } from '../../../../src/platform/discord/api.ts';
import { keysHolding } from '../../../support/stored-text.ts';
import { seat, syntheticSave } from '../saves/synthetic.ts';
import { eventually, useBot } from './bot.ts';
import { answerTo, confirm, LOBBY, openServer } from './server.ts';

const bot = useBot();

const SAID = {
  en: {
    suspended: 'You are suspended from gatherings until <t:',
    logged: 'for 7 days',
    record: 'Games cancelled: 1',
  },
  uk: { suspended: 'Вас відсторонено від зборів до <t:', logged: 'на 7 днів', record: 'Перервані ігри: 1' },
};
const times = (count, game) => Array.from({ length: count }, () => game);
const namesIn = (table) =>
  table.embeds[0].description
    .split('\n')
    .slice(2, -1)
    .map((row) => row.slice(3, 17).trim());

async function withLog(server) {
  const channel = server.guild.createChannel('log');
  await server.guild.owner.run(server.lobby, 'options log', { channel });
  return channel;
}

test.each(['en', 'uk'])('a suspension is told, logged, recorded and lifted, in %s', async (language) => {
  const server = await openServer(bot, language);
  const {
    moderator,
    lobby,
    words,
    players: [vega, orion],
  } = server;
  const log = await withLog(server);
  const { id } = await server.start(2, { mode: 'Duel' }).then(() => server.read((view) => view.summary(1)));
  const by = { id: orion.id, name: orion.name, isAdmin: false, roleIds: [] };
  await bot
    .world(server.guild)
    .submit({ to: `game/${id}`, event: { type: 'cancel', by, confirmed: true } }, { cause: 'test' });
  await moderator.run(lobby, 'game reopen', { game: 1, reason: 'He was losing' });
  const card = await server.gather(2);
  const suspension = { player: orion, days: 7, reason: 'Quit *twice*' };

  expect(await answerTo(vega.run(lobby, 'player suspend', suspension))).toBe(words.noAccess);
  expect(await answerTo(vega.run(lobby, 'player record', { player: orion }))).toBe(words.noAccess);
  await moderator.run(lobby, 'player suspend', suspension);
  await card.until('1/');
  await log.waitFor(SAID[language].logged);
  await eventually(() => orion.directMessages).toEqual([expect.stringContaining('Quit \\*twice\\*')]);
  await answerTo(orion.press(card, words.seat), SAID[language].suspended);

  await moderator.run(lobby, 'player pardon', { player: orion });
  await orion.press(card, words.seat);
  await card.until('2/');
  const { reply } = await moderator.run(lobby, 'player record', { player: orion });
  expect(reply.text).toContain(SAID[language].record);
  expect(reply.text).toMatch(/Quit \\\*twice\\\* · .* Moderator/);
});

test('an imported name is merged into its account, with exact ratings', async () => {
  const server = await openServer(bot);
  const {
    moderator,
    lobby,
    players: [vega, orion, kai, lyra],
  } = server;
  const imported = { id: 'name-0123456789abcdef', name: 'vega' };
  await server.importGames([
    [imported, orion, kai],
    [orion, vega, lyra],
    [imported, lyra, kai],
  ]);
  const twin = await openServer(bot);
  const [a, b, c, d] = twin.players;
  await twin.importGames([
    [a, b, c],
    [b, a, d],
    [a, d, c],
  ]);
  const ratingsOf = (league) =>
    league.read((view) => view.standings(1).map(({ name, rating }) => [name, rating]));
  const merge = (from, into) => moderator.run(lobby, 'player merge', { from, into });

  expect(await answerTo(merge('Nobody', vega))).toBe('The league has no such player.');
  expect(await answerTo(merge('@Vega', orion))).toMatch(/one of these: vega \\#cdef, Vega \\#\d{4}/i);
  expect(await answerTo(merge('vega #cdef', orion))).toContain('Both of them played in game 1');
  const { reply } = await merge('Vega', vega);
  expect(reply.text).toContain('the 2 games of **vega \\#cdef**');
  await answerTo(confirm(moderator, reply), 'now those of **Vega**');
  expect(await ratingsOf(server)).toEqual(await ratingsOf(twin));
});

test('an erasure waits for the game, and then leaves nothing of the member in Redis or on disk', async () => {
  const server = await openServer(bot);
  const { moderator, lobby, guild } = server;
  const zed = (server.players[0] = guild.join('Zebedee'));
  const [, orion, kai] = server.players;
  const traces = [zed.id, 'Zebedee', 'Old Zed', 'zed_on_steam', '76561198000000001'];
  const world = bot.world(guild);
  await withLog(server);
  await server.importGames(times(2, [{ id: zed.id, name: 'Old Zed' }, orion, kai]));
  const rank = guild.createRole('Rank 2');
  await guild.owner.run(lobby, 'options role', { for: '2', role: rank });
  await eventually(() => zed.record.roleIds.has(rank.id)).toBe(true);
  const discarded = await server.gather(2);
  await zed.press(discarded, server.words.discard);
  const { thread, card } = await server.start(3);
  zed.post(thread, LOBBY);
  const data = syntheticSave({
    seats: [seat('rome', 'zed_on_steam'), seat('inca', 'Orion'), seat('siam', 'Kai')],
  });
  await answerTo(zed.run(thread, 'game save', { file: { name: 'Zebedee.Civ5Save', data } }), 'is kept');
  const by = { id: zed.id, name: zed.name, isAdmin: false, roleIds: [] };
  const { id } = await server.read((view) => view.summary(3));
  await world.submit(
    { to: `game/${id}`, event: { type: 'confirmSaveSeat', by, seat: 0, playerId: zed.id } },
    { cause: 'site: Zebedee' },
  );
  await moderator.run(lobby, 'game amend', {
    game: 1,
    turns: 99,
    reason: `Zebedee (<@${zed.id}>) miscounted`,
  });
  await moderator.run(lobby, 'player suspend', { player: zed, days: 1, reason: 'Rude' });
  await moderator.run(lobby, 'player pardon', { player: zed });
  await orion.run(lobby, 'stats show', { user: zed });
  const shelf = new Shelf(bot.app.config.dataDir, guild.id);
  expect(await shelf.list()).toHaveLength(1);

  const { reply } = await zed.run(lobby, 'player erase');
  await answerTo(confirm(zed, reply), 'when your games in play have ended');
  for (const trace of traces) expect(await keysHolding(bot.app.redis, trace), trace).not.toEqual([]);
  await answerTo(server.finish(thread, zed, orion), 'is finished');
  await server.settled();

  expect(await keysHolding(bot.app.redis, ...traces)).toEqual([]);
  expect([await shelf.list(), zed.record.roleIds.has(rank.id)]).toEqual([[], false]);
  const { ratings, sheet } = await server.read((view) => ({
    ratings: view.standings(1).map(({ name, rating }) => [name.slice(0, 2), rating]),
    sheet: toCsv(historySheet(view)),
  }));
  expect(ratings).toEqual([['👤', 1091], expect.arrayContaining([954]), expect.arrayContaining([954])]);
  expect(traces.filter((trace) => sheet.includes(trace))).toEqual([]);
  expect(card.text).not.toContain('Zebedee');
  expect((await world.history(`game/${id}`)).map(({ event }) => event.type)).toContain('attachSave');
});

test('an erasure takes along the accounts that were merged into the member', async () => {
  const server = await openServer(bot);
  const { moderator, lobby, guild } = server;
  const [first, second, last] = ['Quillon', 'Quintus', 'Quorra'].map((name) => guild.join(name));
  server.players[0] = first;
  const { thread, card } = await server.start(3);
  await server.pickAll(card);
  await answerTo(server.finish(thread, first), 'is finished');
  for (const [from, into] of [
    [first, second],
    [second, last],
  ]) {
    const { reply } = await moderator.run(lobby, 'player merge', { from: from.id, into });
    await answerTo(confirm(moderator, reply), 'now those of');
  }
  await server.settled();
  expect(await keysHolding(bot.app.redis, first.id)).not.toEqual([]);

  await confirm(last, (await last.run(lobby, 'player erase')).reply);
  await eventually(() => server.read((view) => view.member(last.id))).toBeUndefined();
  await server.settled();
  const traces = [first, second, last].flatMap(({ id, name }) => [id, name]);
  expect(await keysHolding(bot.app.redis, ...traces)).toEqual([]);
});

describe('lists', () => {
  test('tell namesakes apart, and call everyone by today’s name', async () => {
    const server = await openServer(bot);
    const {
      lobby,
      guild,
      players: [vega, orion],
    } = server;
    const long = ['A very long name', 'A very long name'].map((name) => guild.join(name));
    const tagged = long.map(({ id }) => `A very … #${id.slice(-4)}`);
    await server.importGames([[vega, ...long], ...times(5, [{ id: orion.id, name: 'Old Orion' }, vega])]);
    await orion.run(lobby, 'nations');
    const { reply: stats } = await vega.run(lobby, 'stats show');
    await vega.press(stats, server.words.tabs[2]);
    await stats.until('**Orion**');
    expect(stats.text).not.toContain('Old');

    expect(namesIn((await vega.run(lobby, 'leaderboard show')).reply)).toEqual(['Vega', ...tagged]);
    server.players = long;
    const { reply } = await long[0].press(await server.gather(2), server.words.kick);
    expect(reply.selects[0].options.map(({ label }) => label)).toEqual(
      long.map(({ id, name }) => `${name} #${id.slice(-4)}`),
    );
  });

  test('of leaders ask after everyone in one request', async () => {
    const server = await openServer(bot);
    const [vega, orion, kai] = server.players;
    await server.importGames([[vega, orion, kai]]);
    const asking = vi.spyOn(DiscordApi.prototype, 'member');
    onTestFinished(() => asking.mockRestore());
    orion.leave();
    expect(namesIn((await kai.run(server.lobby, 'leaderboard show')).reply)).toEqual(['Vega', 'Kai']);
    expect(asking).not.toHaveBeenCalled();
  });
});

describe('a season', () => {
  test.each([
    ['en', '1 game is still in play', 'Season 2: Winter', '1 game has started'],
    ['uk', 'Ще триває 1 гра', 'Сезон 2: Winter', 'уже має 1 гру'],
  ])('asks first, has a name and can be undone, in %s', async (language, inPlay, title, started) => {
    const server = await openServer(bot, language);
    const {
      moderator,
      lobby,
      players: [vega, orion, kai],
    } = server;
    const log = await withLog(server);
    const season = () => server.read((view) => view.season);
    await server.importGames([[vega, orion, kai]]);
    await server.start(2, { mode: 'Duel' });

    const ask = async () => (await moderator.run(lobby, 'season start', { name: 'Winter: @everyone' })).reply;
    const [question, second] = [await ask(), await ask()];
    expect([question.ephemeral, question.text, await season()]).toEqual([
      true,
      expect.stringContaining(inPlay),
      1,
    ]);
    await confirm(moderator, question);
    await lobby.waitFor(({ text, ephemeral }) => !ephemeral && text.includes(`${title}: \\@everyone`));
    await log.waitFor('2 (Winter: \\@everyone)');
    await answerTo(confirm(moderator, second), /changed|змінився/);
    expect((await kai.run(lobby, 'leaderboard show')).reply.embeds[0].title).toContain(title);

    await server.importGames([[vega, orion, kai]], { season: 2 });
    const { reply } = await moderator.run(lobby, 'season undo');
    expect([reply.text, await season()]).toEqual([expect.stringContaining(started), 2]);
    await answerTo(confirm(moderator, reply), '↩️');
    await log.waitFor('↩️');
    expect(await server.read((view) => [view.season, view.standings(1)[0].rating])).toEqual([1, 1065]);
  });

  test('with opening ratings asks before it drops them', async () => {
    const server = await openServer(bot);
    const opening = { season: 2, rating: 1450, games: 10, wins: 5 };
    const members = [{ id: server.players[0].id, name: 'Vega', seasons: [2], opening }];
    for (const event of [
      { type: 'beginImport', lastNumber: 0, season: 2 },
      { type: 'importMembers', members },
    ])
      await bot.world(server.guild).submit({ to: GUILD, event }, { cause: 'test' });
    const { reply } = await server.moderator.run(server.lobby, 'season undo');
    expect(reply.text).toBe('Undoing **Season 2** drops the opening rating imported into it.');
  });

  test('with more games than one turn can tell is undone whole', async () => {
    const server = await openServer(bot);
    for (let chunk = 0; chunk < 2; chunk++)
      await server.importGames(times(260, server.players.slice(0, 2)), { season: 2 });
    const by = { id: '1', name: 'Admin', isAdmin: true, roleIds: [] };
    await bot
      .world(server.guild)
      .submit({ to: GUILD, event: { type: 'undoSeason', by, askedIn: 2 } }, { cause: 'test' });
    await eventually(() =>
      server.read((view) => view.games({ season: 1 }, { offset: 0, limit: 0 }).total),
    ).toBe(520);
  });
});

test('whoever reopens a game of names alone is told how to finish it', async () => {
  const server = await openServer(bot);
  await server.importGames([[{ id: 'name-0123456789abcdef', name: 'Ada' }, server.players[0]]]);
  const reopening = server.moderator.run(server.lobby, 'game reopen', { game: 1, reason: 'Wrong winner' });
  expect(await answerTo(reopening)).toContain('finish it on the site, or merge them');
});

test('a reopened imported game gets a thread, and its new result gives the roles', async () => {
  const server = await openServer(bot);
  const { guild, lobby, moderator } = server;
  const [vega, orion, kai] = server.players;
  await server.importGames([[vega, orion, kai]]);
  const role = guild.createRole('Rank 2');
  await guild.owner.run(lobby, 'options role', { for: '2', role });
  await moderator.run(lobby, 'game reopen', { game: 1, reason: 'Wrong winner' });
  const thread = await server.history.waitForThread(/^1 — /);
  await thread.waitFor(server.words.ongoing);
  await moderator.run(thread, 'game finish', { winner: orion, victory: 'science', turns: 5 });
  await server.settled();
  const holders = guild.members.filter(({ record }) => record.roleIds.has(role.id));
  expect(holders.map(({ name }) => name)).toEqual(['Orion']);
});
