import { describe, expect, it } from 'vitest';
import { describeImport } from '../../../../src/games/civ/sheets/import.ts';
import { admin, SETTINGS, trio } from '../../../machines/civ/cast.ts';
import { emptyLeague, exportOf, file, fixture, importInto, roundTrip, SAMPLE } from './sheet.ts';

const WIDE = fixture('one-row-a-game.csv');
const PLACES = fixture('places.csv');
const RATINGS = { Lyra: 1046, Orion: 1019, Vega: 967, Зоря: 967 };

/** The samples' two games, a row for each seat: its date, player, place and winner. */
const SEATS = [
  ...['Orion', 'Vega', 'Зоря'].map((name, index) => ({
    date: '14.03.2026',
    name,
    place: index + 1,
    winner: 'Orion',
  })),
  ...['Lyra', 'Orion', 'Vega', 'Зоря'].map((name, index) => ({
    date: '21.03.2026',
    name,
    place: index + 1,
    winner: 'Lyra',
  })),
];
const bySeat = (header, row, seats = SEATS) => [header, ...seats.map(row)].join('\n');
const marked = (header, yes, no) =>
  bySeat(`Date,Player,${header}`, (s) => `${s.date},${s.name},${s.place === 1 ? yes : no}`);

async function imported(content, options?) {
  const league = await emptyLeague();
  const checked = await importInto(league, content, options);
  const ratings = () =>
    league.read((view) =>
      Object.fromEntries(view.standings('all').map(({ name, rating }) => [name, rating])),
    );
  const games = () => league.read((view) => view.games({}, { offset: 0, limit: 99 }).games.toReversed());
  return { league, checked, ratings, games };
}

describe('the same two games give the same ratings', () => {
  it.each([
    ['a row for each game', WIDE],
    ['places', PLACES],
    ['a mark', marked('Winner', 'x', '')],
    ['a result', marked('Result', 'Win', 'Loss')],
    ['a result in Ukrainian', marked('Результат', 'перемога', 'поразка')],
    ['a result of 1 or 0', marked('Result', 1, 0)],
    [
      'a result that is a place',
      bySeat('Date,Player,Result', (s) => `${s.date},${s.name},${['1st', '2nd', '3rd', '4th'][s.place - 1]}`),
    ],
    ['a rank', bySeat('Date,Player,Rank', (s) => `${s.date},${s.name},${s.place}`)],
    [
      "the winner's name in every row",
      bySeat('Date,Player,Winner', (s) => `${s.date},${s.name},${s.winner.toUpperCase()}`),
    ],
    [
      'merged dates',
      bySeat('Date,Player,Winner', (s) =>
        s.place === 1 ? `${s.date},${s.name},${s.winner}` : `,${s.name},`,
      ),
    ],
    [
      'rows sorted by player',
      bySeat(
        'Date,Player,Place',
        (s) => `${s.date},${s.name},${s.place}`,
        SEATS.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      ),
    ],
    [
      'rows that are counted',
      bySeat('#,Date,Player,Place', (s, index) => `${index + 1},${s.date},${s.name},${s.place}`),
    ],
    [
      'one day, and places that begin again',
      bySeat('Date,Player,Place', (s) => `14.03.2026,${s.name},${s.place}`),
    ],
    [
      'one day, and a gap between games',
      marked('Won', 1, 0).replace('\n21', '\n\n21').replaceAll('21.', '14.'),
    ],
    [
      'one day, and a time beside it',
      bySeat(
        'Date,Time,Player,Place',
        (s) => `14.03.2026,${s.date.slice(0, 2)}:00,${s.name},${s.place}`,
        SEATS.toReversed(),
      ),
    ],
    [
      'a total and a note',
      `${bySeat('Player,Date,Place', (s) => `${s.name},${s.date},${s.place}`)}\nTotal,,16\nKept by Vega`,
    ],
    [
      'a column for each place',
      'Date,1st,2nd,3rd,4th\n21.03.2026,Lyra,Orion,Vega,Зоря\n14.03.2026,Orion,Vega,Зоря,-',
    ],
    [
      'a winner and other places',
      'Дата;Переможець;2 місце;3 місце;4 місце\n14.03.2026;Orion;Vega;Зоря\n21.03.2026;Lyra;Orion;Vega;Зоря',
    ],
    [
      'players in one cell',
      'Date;Players;Winner\n14.03.2026;Orion, Vega, Зоря;Orion\n21.03.2026;Orion, Vega, Зоря, Lyra;Lyra',
    ],
    [
      'losers in one cell',
      'Date;Winner;Losers\n14.03.2026;Orion;Vega, Зоря\n21.03.2026;Lyra;Orion, Vega, Зоря',
    ],
    ['short headings', WIDE.replaceAll('Player ', 'P').replaceAll(/Civ (\d)/g, 'P$1 civ')],
    ['repeated headings', WIDE.replaceAll(/ \d,/g, ',')],
  ])('with %s', async (_, content) => expect(await (await imported(content)).ratings()).toEqual(RATINGS));

  it('with ids from a second sheet', async () => {
    const { league } = await imported(WIDE, { players: file(fixture('players.csv')) });
    expect(await league.read((view) => view.standings(1)[0])).toMatchObject({
      id: '100000000000000004',
      rating: 1046,
    });
  });
});

describe('what a sheet leaves out', () => {
  it('is reported', async () => {
    const { checked } = await imported(marked('Won', 1, 0));
    expect(describeImport(checked, false)).toEqual([
      'Imported 2 games.',
      'The sheet has 4 players. The current season is 1, and the next game №3.',
      'Assumed:',
      '- 2 games have no mode: a Duel for two players, else FFA.',
      '- 2 games have one date, taken for both the start and the finish.',
      '- Times that name no zone are in UTC.',
      '- The type of 2 games is unknown.',
      '- The nation in 7 seats is unknown, and left out of nation statistics.',
      '- The victory in 2 games is unknown, and left out of victory statistics.',
      '- The turns of 2 games are unknown, and left out of statistics of length.',
      '- 4 names have no id, and each is a player of that name, whom a moderator can merge later: "Orion", "Vega", "Зоря", "Lyra".',
      '- 2 games have no number, and are numbered by date, then by row, from №1.',
    ]);
    expect((await imported(SAMPLE)).checked.assumptions).toEqual([]);
  });

  it('is reported in Ukrainian too', async () => {
    const { checked } = await imported(WIDE, { language: 'uk' });
    expect(describeImport(checked, true)[0]).toBe('Буде імпортовано 2 гри.');
    await expect(roundTrip(WIDE.replace(',Lyra,Time', ',Lira,Time'), { language: 'uk' })).rejects.toThrow(
      'league.csv, рядок 3: переможця "Lira" немає серед гравців цієї гри.',
    );
  });

  it('is left out of the statistics that need it', async () => {
    const { league, games } = await imported(`${WIDE}3,28.03.2026,Lyra,,Vega,,,,,,Lyra,,\n`);
    const [, second, third] = await games();
    expect(second).toMatchObject({ mode: 'FFA', type: null, result: { victory: 'time', turns: null } });
    expect(third).toMatchObject({
      mode: 'Duel',
      startedMs: Date.UTC(2026, 2, 28),
      endedMs: Date.UTC(2026, 2, 28),
    });
    expect(await league.read((view) => view.leagueStats(1))).toMatchObject({
      games: 3,
      averageTurns: 188,
      averageDurationMs: null,
      victories: { science: 1, time: 1, domination: 0 },
    });
    const lyra = await league.read((view) => view.playerStats(third.seats[0].id, 1));
    expect(lyra).toMatchObject({
      wins: 2,
      victories: [{ victory: 'time', wins: 1, share: 1 }],
      nations: [{ nation: 'arabia', games: 1 }],
    });
    const progress = Object.fromEntries(lyra.achievements.map((each) => [each.achievement, each.progress]));
    expect(progress).toMatchObject({ blitz: 0, allRounder: 0, firstWin: 1 });
  });
});

describe('a row for each game', () => {
  it('may be a duel of a winner and a loser', async () => {
    const { games } = await imported('Date,Winner,Winner civ,Loser,Civ\n14.03.2026,Vega,Korea,Orion,Rome');
    const [{ mode, seats, result }] = await games();
    expect([mode, seats.map(({ name, nation }) => `${name} ${nation}`)]).toEqual([
      'Duel',
      ['Vega korea', 'Orion rome'],
    ]);
    expect(result.winnerIds).toEqual([seats[0].id]);
  });

  it('may be of teams', async () => {
    const { games } = await imported('Date;Mode;Type;Players;Winners\n14.03.2026;Teams;LEK;A, B, C, D;B & D');
    const [{ seats, result, type }] = await games();
    expect([type, result.winnerIds]).toEqual(['LEK', [seats[1].id, seats[3].id]]);
  });
});

it('a player called X wins by name, and not by a mark', async () => {
  const { ratings } = await imported('Date,Player,Winner\n14.03.2026,Vega,X\n14.03.2026,X,\n14.03.2026,Kai,');
  expect(await ratings()).toEqual({ X: 1039, Vega: 980, Kai: 980 });
});

it('places are kept until a moderator names another winner', async () => {
  const { league, games } = await imported(PLACES);
  const [{ id, seats }] = await games();
  expect(seats.map(({ place }) => place)).toEqual([1, 2, 3]);
  const amend = (amendment) =>
    league.sandbox.world.submit(
      { to: `game/${id}`, event: { type: 'amend', by: admin, amendment, reason: 'Slip' } },
      { cause: 'test' },
    );
  await amend({ turns: 90 });
  expect((await games())[0].seats.map(({ place }) => place)).toEqual([1, 2, 3]);
  await amend({ winnerId: seats[1].id });
  expect((await games())[0].seats.map(({ place }) => place)).toEqual([undefined, undefined, undefined]);
});

describe('games without numbers', () => {
  const duels = (...rows) => ['Date,Winner,Loser', ...rows].join('\n');
  const winners = async (games) => (await games()).map(({ number, seats }) => `${number} ${seats[0].name}`);

  it("go by date, then by row, after the league's own", async () => {
    const { league, games } = await imported(WIDE);
    await importInto(league, duels('02.04.2026,C,A', '01.04.2026,B,A', '01.04.2026,A,C'));
    expect((await winners(games)).slice(2)).toEqual(['3 B', '4 A', '5 C']);
  });

  it('are found again, so that a sheet which has grown adds only what is new', async () => {
    const { league, games } = await imported(duels('01.04.2026,A,B'));
    const again = await importInto(league, duels('01.04.2026,B,A', '01.04.2026,A,B', '01.04.2026,A,B'));
    expect(again).toMatchObject({ added: 2, unchanged: 1 });
    expect(await winners(games)).toEqual(['1 A', '2 B', '3 A']);
  });

  it('replace a game of the same day and players only when asked', async () => {
    const { league, games } = await imported(duels('01.04.2026,A,B'));
    await expect(importInto(league, duels('01.04.2026,B,A'))).rejects.toThrow(
      /line 2: the server has game 1 with the same date/,
    );
    await importInto(league, duels('01.04.2026,B,A'), { overwrite: true });
    expect(await winners(games)).toEqual(['1 B']);
  });
});

describe('seasons by name', () => {
  const sheet = (...rows) => ['Season,Date,Winner,Loser', ...rows.map((row) => `${row},A,B`)].join('\n');
  const names = (league) => league.read((view) => view.seasons.map(({ name }) => name));

  it('are numbered in order of their first game, and known to the next sheet', async () => {
    const { league, games } = await imported(
      sheet('Autumn,01.10.2025', '2025,01.03.2025', 'autumn,01.11.2025'),
    );
    await importInto(league, sheet('Winter,01.01.2026', 'AUTUMN,02.11.2025'));
    expect(await names(league)).toEqual(['2025', 'Autumn', 'Winter']);
    expect((await games()).map(({ season }) => season)).toEqual([1, 2, 2, 2, 3]);
  });

  it('are numbers where they say so', async () => {
    const { games } = await imported(sheet('Season 2,01.03.2025', 'S3,01.04.2025', '4 сезон,01.05.2025'));
    expect((await games()).map(({ season }) => season)).toEqual([2, 3, 4]);
  });

  it('never end a season that is being played', async () => {
    const league = await emptyLeague();
    await league.guild({ type: 'setup', by: admin, settings: SETTINGS });
    await league.play(trio);
    await expect(importInto(league, sheet('Autumn,01.10.2025'))).rejects.toThrow(
      /line 2: season "Autumn" began before/,
    );
  });
});

describe('a name with no id', () => {
  it('takes the id that it has in other rows', async () => {
    expect(await roundTrip(SAMPLE.replace('100000000000000002', ''))).toBe(await roundTrip(SAMPLE));
  });

  it('is not taken for the member of that name, and an export keeps the two apart', async () => {
    const { league } = await imported(SAMPLE);
    const { warnings } = await importInto(league, 'Date,1st,2nd,3rd\n01.04.2026,vega,Rigel,Deneb');
    expect(warnings).toContainEqual(
      expect.stringContaining('"vega" has no player_id, and so is not the member'),
    );
    expect(await (await imported(await exportOf(league))).ratings()).toMatchObject({ vega: 1039, Vega: 980 });
  });
});

it.each([
  [
    'line 7: game 3000 is far from the other numbers (the nearest is 2)',
    SAMPLE.replaceAll('\n3,', '\n3000,'),
  ],
  [
    'line 7: season 11 is far from the other seasons (the nearest is 1)',
    SAMPLE.replaceAll('\n3,1', '\n3,11'),
  ],
  [
    'line 2: the year 2016 is far from the other dates (the nearest is in 2026)',
    SAMPLE.replaceAll('2026-03-14', '2016-03-14'),
  ],
])('a warning says "%s"', async (warning, content) => {
  expect((await imported(content)).checked.warnings).toEqual([expect.stringContaining(warning)]);
});

it.each<[RegExp, string]>([
  [/line 2: the rows from here on may be one game or several/, marked('Won', 1, 0).replaceAll('21.', '14.')],
  [
    /line 3: "Vega" has place 2, which does not agree/,
    'Date,Player,Place,Winner\n14.03.2026,Orion,,Vega\n14.03.2026,Vega,2,',
  ],
  [/line 2: game 1 has 2 winners/, PLACES.replace('Korea,2', 'Korea,1')],
  [/line 3: place is "second"/, PLACES.replace('Korea,2', 'Korea,second')],
  [/line 3: game 1 is also on line 2/, WIDE.replace('\n2,', '\n1,')],
  [/line 3: the row has no game number/, WIDE.replace('\n2,', '\n,')],
  [/line 2: the row names no player/, WIDE.replace('Vega', '')],
  [/line 2: "#REF!" is what a spreadsheet shows for an error/, WIDE.replace('Vega', '#REF!')],
  [/line 2: the winner "1" is not a player/, WIDE.replace('Orion,Science', '1,Science')],
  [
    /line 2: season "Spring 2026" is a name, and others are numbers/,
    PLACES.replaceAll('Spring 2026,2', '2,2'),
  ],
  [
    /line 3: "Orion" has no player_id here, and several elsewhere/,
    SAMPLE.replace('100000000000000002,Vega', ',Orion').replace('Kai', 'Orion'),
  ],
  [
    /line 2: the winner "Orion" could be either of two/,
    SAMPLE.replace('Vega', 'Orion').replace('yes', 'Orion'),
  ],
])('what could be read in two ways, or in none, is refused: %s', async (message, content) => {
  await expect(roundTrip(content)).rejects.toThrow(message);
});

it('a row of totals that adds up the numbers is skipped, and an empty column of seasons is none', async () => {
  const places = fixture('places.csv');
  expect(await roundTrip(`${places}Total,11,,,,16\n`)).toBe(await roundTrip(places));
  const { games, warnings } = await importInto(await emptyLeague(), places.replaceAll('Spring 2026', ''));
  expect(games.map(({ season }) => season)).toEqual([1, 1]);
  expect(warnings).toEqual([expect.stringContaining('all games go into the current season')]);
});

it('names that differ only in punctuation are two players, with a warning', async () => {
  const { players, warnings } = await importInto(
    await emptyLeague(),
    fixture('places.csv').replace('Orion', 'Orion.'),
  );
  expect([players, warnings]).toEqual([
    5,
    [expect.stringContaining('"Orion." and "Orion" are taken for two')],
  ]);
});
