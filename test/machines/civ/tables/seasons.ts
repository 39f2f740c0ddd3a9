/** Seasons: asked for, started, named and undone. */
import { expect } from 'vitest';
import { admin, moderator, orion, record, stranger, trio } from '../cast.ts';
import { logged, ratingsChanged, refused, type LeagueTable } from './expectations.ts';
import { gameTable } from './game.ts';
import { guildTable } from './guild.ts';
import { create, guild, start } from './moves.ts';

const ask = (type, fields = {}, by = moderator) => guild({ type, by, ...fields });
const started = (season) => ({ season, tells: { type: 'seasonStarted', season } });
const asked = { tells: 'confirmationNeeded' };
const undone = { season: 1, tells: { type: 'seasonUndone', season: 2 } };
const toAll = (to) => ({ to, type: 'seasonUndone', season: 2 });
const LONGEST = 'x'.repeat(40);

const worlds = {
  second: ask('startSeason'),
  winter: ['server', ask('startSeason', { name: 'Winter' })],
  playedInSecond: ['ready', 'second', start(orion)],
  season998: ['server', guild({ type: 'beginImport', lastNumber: 0, season: 998 })],
};

const table = guildTable(
  [
    ...['proposeSeason', 'startSeason', 'undoSeason', 'nameSeason', 'configureSeason'].map((type) => ({
      name: 'by a member',
      from: 'winter',
      on: ask(type, { season: 1 }, stranger),
      expect: refused('noAccess'),
    })),
    ...['proposeSeason', 'startSeason', 'nameSeason'].flatMap((type) => [
      {
        name: 'a long name',
        from: 'winter',
        on: ask(type, { season: 1, name: `${LONGEST}x` }),
        expect: refused('badSeasonName'),
      },
      {
        name: 'a used name',
        from: 'winter',
        on: ask(type, { season: 1, name: ' winter' }),
        expect: refused('seasonNameTaken'),
      },
    ]),
    ...['proposeSeason', 'startSeason'].map((type) => ({
      name: 'the 1,000th',
      from: ['season998', 'second'],
      on: ask(type),
      expect: refused('tooManySeasons'),
    })),

    { from: 'server', on: ask('proposeSeason', { name: LONGEST }), expect: asked },
    { from: 'server', on: ask('startSeason', { askedIn: 1 }), expect: started(2) },
    {
      name: 'with a name',
      from: ['server', 'logging'],
      on: ask('startSeason', { name: ' Deep \n winter ' }),
      expect: {
        ...started(2),
        names: { 2: 'Deep winter' },
        delivers: logged('seasonStarted', moderator, { season: 2, name: 'Deep winter' }),
      },
    },
    { name: 'the 999th', from: 'season998', on: ask('startSeason', {}, admin), expect: started(999) },
    {
      name: 'confirmed twice',
      from: 'winter',
      on: ask('startSeason', { askedIn: 1 }),
      expect: refused('seasonChanged'),
    },

    {
      from: 'winter',
      on: ask('nameSeason', { season: 1, name: 'Autumn' }),
      expect: { names: { 1: 'Autumn', 2: 'Winter' } },
    },
    {
      name: 'in other letters',
      from: 'winter',
      on: ask('nameSeason', { season: 2, name: 'WINTER' }),
      expect: { names: { 2: 'WINTER' } },
    },
    {
      name: 'the leaderboard shows it',
      from: ['server', ask('placeLeaderboard', { channelId: 'leaders' })],
      on: ask('nameSeason', { season: 1, name: 'Autumn' }),
      expect: { names: { 1: 'Autumn' }, delivers: 'leaderboard' },
    },
    { name: 'no name', from: 'winter', on: ask('nameSeason', { season: 2 }), expect: { names: {} } },
    {
      name: 'no such season',
      from: 'server',
      on: ask('nameSeason', { season: 2 }),
      expect: refused('unknownSeason'),
    },

    {
      from: 'winter',
      on: ask('configureSeason', { season: 1, steepLosses: true }),
      expect: { sends: ratingsChanged(0), steepSeasons: [1] },
    },
    {
      name: 'no such season',
      from: 'server',
      on: ask('configureSeason', { season: 2 }),
      expect: refused('unknownSeason'),
    },

    {
      name: 'at once, when no game has started since',
      from: ['ongoing', 'second', 'logging', ask('placeLeaderboard', { channelId: 'leaders' })],
      on: ask('undoSeason'),
      expect: {
        ...undone,
        sends: [...['game/*', 'member/*'].map(toAll), ratingsChanged(0)],
        delivers: [logged('seasonUndone', moderator, { season: 2 }), 'leaderboard'],
      },
    },
    { name: 'asks, when one has', from: 'playedInSecond', on: ask('undoSeason'), expect: asked },
    {
      name: 'confirmed',
      from: 'playedInSecond',
      on: ask('undoSeason', { askedIn: 2 }),
      expect: { ...undone, sends: [...['game/*', 'game/g', 'member/*'].map(toAll), ratingsChanged(0)] },
    },
    {
      name: 'confirmed twice',
      from: 'winter',
      on: ask('undoSeason', { askedIn: 3 }),
      expect: refused('seasonChanged'),
    },
    { name: 'the first', from: 'server', on: ask('undoSeason'), expect: refused('firstSeason') },
  ],
  worlds,
);

export const seasons: LeagueTable = {
  ...table,
  observe: (world, address) => ({
    ...table.observe(world, address),
    names: Object.fromEntries(
      world.view.seasons.flatMap(({ number, name }) => (name ? [[number, name]] : [])),
    ),
  }),
};

const overwrite = guild({ type: 'importGames', games: [record(1, trio, { season: 2 })], overwrite: true });

export const gamesOfUndoneSeasons = gameTable(
  [
    { from: 'playedInSecond', on: { type: 'seasonUndone', season: 2 }, expect: { season: 1 } },
    { name: 'one from before', from: 'ongoing', on: { type: 'seasonUndone', season: 2 }, expect: {} },
    {
      name: 'what an import overwrote has moved too',
      from: [
        'playedInSecond',
        { to: 'game/g', event: { type: 'cancel', by: admin, confirmed: true } },
        guild({ type: 'beginImport', lastNumber: 1, season: 2 }),
        overwrite,
        ask('undoSeason', { askedIn: 2 }),
      ],
      on: { type: 'undoImport', importNumber: 1 },
      to: 'cancelled',
      expect: {
        season: 1,
        ...Object.fromEntries(
          ['status', 'title', 'startedMs', 'ready', 'numbers', 'nations', 'end', 'ratings'].map((key) => [
            key,
            expect.anything(),
          ]),
        ),
        result: undefined,
        delivers: 'game',
      },
    },
  ],
  worlds,
);

export const membersOfUndoneSeasons: LeagueTable = {
  actor: `member/${orion.id}`,
  observe: ({ view }) => ({ seasons: view.member(orion.id)?.seasons }),
  worlds,
  rows: [
    { from: ['winter', create('FFA')], on: { type: 'seasonUndone', season: 2 }, expect: { seasons: [1] } },
  ],
};
