/** Nations and swaps in a game in play. */
import { seatOf } from '../../../../machines/civ/game/queries.ts';
import { civ } from '../../../../machines/civ/index.ts';
import { Checkpoint } from '../../../support/checkpoint.ts';
import { build } from '../../../support/rows.ts';
import { HOUR_MS, kai, moderator, orion, stranger, trio, vega, zoria } from '../cast.ts';
import { drawn, named, notice, refused } from './expectations.ts';
import { gameTable, observeGame } from './game.ts';
import { ATLANTIS, game, pick, repeat, worlds } from './moves.ts';

const swap = (by, { id }) => game({ type: 'requestSwap', by, playerId: id });
const turn = (by, page) => game({ type: 'turnPicker', by, page });
const pickOption =
  (by, { id }) =>
  ({ view }) =>
    pick(by, by, seatOf(view.game('g'), id)!.options[0]!);

// The dice decide the deal. The rules say what becomes of it.
const { numbers, options } = observeGame(build(new Checkpoint(civ), 'drafted', worlds).look(), 'game/g');
const traded = (dealt) => ({ ...dealt, Orion: dealt.Vega, Vega: dealt.Orion });

export const picks = gameTable(
  [
    { from: 'ongoing', on: pick(vega, vega, 'korea'), expect: { ...drawn, nations: { Vega: 'korea' } } },
    {
      name: "one's own, changed",
      from: 'vegaPicked',
      on: pick(vega, vega, 'inca'),
      expect: { ...drawn, nations: { Vega: 'inca' } },
    },
    { name: "one's own, again", from: 'vegaPicked', on: pick(vega, vega, 'korea'), expect: drawn },
    {
      name: "another's, filled",
      from: 'ongoing',
      on: pick(orion, vega, 'inca'),
      expect: { ...drawn, nations: { Vega: 'inca' } },
    },
    {
      name: "another's, from a list where that may be a slip",
      from: 'ongoing',
      on: { ...pick(orion, vega, 'inca').event, mayBeSlip: true },
      expect: { tells: 'confirmationNeeded' },
    },
    {
      name: "one's own, from that list",
      from: 'ongoing',
      on: { ...pick(vega, vega, 'inca').event, mayBeSlip: true },
      expect: { ...drawn, nations: { Vega: 'inca' } },
    },
    {
      name: "another's, changed",
      from: 'vegaPicked',
      on: pick(orion, vega, 'inca'),
      expect: refused('noAccess'),
    },
    {
      name: 'changed by a moderator',
      from: 'vegaPicked',
      on: pick(moderator, vega, 'inca'),
      expect: { ...drawn, nations: { Vega: 'inca' } },
    },
    {
      name: 'by an outsider',
      from: 'ongoing',
      on: pick(stranger, vega, 'inca'),
      expect: refused('noAccess'),
    },
    { name: 'for an outsider', from: 'ongoing', on: pick(vega, kai, 'inca'), expect: refused('notAPlayer') },
    {
      name: 'no such nation',
      from: 'ongoing',
      on: pick(vega, vega, ATLANTIS),
      expect: refused('unknownNation'),
    },
    {
      name: 'a banned nation',
      from: 'ongoing',
      on: pick(vega, vega, 'zulus'),
      expect: refused('nationBanned'),
    },
    {
      name: 'a taken nation',
      from: 'vegaPicked',
      on: pick(orion, orion, 'korea'),
      expect: refused('nationTaken'),
    },
    {
      name: "one of one's three",
      from: 'drafted',
      on: pickOption(vega, vega),
      expect: { ...drawn, nations: { Vega: options.Vega[0] } },
    },
    {
      name: "one of another's three",
      from: 'drafted',
      on: pickOption(vega, orion),
      expect: refused('nationNotOffered'),
    },

    { from: 'ongoing', on: turn(vega, 2), expect: { ...drawn, pickerPage: 2 } },
    { name: 'past the last page', from: 'ongoing', on: turn(vega, 4), expect: { ...drawn, pickerPage: 3 } },
    { name: 'by an outsider', from: 'ongoing', on: turn(stranger, 2), expect: refused('noAccess') },

    {
      name: 'asks',
      from: 'drafted',
      on: swap(orion, vega),
      expect: {
        ...drawn,
        swapRequests: { Orion: 'Vega' },
        swapPingsUsed: { Orion: 1 },
        sends: notice('swapRequested', { by: named(orion), other: named(vega) }),
      },
    },
    {
      name: 'withdraws',
      from: ['drafted', swap(orion, vega)],
      on: swap(orion, vega),
      expect: { ...drawn, swapRequests: {} },
    },
    {
      name: 'the sixth request of a day stands, and pings nobody',
      from: 'fiveWithdrawn',
      on: swap(orion, vega),
      expect: { ...drawn, swapRequests: { Orion: 'Vega' } },
    },
    {
      name: 'a day later it does again',
      from: ['fiveWithdrawn', ...repeat(2, () => swap(orion, vega))],
      afterMs: 24 * HOUR_MS,
      on: swap(orion, vega),
      expect: { ...drawn, swapRequests: { Orion: 'Vega' }, sends: notice('swapRequested') },
    },
    {
      name: 'both have asked, so they trade numbers and options, and pick again',
      from: ['drafted', ...trio.map((by) => pickOption(by, by)), swap(orion, vega), swap(zoria, vega)],
      on: swap(vega, orion),
      expect: {
        ...drawn,
        numbers: traded(numbers),
        options: traded(options),
        nations: { Зоря: options.Зоря[0] },
        swapRequests: {},
        sends: notice('swapped', { by: named(vega), other: named(orion) }),
      },
    },
    { name: 'by an outsider', from: 'drafted', on: swap(stranger, vega), expect: refused('noAccess') },
    {
      name: 'by a moderator without a seat',
      from: 'drafted',
      on: swap(moderator, vega),
      expect: refused('notSeated'),
    },
    { name: 'with an outsider', from: 'drafted', on: swap(orion, kai), expect: refused('notAPlayer') },
    { name: 'with oneself', from: 'drafted', on: swap(orion, orion), expect: refused('swapWithSelf') },
    { from: 'ongoingDuel', on: swap(orion, vega), expect: refused('swapOnlyInFfa') },
  ],
  {
    vegaPicked: ['ongoing', pick(vega, vega, 'korea')],
    fiveWithdrawn: ['drafted', ...repeat(10, () => swap(orion, vega))],
  },
);
