/** Saves after the finish, when only a moderator changes a game and a player proposes. */
import { kai, moderator, orion, stranger, vega, zoria } from '../cast.ts';
import { drawn, logged, named, notice, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { finish, game, repeat } from './moves.ts';
import { attach, attached, confirm, remove } from './saves.ts';

const accept = (by, proposalId = 1) => game({ type: 'acceptProposal', by, proposalId });
const decline = (by, proposalId = 1) => game({ type: 'declineProposal', by, proposalId });

const PICKS = { Orion: 'rome', Vega: 'korea', Зоря: 'inca' };
const AS_SAVED = { ...PICKS, Orion: 'zulus, by the save' };
const AS_CONFIRMED = { saveSeats: ['Orion', 'Vega'], nations: { ...AS_SAVED, Vega: 'maya, by the save' } };

const proposed = (type, by) => ({
  ...drawn,
  tells: 'proposed',
  proposals: [`${type} by ${by.name}`],
  sends: notice('proposed', { proposal: { type, id: 1, by: named(by) } }),
});
const corrected = (type) => ({
  ...drawn,
  corrections: [`${type} by Moderator: `],
  sends: notice('corrected', { correction: { type } }),
});
const accepted = { ...corrected('proposalAccepted'), proposals: [] };
const declined = { ...drawn, proposals: [], sends: notice('proposalDeclined', { by: named(moderator) }) };

export const proposals = gameTable(
  [
    {
      name: 'by a player',
      from: 'finished',
      on: attach(vega),
      expect: { ...proposed('save', vega), saves: ['save'] },
    },
    {
      name: 'by a moderator',
      from: 'finished',
      on: attach(moderator),
      expect: {
        ...corrected('saveBelieved'),
        ...attached([]),
        saves: ['save'],
        saveSeats: ['Orion', 'open'],
        nations: AS_SAVED,
      },
    },
    { name: 'by an outsider', from: 'finished', on: attach(stranger), expect: refused('noAccess') },
    { name: 'again', from: 'saveProposed', on: attach(zoria), expect: refused('saveAlreadyKept') },
    { name: 'a seventh', from: 'sixProposed', on: attach(vega), expect: refused('tooManyProposals') },

    {
      name: 'by a player',
      from: 'savedInPlay',
      on: confirm(zoria, 1, vega),
      expect: proposed('seat', zoria),
    },
    {
      name: 'by a moderator',
      from: 'savedInPlay',
      on: confirm(moderator, 1, vega),
      expect: { ...corrected('saveBelieved'), ...AS_CONFIRMED },
    },
    {
      name: 'by an outsider',
      from: 'savedInPlay',
      on: confirm(stranger, 1, vega),
      expect: refused('noAccess'),
    },
    {
      name: 'for an outsider',
      from: 'savedInPlay',
      on: confirm(vega, 1, kai),
      expect: refused('notAPlayer'),
    },
    {
      name: 'of a proposed save',
      from: 'saveProposed',
      on: confirm(vega, 1, vega),
      expect: refused('unknownSaveSeat'),
    },
    { name: 'again', from: 'seatProposed', on: confirm(orion, 1, vega), expect: refused('alreadyProposed') },
    {
      name: 'a seventh',
      from: ['savedInPlay', ...repeat(6, (index) => attach(vega, String(index)))],
      on: confirm(vega, 1, vega),
      expect: refused('tooManyProposals'),
    },

    {
      name: 'by its sender: the file goes, and the nations wait',
      from: 'savedInPlay',
      on: remove(vega),
      expect: { ...proposed('removal', vega), saves: [], saveSeats: [] },
    },
    {
      name: 'a proposed one, by its sender',
      from: 'saveProposed',
      on: remove(vega),
      expect: { ...drawn, saves: [], proposals: [] },
    },
    {
      name: 'by a moderator',
      from: 'savedInPlay',
      on: remove(moderator),
      expect: { ...corrected('saveRemoved'), saves: [], saveSeats: [], nations: PICKS },
    },
    { name: "another's", from: 'savedInPlay', on: remove(orion), expect: refused('notYourSave') },
    { name: 'no such save', from: 'finished', on: remove(vega), expect: refused('unknownSave') },

    {
      name: 'a save, with a line in the log',
      from: ['saveProposed', 'logging'],
      on: accept(moderator),
      expect: {
        ...accepted,
        delivers: [logged('proposalAccepted', moderator, { number: 1 }), drawn.delivers],
        saveSeats: ['Orion', 'open'],
        nations: AS_SAVED,
      },
    },
    { name: 'a seat', from: 'seatProposed', on: accept(moderator), expect: { ...accepted, ...AS_CONFIRMED } },
    {
      name: 'a removal',
      from: ['savedInPlay', remove(vega)],
      on: accept(moderator),
      expect: { ...accepted, nations: PICKS },
    },
    {
      name: 'a seat of what is no longer the latest save',
      from: ['seatProposed', attach(moderator, 'later', { turn: 2 })],
      on: accept(moderator),
      expect: refused('proposalOutdated'),
    },
    {
      name: 'a seat for a player who has been replaced',
      from: [
        'seatProposed',
        game({ type: 'substitute', by: moderator, playerId: vega.id, played: kai, reason: 'Left' }),
      ],
      on: accept(moderator),
      expect: refused('proposalOutdated'),
    },
    {
      name: 'a save, which goes, with a line in the log',
      from: ['saveProposed', 'logging'],
      on: decline(moderator),
      expect: {
        ...declined,
        saves: [],
        delivers: [logged('proposalDeclined', moderator, { number: 1 }), drawn.delivers],
      },
    },
    { name: 'a seat', from: 'seatProposed', on: decline(moderator), expect: declined },
    ...[accept, decline].flatMap((settle) => [
      { name: 'by a player', from: 'saveProposed', on: settle(vega), expect: refused('noAccess') },
      {
        name: 'a second time',
        from: ['saveProposed', settle(moderator)],
        on: settle(moderator),
        expect: refused('proposalSettled'),
      },
    ]),
  ],
  {
    savedInPlay: ['picked', attach(vega), finish(orion)],
    saveProposed: ['finished', attach(vega)],
    seatProposed: ['savedInPlay', confirm(zoria, 1, vega)],
    sixProposed: ['finished', ...repeat(6, (index) => attach(vega, String(index)))],
  },
);
