/** Saves, which are believed over picks, while the game is in play. */
import { kai, moderator, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, refused, type LeagueRow } from './expectations.ts';
import { gameTable } from './game.ts';
import { game, pick, repeat } from './moves.ts';

const SEATS = [
  { seat: 0, civ: 'CIVILIZATION_ZULU', nickname: 'Orion', steamId: null },
  { seat: 1, civ: 'CIVILIZATION_MAYA', nickname: 'Nobody known', steamId: null },
];
export const attach = (by, id = 'save', changes = {}) =>
  game({
    type: 'attachSave',
    by,
    save: { id, fileName: 'a.Civ5Save', sizeBytes: 1, turn: 1, seats: SEATS, ...changes },
  });
export const confirm = (by, seat, { id }) => game({ type: 'confirmSaveSeat', by, seat, playerId: id });
export const remove = (by, saveId = 'save') => game({ type: 'removeSave', by, saveId });
const orionAs = (civ) => [{ ...SEATS[0], civ: `CIVILIZATION_${civ}` }];
const PICKS = { Orion: 'rome', Vega: 'korea', Зоря: 'inca' };
export const attached = (droppedIds) => ({
  ...drawn,
  tells: { type: 'saveAttached', gameId: 'g', droppedIds },
});

const rows: LeagueRow[] = [
  {
    name: 'even a banned nation is believed',
    from: 'picked',
    on: attach(vega),
    expect: {
      ...attached([]),
      saves: ['save'],
      saveSeats: ['Orion', 'open'],
      nations: { Orion: 'zulus, by the save', Vega: 'korea', Зоря: 'inca' },
    },
  },
  {
    name: 'a sixth drops the oldest',
    from: ['picked', 'fiveSaves'],
    on: attach(vega),
    expect: { ...attached(['0']), saves: ['1', '2', '3', '4', 'save'] },
  },
  { name: 'by an outsider', from: 'picked', on: attach(stranger), expect: refused('noAccess') },
  {
    name: 'an open seat',
    from: ['picked', 'saved'],
    on: confirm(zoria, 1, vega),
    expect: {
      ...drawn,
      saveSeats: ['Orion', 'Vega'],
      nations: { Orion: 'zulus, by the save', Vega: 'maya, by the save', Зоря: 'inca' },
    },
  },
  {
    name: "another's seat",
    from: ['picked', 'saved'],
    on: confirm(vega, 0, vega),
    expect: refused('noAccess'),
  },
  {
    name: "another's seat, by a moderator",
    from: ['picked', 'saved'],
    on: confirm(moderator, 0, vega),
    expect: { ...drawn, saveSeats: ['Vega', 'open'], nations: { Vega: 'zulus, by the save', Зоря: 'inca' } },
  },
  {
    name: 'by an outsider',
    from: ['picked', 'saved'],
    on: confirm(stranger, 1, vega),
    expect: refused('noAccess'),
  },
  {
    name: 'for an outsider',
    from: ['picked', 'saved'],
    on: confirm(vega, 1, kai),
    expect: refused('notAPlayer'),
  },
  {
    name: 'no such seat',
    from: ['picked', 'saved'],
    on: confirm(vega, 2, vega),
    expect: refused('unknownSaveSeat'),
  },

  {
    name: 'one of an earlier turn is kept, and not read',
    from: ['picked', attach(vega, 'late', { turn: 90 })],
    on: attach(vega, 'early', { turn: 10, seats: orionAs('SPAIN') }),
    expect: { ...attached([]), saves: ['late', 'early'] },
  },
  {
    name: 'a sixth drops the lowest turn',
    from: [
      'picked',
      attach(vega, 'late', { turn: 90 }),
      ...repeat(4, (index) => attach(vega, String(index))),
    ],
    on: attach(vega),
    expect: { ...attached(['0']), saves: ['late', '1', '2', '3', 'save'] },
  },

  ...[vega, moderator].map((by) => ({
    name: `by ${by.name}, and the pick comes back`,
    from: ['picked', 'saved'],
    on: remove(by),
    expect: { ...drawn, saves: [], saveSeats: [], nations: PICKS },
  })),
  {
    name: 'so does a pick that it had displaced',
    from: ['picked', attach(vega, 'save', { seats: orionAs('KOREA') })],
    on: remove(vega),
    expect: { ...drawn, saves: [], saveSeats: [], nations: PICKS },
  },
  {
    name: 'but not one that another has taken since',
    from: ['picked', 'saved', pick(vega, vega, 'rome')],
    on: remove(vega),
    expect: { ...drawn, saves: [], saveSeats: [], nations: { Vega: 'rome', Зоря: 'inca' } },
  },
  {
    name: 'a pick made since stays',
    from: ['picked', 'saved', pick(orion, orion, 'siam')],
    on: remove(vega),
    expect: { ...drawn, saves: [], saveSeats: [] },
  },
  {
    name: 'the save before it is believed again',
    from: ['picked', 'saved', attach(zoria, 'false', { turn: 9999, seats: orionAs('SPAIN') })],
    on: remove(moderator, 'false'),
    expect: {
      ...drawn,
      saves: ['save'],
      saveSeats: ['Orion', 'open'],
      nations: { ...PICKS, Orion: 'zulus, by the save' },
    },
  },
  {
    name: 'a later save keeps its picks',
    from: ['picked', 'saved', attach(zoria, 'later', { turn: 2 })],
    on: remove(vega),
    expect: { ...drawn, saves: ['later'] },
  },
  {
    name: 'from a cancelled game',
    from: ['picked', 'saved', game({ type: 'cancel', by: orion, confirmed: true })],
    on: remove(vega),
    expect: { ...drawn, saves: [], saveSeats: [], nations: PICKS },
  },
  {
    name: "another's, though one has attached it again",
    from: ['picked', 'saved', attach(orion)],
    on: remove(orion),
    expect: refused('notYourSave'),
  },
  { name: 'no such save', from: 'picked', on: remove(moderator), expect: refused('unknownSave') },
];

export const saves = gameTable(rows, {
  saved: attach(vega),
  fiveSaves: repeat(5, (index) => attach(vega, String(index))),
});
