/** Data of release 1.0.0 plays on. If a change fails here, it needs a migration: the data never changes. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { GUILD } from '../../machines/civ/guild/types.ts';
import { OPERATOR } from '../../machines/idlerpg/events.ts';
import { REALM } from '../../machines/idlerpg/protocol.ts';
import { leagueOnDiscord } from '../../src/games/civ/discord/index.ts';
import { Shelf } from '../../src/games/civ/saves/shelf.ts';
import { PublicLeagues } from '../../src/games/civ/site/public-leagues.ts';
import { verifyPassword } from '../../src/games/idlerpg/access/passwords.ts';
import { startDiscord as startGateway } from '../../src/platform/discord/role.ts';
import { admin, SETTINGS } from '../machines/civ/cast.ts';
import { DAY, HOUR, identityOf, MINUTE } from '../machines/idlerpg/realm.ts';
import { inventory, RECORDED_MS } from './files.ts';
import { LEAGUES, useGoldenWorlds } from './worlds.ts';

const { openRealm, openLeague } = useGoldenWorlds();

const told = (type, more = {}) => expect.objectContaining({ type, ...more });
const named = (name) => expect.objectContaining({ name });
const saying = (words) => expect.stringContaining(words);

/** The final states and the passing `player.arriving` are never stored. 1.0.0 has no delayed `raise`. */
test('the file holds everything that 1.0.0 can store', () => {
  expect(inventory()).toEqual({
    states: [
      'fate.brewing',
      'game.cancelled',
      'game.finished.counted',
      'game.finished.void',
      'game.gathering',
      'game.ongoing',
      'guild.new',
      'guild.open.withLeaderboard',
      'guild.open.withoutLeaderboard',
      'map.turning',
      'member.departed',
      'member.present',
      'menu.open',
      'player.benched',
      'player.deleted',
      'player.offline.away',
      'player.offline.loggedOut',
      'player.offline.split',
      'player.online',
      'quest.idle.mustering',
      'quest.idle.resting',
      'quest.underway.journey',
      'quest.underway.vigil',
      'realm.clock.paused',
      'realm.clock.running',
      'realm.npcs.adjusting',
      'realm.npcs.enough',
    ],
    timers: [
      'xstate.after.abandoned.game.gathering',
      'xstate.after.anHour.guild.open.withLeaderboard',
      'xstate.after.muster.quest.idle.mustering',
      'xstate.after.nextBatch.realm.npcs.adjusting',
      'xstate.after.nextLevel.player.online',
      'xstate.after.nextOmen.fate.brewing',
      'xstate.after.rest.quest.idle.resting',
      'xstate.after.splitWait.player.offline.split',
      'xstate.after.tick.map.turning',
      'xstate.after.undeleteWindow.player.deleted',
      'xstate.after.unused.menu.open',
      'xstate.after.vigil.quest.underway.vigil',
    ],
    deliveries: ['closeMenu', 'game', 'leaderboard', 'removePost'],
    broadcasts: ['deleteIfUnseen', 'questFailed', 'war'],
    buffers: ['fronts', 'ground', 'positions'],
  });
});

describe('a realm', () => {
  test('has its characters, their places and what lies on the ground', async () => {
    const realm = await openRealm('main');
    expect(await realm.profile('Keeper')).toMatchObject({
      class: 'Lighthouse Keeper',
      level: 1,
      admin: true,
      online: true,
      secondsToLevel: 460,
    });
    expect(await realm.ledger('Keeper')).toContainEqual(
      expect.objectContaining({ cause: 'message', seconds: 12 }),
    );
    expect(await realm.profile('Oldtimer')).toMatchObject({ level: 33, penalties: { quit: 900, nick: 120 } });
    expect(await realm.read((view) => view.position(view.byName('Ada').id))).toEqual({ x: 35, y: 9 });
    expect(await realm.read((view, nowMs) => view.ground(nowMs))).toEqual([
      { x: 7, y: 490, item: { slot: 'helm', level: 66, unique: 'crown' } },
      { x: 250, y: 251, item: { slot: 'ring', level: 30 } },
      { x: 35, y: 11, item: { slot: 'helm', level: 17 } },
    ]);
  });

  test.each([
    ['Sleeper', 'correct horse'],
    ['Oldtimer', 'oldpass'],
  ])('lets %s log in with the same password', async (name, password) => {
    const realm = await openRealm('main');
    const { secret } = await realm.read((view) => view.character(view.byName(name).id));
    expect(await verifyPassword(password, secret)).toBe(true);
    const facts = await realm.send(name, { type: 'login', identity: identityOf(name), secret });
    expect(facts).toContainEqual(told('loggedIn', { who: named(name) }));
  });

  test('knows those who come back, and holds one with a services account to it', async () => {
    const realm = await openRealm('main');
    const join = (name, identity) => realm.send(name, { type: 'joined', identity });
    expect(await join('Splinter', identityOf('Splinter'))).toEqual([
      told('sessionBegan', { how: 'splitHealed' }),
    ]);
    expect(await join('Wanderer', { ...identityOf('Wanderer'), nick: 'Wanderer_' })).toContainEqual(
      told('sessionBegan', { how: 'recognised' }),
    );
    await realm.send('Keeper', { type: 'absent' });
    expect(await join('Keeper', identityOf('keeper'))).toEqual([]);
    expect(await join('Keeper', identityOf('keeper', { account: 'KeeperAccount' }))).toContainEqual(
      told('sessionBegan', { how: 'recognised', to: { nick: 'keeper', locale: 'uk' } }),
    );
  });

  test('brings back a deleted character and a benched NPC', async () => {
    const realm = await openRealm('main');
    await realm.post(REALM, { type: 'command', by: OPERATOR, order: { type: 'undel', name: 'Goner' } });
    expect(await realm.profile('Goner')).toMatchObject({ level: 8, presence: 'loggedOut' });
    expect(await realm.profile('Torko')).toMatchObject({ npc: true, online: false });
    const settings = await realm.read((view) => ({ ...view.settings, npcs: 3 }));
    await realm.post(REALM, { type: 'configure', settings });
    expect(await realm.profile('Torko')).toMatchObject({ npc: true, online: true });
  });

  test('stays paused until told otherwise, and then its journey goes on to the end', async () => {
    const realm = await openRealm('paused');
    expect(await realm.read((view) => view.paused)).toBe(true);
    expect(
      await realm.post(REALM, { type: 'command', by: OPERATOR, order: { type: 'pause' } }),
    ).toContainEqual(told('unpaused'));
    expect(await realm.wait(3 * HOUR)).toContainEqual(told('waypointReached'));
    const quest = expect.objectContaining({ tale: { variant: 1, text: 'carry salt over the pass' } });
    expect(await realm.wait(3 * HOUR)).toContainEqual(told('questCompleted', { quest }));
  });
});

describe("a realm's timer", () => {
  test.each([
    ['brings a level', 'main', 460, told('levelledUp', { who: named('Keeper'), level: 2 })],
    ['ends a vigil', 'main', 7190, told('questCompleted')],
    ['musters a party', 'warring', 60, told('questBegan')],
    ['fulfils an omen', 'warring', 33, told('handOfGod')],
  ])('%s', async (_, id, seconds, fact) => {
    const realm = await openRealm(id);
    expect(await realm.wait(seconds)).toContainEqual(fact);
    expect(await realm.world.failures()).toEqual([]);
  });

  test('ends the rest after a failed quest', async () => {
    const realm = await openRealm('disgraced');
    await realm.wait(12 * HOUR - 2 * MINUTE);
    expect(await realm.wait(2 * MINUTE)).not.toContainEqual(told('questBegan'));
    expect(await realm.wait(MINUTE)).toContainEqual(told('questBegan'));
  });

  test('gives up on a netsplit', async () => {
    const realm = await openRealm('main');
    await realm.wait(15 * MINUTE - 1);
    expect(await realm.profile('Splinter')).toMatchObject({ presence: 'split' });
    await realm.wait(1);
    expect(await realm.profile('Splinter')).toMatchObject({ presence: 'away' });
  });

  test('erases a deleted character', async () => {
    const realm = await openRealm('main');
    const canBeUndeleted = () => realm.read((view) => view.deleted('Goner') !== undefined);
    await realm.wait(30 * DAY - 11);
    expect(await canBeUndeleted()).toBe(true);
    await realm.wait(1);
    expect(await canBeUndeleted()).toBe(false);
  });

  test('moves everyone on the map', async () => {
    const realm = await openRealm('main');
    const places = () => realm.read((view) => view.online().map((id) => view.position(id)));
    const before = await places();
    await realm.wait(4);
    expect(await places()).toEqual(before);
    await realm.wait(1);
    expect(await places()).not.toEqual(before);
  });

  test('hires the rest of the NPCs', async () => {
    const realm = await openRealm('warring');
    const npcs = () => realm.read((view) => view.npcs('online').length);
    expect(await npcs()).toBe(250);
    await realm.wait(1);
    expect(await npcs()).toBe(260);
  });
});

describe('a broadcast under way', () => {
  test('halves and doubles waits by the fronts of its war', async () => {
    const realm = await openRealm('warring');
    expect(await realm.profile('Ada')).toMatchObject({ secondsToLevel: 3_964_001 });
    await realm.wait(0);
    expect(await realm.ledger('Ada')).toMatchObject([{ cause: 'warWon', secondsLeft: 1_982_001 }]);
    expect(await realm.ledger('Borys')).toMatchObject([{ cause: 'warLost', secondsLeft: 2 * 4_964_001 }]);
  });

  test('makes each pay for a failed quest once, also one who had already heard', async () => {
    const realm = await openRealm('disgraced');
    expect(await realm.ledger('Bystander')).toEqual([]);
    await realm.wait(0);
    for (const name of ['Bystander', 'Early'])
      expect(await realm.ledger(name)).toMatchObject([{ seconds: 206, other: 'Borys' }]);
  });

  test('deletes only those who are long unseen', async () => {
    const realm = await openRealm('disgraced');
    expect(await realm.profile('Forgotten')).toMatchObject({ presence: 'loggedOut' });
    await realm.wait(0);
    expect(await realm.profile('Forgotten')).toMatchObject({ presence: 'deleted' });
    expect(await realm.profile('Recent')).toMatchObject({ presence: 'loggedOut' });
  });
});

describe('a league', () => {
  test('has its games, standings, members and saves', async () => {
    const league = await openLeague();
    const { games } = await league.read((view) => view.games({}, { offset: 0, limit: 20 }));
    const numbers = (isIt) => games.filter(isIt).map(({ number }) => number);
    expect(numbers(({ status }) => status === 'ongoing')).toEqual([13, 10, 9]);
    expect(numbers(({ status }) => status === 'cancelled')).toEqual([12, 8, 5]);
    expect(numbers(({ status, isVoid }) => status === 'finished' && !isVoid)).toEqual([11, 6, 3, 2, 1]);
    expect(numbers(({ isVoid }) => isVoid)).toEqual([7, 4]);

    const ratings = (season) =>
      league.read((view) => view.leaderboard(season).map(({ name, rating }) => `${name} ${rating}`));
    expect(await ratings(1)).toEqual([
      'Rigel 1180',
      'Kai 1048',
      'Vega 1039',
      'Orion 980',
      'Lyra 977',
      'Nova 977',
      'Atlas 977',
    ]);
    expect(await ratings(2)).toEqual(['Rigel 1039', 'Orion 1019', 'Vega 980', 'Kai 980', 'Lyra 980']);
    expect(await league.read((view) => view.member(league.member('Vega').id))).toMatchObject({
      steamId: '76561198000000001',
      hasLeft: false,
    });
    expect(await league.read((view) => view.findMembers('Atlas', 1))).toMatchObject([{ hasLeft: true }]);

    const { saves } = await league.read((view) => view.gameByNumber(6));
    expect(saves).toMatchObject([{ turn: 120 }, { turn: 209 }]);
    const shelf = new Shelf(league.app.config.dataDir, LEAGUES.english);
    for (const { id, sizeBytes } of saves) expect(await shelf.fetch(id)).toHaveLength(sizeBytes);
  });

  test('is listed on the home page without being loaded', async () => {
    const { app, world } = await openLeague();
    world.queue.unload();
    const { leagues } = await new PublicLeagues(app).page(1);
    expect(world.queue.isLoaded).toBe(false);
    const games = await world.read(({ view }) => view.games({}, { offset: 0, limit: 0 }).total);
    expect(leagues).toContainEqual({ id: LEAGUES.english, name: expect.any(String), games });
  });

  test('gives up the picks of a save that is removed', async () => {
    const league = await openLeague();
    const game = () => league.read((view) => view.gameByNumber(6));
    const { id, saves, seats } = await game();
    expect(seats.some(({ fromSave }) => fromSave)).toBe(true);
    const event = { type: 'removeSave', by: admin, saveId: saves[1].id } as const;
    await league.world.submit({ to: `game/${id}`, event }, { cause: 'test' });
    expect(await game()).toMatchObject({
      saves: [{ turn: 120 }],
      seats: seats.map(({ nation, fromSave }) => ({ nation: fromSave ? null : nation })),
    });
  });

  test('redraws every game on the messages that it already has', async () => {
    const league = await openLeague();
    for (const number of ['6', '7', '8', '10']) {
      const before = league.channel(number).messages.map(({ id }) => id);
      const { id } = await league.read((view) => view.gameByNumber(Number(number)));
      await league.world.submit({ to: `game/${id}`, event: { type: 'redraw' } }, { cause: 'test' });
      await league.deliver();
      expect(league.channel(number).messages.map((message) => message.id)).toEqual(before);
      expect(league.channel(number).messages[0].edits).toBe(1);
    }
    expect(league.texts('6')[0]).toMatch(/Finished[^]*🏆 \*\*Orion\*\* · 🧪 Science · 212 turns/);
    expect(league.texts('7')[0]).toContain('This game is void');
    expect(league.texts('8')[0]).toContain('Cancelled');
    expect(league.texts('10')[0]).toContain('In progress');
  });

  test('answers the buttons of cards and menus that are already posted', async () => {
    const league = await openLeague();
    const gateway = await startGateway(league.app, [leagueOnDiscord]);
    onTestFinished(() => gateway.stop());
    await league.discord.ready();
    const vega = league.member('Vega');
    const games = league.channel('games');
    const [card] = games.messages;
    await vega.press(card, 'Ready');
    await vega.press(vega.sees(games).at(-1), 'America');
    await expect
      .poll(() => league.deliver().then(() => card.text), { timeout: 20_000 })
      .toMatch(/✅ \*\*Vega\*\*\n> Bans: .*America/);
  });

  test('without a leaderboard can place one', async () => {
    const league = await openLeague(LEAGUES.ukrainian);
    const event = { type: 'placeLeaderboard', by: admin, channelId: league.channel('lobby').id } as const;
    await league.world.submit({ to: GUILD, event }, { cause: 'test' });
    await league.deliver();
    expect(league.texts('lobby').at(-1)).toMatch(/🏆[^]*1039/);
  });

  test('that only had history brought in can be set up', async () => {
    const league = await openLeague(LEAGUES.notSetUp);
    await league.world.submit(
      { to: GUILD, event: { type: 'setup', by: admin, settings: SETTINGS } },
      { cause: 'test' },
    );
    expect(await league.read((view) => [view.timeZone, view.lastNumber])).toEqual(['Europe/Kyiv', 1]);
  });
});

describe('a delivery in the outbox', () => {
  test('draws its game and says what was still to be said', async () => {
    const league = await openLeague();
    await league.deliver();
    expect(league.texts('9')).toEqual([
      expect.stringMatching(/Korea[^]*2\. Orion[^]*Inca[^]*3\. Vega[^]*Maya/),
      saying('**Vega** would like to swap slots with **Orion**'),
      saying('**Orion** and **Vega** have swapped slots'),
      saying('**Kai** has shared the lobby'),
    ]);
    expect(league.texts('11')).toEqual([
      saying('🏆 **Rigel** · 🧪 Science · 190 turns'),
      saying('**Rigel** has recorded the result'),
      saying('Keep the history of this game'),
      saying('Counted the turns again'),
    ]);
    expect(league.texts('12')).toEqual([saying('🚦 Cancelled'), saying('**Nova** has cancelled the game')]);
    expect(league.texts('13')).toEqual([saying('🚦 In progress'), saying('**Kai** — *No nation yet*')]);
    expect(league.texts('games')).toContainEqual(saying('**Lyra** is looking for players'));
    expect(await league.world.outbox.pending()).toEqual([]);
  });

  test('removes the card of a discarded gathering', async () => {
    const league = await openLeague();
    const card = await league.channel('games').waitFor('**Rigel**');
    await league.deliver();
    expect(card.deleted).toBe(true);
  });

  test('brings the leaderboard up to date', async () => {
    const league = await openLeague();
    expect(league.texts('leaderboard')).toEqual([saying('No FFA games have finished')]);
    const [board] = league.channel('leaderboard').messages;
    await league.deliver();
    expect(board.text).toMatch(/Season 2[^]*Rigel[^]*Orion/);
  });

  test('closes a ban menu and a statistics card', async () => {
    const league = await openLeague();
    const bans = league.member('Orion').sees(league.channel('games')).at(-1);
    const stats = league.channel('lobby').messages[1];
    await league.deliver();
    expect(bans).toMatchObject({ text: saying('Press a nation'), deleted: true });
    expect(stats.buttons.map(({ disabled }) => disabled)).toEqual([true, true, true, true]);
  });

  test('that has failed waits its time, and then arrives', async () => {
    const league = await openLeague(LEAGUES.ukrainian);
    // A backup leaves failures out, but a Redis that is upgraded in place has them, as 1.0.0 wrote this one.
    await league.app.redis.hset(
      `troupe:{${LEAGUES.ukrainian}}:setbacks`,
      'game/1586546863882895468',
      '{"attempts":1,"error":"Service Unavailable","wallMs":1798332835409,"retryAtMs":1798332836409}',
    );
    await league.deliver();
    expect(league.texts('games')).toEqual([saying('2/6')]);
    await league.wait(1);
    await league.deliver();
    expect(league.texts('games')).toEqual([expect.stringMatching(/Збір[^]*3\/6[^]*Rigel/)]);
  });
});

describe("a league's timer", () => {
  test('closes the menus that nobody uses', async () => {
    const league = await openLeague();
    const bans = league.member('Vega').sees(league.channel('games')).at(-1);
    const players = league.member('Kai').sees(league.channel('lobby')).at(-1);
    const stats = league.channel('lobby').messages[2];
    const closed = () => [bans.deleted, players.deleted, stats.buttons[0].disabled];
    await league.wait(144);
    await league.deliver();
    expect(closed()).toEqual([false, false, false]);
    await league.wait(1);
    await league.deliver();
    expect(closed()).toEqual([true, true, true]);
  });

  test('redraws the leaderboard on the hour', async () => {
    const league = await openLeague();
    await league.deliver();
    await league.wait(HOUR);
    await league.deliver();
    const [board] = league.channel('leaderboard').messages;
    expect(Date.parse(board.embeds[0].timestamp)).toBe(RECORDED_MS + HOUR * 1000);
  });

  test('dissolves an abandoned gathering', async () => {
    const league = await openLeague();
    await league.wait(3 * HOUR - MINUTE);
    await league.deliver();
    expect(league.texts('games')).toContainEqual(saying('**Players 3/6**'));
    await league.wait(MINUTE);
    await league.deliver();
    expect(league.texts('games')).toEqual([]);
  });
});
