/** Saves, which are believed over picks, before the finish and after it. */
import { kai, moderator, stranger, vega, zoria } from '../cast.ts';
import { drawn, refused, type LeagueRow } from './expectations.ts';
import { gameTable } from './game.ts';
import { game, repeat } from './moves.ts';

const SEATS = [
  { seat: 0, civ: 'CIVILIZATION_ZULU', nickname: 'Orion', steamId: null },
  { seat: 1, civ: 'CIVILIZATION_MAYA', nickname: 'Nobody known', steamId: null },
];
export const attach = (by, id = 'save') =>
  game({ type: 'attachSave', by, save: { id, fileName: 'a.Civ5Save', sizeBytes: 1, turn: 1, seats: SEATS } });
const confirm = (by, seat, { id }) => game({ type: 'confirmSaveSeat', by, seat, playerId: id });
const attached = (droppedIds) => ({ ...drawn, tells: { type: 'saveAttached', gameId: 'g', droppedIds } });

const rowsFrom = (world: string): LeagueRow[] => [
  {
    name: 'even a banned nation is believed',
    from: [world],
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
    from: [world, 'fiveSaves'],
    on: attach(vega),
    expect: { ...attached(['0']), saves: ['1', '2', '3', '4', 'save'] },
  },
  { name: 'by an outsider', from: [world], on: attach(stranger), expect: refused('noAccess') },
  {
    name: 'an open seat',
    from: [world, 'saved'],
    on: confirm(zoria, 1, vega),
    expect: {
      ...drawn,
      saveSeats: ['Orion', 'Vega'],
      nations: { Orion: 'zulus, by the save', Vega: 'maya, by the save', Зоря: 'inca' },
    },
  },
  { name: "another's seat", from: [world, 'saved'], on: confirm(vega, 0, vega), expect: refused('noAccess') },
  {
    name: "another's seat, by a moderator",
    from: [world, 'saved'],
    on: confirm(moderator, 0, vega),
    expect: { ...drawn, saveSeats: ['Vega', 'open'], nations: { Vega: 'zulus, by the save', Зоря: 'inca' } },
  },
  {
    name: 'by an outsider',
    from: [world, 'saved'],
    on: confirm(stranger, 1, vega),
    expect: refused('noAccess'),
  },
  {
    name: 'for an outsider',
    from: [world, 'saved'],
    on: confirm(vega, 1, kai),
    expect: refused('notAPlayer'),
  },
  {
    name: 'no such seat',
    from: [world, 'saved'],
    on: confirm(vega, 2, vega),
    expect: refused('unknownSaveSeat'),
  },
];

export const saves = gameTable(['picked', 'finished'].flatMap(rowsFrom), {
  saved: attach(vega),
  fiveSaves: repeat(5, (index) => attach(vega, String(index))),
});
