/** Data of release 1.1.0 plays on. If a change fails here, it needs a migration: the data never changes. */
import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { votesNeeded } from '../../machines/civ/game/tally.ts';
import { civ } from '../../machines/civ/index.ts';
import { achievementsIn } from '../../machines/idlerpg/rules/achievements.ts';
import { createCourier } from '../../src/games/civ/discord/courier.ts';
import { checkBackup } from '../../src/platform/backup/check.ts';
import { Lease } from '../../src/runtime/lease.ts';
import { DAY_MS, kai, orion, vega } from '../machines/civ/cast.ts';
import { Checkpoint } from '../support/checkpoint.ts';
import { START_WALL_MS } from '../support/walk.ts';
import { putGuild, startRecordedDiscord } from './discord.ts';
import { backupOf, distinct, inventory, leavesOf } from './files.ts';
import { useGoldenWorlds } from './worlds.ts';

const BACKUP = backupOf('1.1.0');
/** It and the realm `main` have stories. Each other world stopped where it held something that they lack. */
const LEAGUE = '1500000000000000000';

const { restored, openRealm } = useGoldenWorlds(BACKUP);

const words = (text) => text.trim().split(/\s+/);

async function worldsIn({ store, runtime }) {
  return [...(await store.worlds())].map(([id, game]) => runtime.worldOf(game, id));
}

async function recordsOf({ store }, { id }) {
  const records = new Map();
  for await (const page of store.scan(id)) for (const [key, text] of page) records.set(key, text);
  return records;
}

const broadcastsIn = (records) => JSON.parse(records.get('$broadcasts') ?? '{"count":0,"pending":[]}');

/** Final states, and those that a turn only passes through, are never stored. */
test('the file holds everything that 1.1.0 can store', () => {
  const { timers, ...rest } = inventory(BACKUP);
  const lists = BACKUP.lines.flatMap((line) => line.lists ?? []).filter(({ entries }) => entries.length > 0);
  expect({
    ...rest,
    timers: timers.map((id) => id.replace('xstate.after.', '')),
    lists: distinct(lists.map(({ name }) => name.split('/').at(-1))),
  }).toEqual({
    states: words(`
      fate.calm fate.pending game.cancelled game.finished.counted game.finished.void game.gathering
      game.ongoing.playing game.ongoing.voting.inviting game.ongoing.voting.onCancellation
      game.ongoing.voting.onResult game.ongoing.voting.onSubstitution guild.new guild.open.withLeaderboard
      guild.open.withoutLeaderboard map.waiting member.barred member.known.conduct.free
      member.known.conduct.suspended member.known.data.awaitingErasure member.known.data.kept
      member.known.presence.departed member.known.presence.present menu.open player.benched player.deleted
      player.offline.away player.offline.loggedOut player.offline.split player.online posts.kept
      quest.idle.mustering quest.idle.resting quest.underway.journey quest.underway.vigil realm.clock.paused
      realm.clock.running realm.hourlyBattle.off realm.hourlyBattle.on realm.npcs.adjusting
      realm.npcs.enough redraw.drawing roles.changing roles.held season.closing.backingUp
      season.closing.stalled season.ended.announced season.ended.unannounced season.open.timed
      season.open.untimed`),
    timers: words(`
      readinessExpires aDay.game.ongoing.voting.inviting aDay.game.ongoing.voting.onCancellation
      aDay.game.ongoing.voting.onResult aDay.game.ongoing.voting.onSubstitution aPause.redraw.drawing
      abandoned.game.gathering anHour.guild.open.withLeaderboard clockRuns.season.ended.unannounced
      hour.realm.hourlyBattle.on lastDay.season.open.timed muster.quest.idle.mustering
      nextBatch.realm.npcs.adjusting nextDraw.fate.calm nextEvent.fate.pending nextLevel.player.online
      rest.quest.idle.resting retry.season.closing.stalled splitWait.player.offline.split term.member.barred
      term.member.known.conduct.suspended thirtyDays.member.known.data.awaitingErasure tick.map.waiting
      undeleteWindow.player.deleted unused.menu.open vigil.quest.underway.vigil`),
    deliveries: words('closeMenu erasure game leaderboard logLine removePost roles suspension'),
    broadcasts: words('deleteIfUnseen placeLost questFailed replacePlayer seasonEnded seasonUndone war'),
    buffers: words('finalPlaces fronts ground positions'),
    lists: words('audit ended feed finishes history ledger past progress trace turns'),
  });
});

test('nothing is damaged, and every actor opens', async () => {
  const { app } = await restored();
  const { actors, damage } = await checkBackup(app, BACKUP.path);
  expect(damage).toEqual([]);
  let opened = 0;
  for (const world of await worldsIn(app))
    for (const key of (await recordsOf(app, world)).keys())
      if (!key.startsWith('$') && (await world.inspect(key))) opened++;
  expect(opened).toBe(actors);
});

/** Each fires alone on a copy of its world, where no other timer or broadcast can cancel it. A failed turn throws. */
test('every timer does something', async () => {
  const { app } = await restored();
  const results: string[] = [];
  for (const world of await worldsIn(app)) {
    const nowMs = await world.read((reading) => reading.nowMs);
    const elapsedMs = world.definition.clock === 'wall' ? nowMs - START_WALL_MS : nowMs;
    const records = await recordsOf(app, world);
    records.set('$broadcasts', JSON.stringify({ ...broadcastsIn(records), pending: [] }));
    const copy = new Checkpoint(world.definition, records, elapsedMs);
    const { addresses, actor } = copy.look();
    for (const address of addresses) {
      for (const [id, { event }] of Object.entries(actor(address)!.timers)) {
        const { taken, after, value } = copy.watch(address, { wake: address }, id);
        const where = `${id} of ${address} in ${world.id}`;
        expect(
          taken.map(({ eventType }) => eventType),
          where,
        ).toContain(event.type);
        expect(after.actor(address), where).not.toEqual(actor(address));
        const states = leavesOf(value, address.split('/')[0]);
        results.push(...states.map((state) => `${id.replace('xstate.after.', '')} → ${state}`));
      }
    }
  }
  expect(distinct(results)).toEqual(
    expect.arrayContaining([
      'aDay.game.ongoing.voting.inviting → game.ongoing.playing',
      'aDay.game.ongoing.voting.onCancellation → game.ongoing.playing',
      'aDay.game.ongoing.voting.onResult → game.finished.counted',
      'aPause.redraw.drawing → redraw.done',
      'clockRuns.season.ended.unannounced → season.ended.announced',
      'lastDay.season.open.timed → season.closing.backingUp',
      'retry.season.closing.stalled → season.closing.backingUp',
      'term.member.barred → member.forgotten',
      'term.member.known.conduct.suspended → member.known.conduct.free',
    ]),
  );
});

test('every broadcast under way reaches its actors', async () => {
  const { app } = await restored();
  const heard: string[] = [];
  for (const world of await worldsIn(app)) {
    const records = await recordsOf(app, world);
    const { pending } = broadcastsIn(records);
    if (pending.length === 0) continue;
    const audience = [...records.keys()].filter((key) =>
      pending.some(({ kind }) => key.startsWith(`${kind}/`)),
    );
    const look = () =>
      world.read(({ actor }) => audience.map((key) => [actor(key)?.value, actor(key)?.context]));
    const before = await look();
    if (world.definition.clock === 'own') await Lease.claim(world, app.store, 'test');
    await world.timekeeper.finishBroadcasts();
    expect(broadcastsIn(await recordsOf(app, world)).pending).toEqual([]);
    expect(await world.failures()).toEqual([]);
    if (!isDeepStrictEqual(await look(), before)) heard.push(...pending.map(({ event }) => event.type));
  }
  expect(distinct(heard)).toEqual(inventory(BACKUP).broadcasts);
});

/** The server that a league's settings speak of, with no messages yet. */
function serverOf({ settings, options, leaderboardChannelId }, id, members) {
  const { gatheringChannelId, historyChannelId } = settings ?? {};
  const channelIds = [gatheringChannelId, historyChannelId, options.logChannelId, leaderboardChannelId];
  return {
    id,
    roles: Object.values(options.roleIds).map((roleId) => ({ id: roleId, name: 'Rank', position: 0 })),
    members: members.map((member) => ({ id: member.id, name: member.name, roleIds: [] })),
    channels: distinct(channelIds.filter(Boolean)).map((each) => ({ id: each, name: each, messages: [] })),
  };
}

test('the courier makes every delivery', async () => {
  const discord = await startRecordedDiscord(BACKUP.recordedMs, []);
  onTestFinished(() => discord.stop());
  const { app } = await restored(discord.env);
  const courier = createCourier(app);
  const made: string[] = [];
  for (const world of await worldsIn(app)) {
    const keys = await world.outbox.due();
    if (keys.length === 0) continue;
    putGuild(discord, await world.read(({ view }) => serverOf(view, world.id, view.findMembers('', 10))));
    for (const key of keys)
      await world.outbox.deliver(key, async (id, delivery) => {
        await courier(id, delivery);
        made.push(key);
      });
  }
  const stored: string[] = BACKUP.lines.flatMap((line) => line.parcels ?? []).map(([key]) => key);
  expect(made.sort()).toEqual(stored.sort());

  const league = discord.guilds.find(({ id }) => id === LEAGUE)!;
  const texts = league.channels.flatMap(({ messages }) => messages.map(({ text }) => text));
  expect(texts).toContainEqual(expect.stringMatching(/🏆 \*\*Lyra\*\* · 🧪 Science · 150 turns/));
  expect(texts).toContainEqual(expect.stringMatching(/Moderator[^]*Vega[^]*7 days[^]*Rage quit/));
});

test('a league has its ratings with a substitute, its vote and its suspension', async () => {
  const { app } = await restored();
  await app.runtime.world(civ, LEAGUE).read(({ view, wallMs }) => {
    const ratings = view.leaderboard(1).map(({ name, rating }) => `${name} ${rating}`);
    expect(ratings.sort()).toEqual(['Lyra 1039', 'Orion 980', 'Зоря 980']);
    expect(view.quits(vega.id)).toMatchObject([{ number: 1 }]);

    const game = view.gameByNumber(2)!;
    expect(game.vote).toMatchObject({
      motion: { type: 'result', winnerId: orion.id },
      agreedIds: [orion.id, kai.id],
      objectedIds: [],
      untilMs: wallMs + DAY_MS,
    });
    expect(votesNeeded(game, game.vote!.motion)).toBe(3);
    expect(view.suspension(vega.id, wallMs)).toMatchObject({
      reason: 'Rage quit',
      untilMs: wallMs + 7 * DAY_MS,
    });
  });
});

test('a realm has its seats in two places, its hall of fame and its achievements', async () => {
  const realm = await openRealm('main');
  expect(await realm.profile('Bob')).toMatchObject({ level: 0, online: true, places: ['irc', 'kyiv'] });
  const { top } = await realm.read((view) => view.fame(1));
  expect(top.map(({ place, name, level }) => `${place} ${name} ${level}`)).toEqual([
    '1 Ann 30',
    '2 Bob 21',
    '3 Eve 20',
  ]);
  expect(await realm.world.log('player/1', 'finishes')).toEqual([
    { season: 1, place: 2, players: 3, level: 21 },
  ]);
  expect(await realm.read((view) => achievementsIn(view.character(1).achievements))).toEqual([
    'level10',
    'podium',
  ]);
});
