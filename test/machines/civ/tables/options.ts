/** Turning the options for public servers on and off. */
import { NATION_IDS } from '../../../../machines/civ/rules/nations.ts';
import { moderator } from '../cast.ts';
import { drawn, refused } from './expectations.ts';
import { guildTable } from './guild.ts';
import { ATLANTIS, setOptions, standingBan } from './moves.ts';

const followed = { ...drawn, sends: { to: 'game/g', type: 'optionsChanged' } };

export const options = guildTable(
  [
    { from: 'newServer', on: setOptions({ votes: true }), expect: refused('notSetUp') },
    { from: 'server', on: setOptions({ votes: true }, moderator), expect: refused('noAccess') },
    {
      name: 'the others stay, and open gatherings follow',
      from: ['alone', setOptions({ redrafts: true })],
      on: setOptions({ votes: true }),
      expect: { ...followed, votes: true },
    },
    ...[1, 180].map((readyMinutes) => ({
      name: `ready for ${readyMinutes} minutes`,
      from: 'server',
      on: setOptions({ readyMinutes }),
      expect: { readyMinutes },
    })),
    ...[0, 1.5, 181].map((readyMinutes) => ({
      name: `ready for ${readyMinutes} minutes`,
      from: 'server',
      on: setOptions({ readyMinutes }),
      expect: refused('badReadyTime'),
    })),

    { from: 'newServer', on: standingBan('rome'), expect: refused('notSetUp') },
    { from: 'server', on: standingBan('rome', moderator), expect: refused('noAccess') },
    { name: 'no such nation', from: 'server', on: standingBan(ATLANTIS), expect: refused('unknownNation') },
    { from: 'alone', on: standingBan('rome'), expect: { ...followed, standingBans: ['rome'] } },
    {
      name: 'again, which lifts it',
      from: ['alone', standingBan('rome'), standingBan('inca')],
      on: standingBan('rome'),
      expect: { ...followed, standingBans: ['inca'] },
    },
    {
      name: 'a tenth',
      from: 'nineBans',
      on: standingBan(NATION_IDS[0]!),
      expect: { standingBans: NATION_IDS.slice(0, 10) },
    },
    {
      name: 'an eleventh',
      from: ['nineBans', standingBan(NATION_IDS[0]!)],
      on: standingBan(NATION_IDS[10]!),
      expect: refused('tooManyStandingBans'),
    },
  ],
  { nineBans: ['server', ...NATION_IDS.slice(1, 10).map((nation) => standingBan(nation))] },
);
