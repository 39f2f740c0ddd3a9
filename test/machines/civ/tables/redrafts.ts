/** Redrafts, and standing bans. */
import { expect } from 'vitest';
import { NATION_IDS } from '../../../../machines/civ/rules/nations.ts';
import { moderator, orion, trio, vega, zoria } from '../cast.ts';
import { drawn, named, notice, presses, refused } from './expectations.ts';
import { gameTable } from './game.ts';
import { game, pick, setOptions, standingBan, start, toggleBan } from './moves.ts';
import { started } from './start.ts';

const redraft = (by) => game({ type: 'requestRedraft', by });
const pickFirst = ({ view }) =>
  pick(orion, orion, view.game('g').seats.find(({ id }) => id === orion.id).options[0]);

const TEN = NATION_IDS.slice(0, 10);
const allowed = expect.not.stringMatching(`^(${TEN.join('|')})$`);
const dealtWithoutTen = {
  standingBans: TEN,
  options: Object.fromEntries(trio.map(({ name }) => [name, [allowed, allowed, allowed]])),
};

export const redrafts = gameTable(
  [
    { name: 'the option is off', from: 'drafted', on: redraft(orion), expect: refused('optionOff') },
    { name: 'by a moderator', from: 'allowed', on: redraft(moderator), expect: refused('notSeated') },
    { from: ['ongoing', setOptions({ redrafts: true })], on: redraft(orion), expect: refused('noDraft') },
    {
      from: ['allowed', redraft(orion)],
      on: redraft(vega),
      expect: {
        ...drawn,
        wantRedraft: ['Orion', 'Vega'],
        sends: notice('redraftRequested', { by: named(vega) }),
      },
    },
    {
      name: 'nobody counts twice',
      from: ['allowed', redraft(orion), redraft(vega)],
      on: redraft(vega),
      expect: {},
    },
    {
      name: 'the last to ask, after new standing bans',
      from: ['allowed', pickFirst, 'tenBans', redraft(orion), redraft(vega)],
      on: redraft(zoria),
      seed: 7,
      expect: {
        ...drawn,
        ...dealtWithoutTen,
        wantRedraft: [],
        nations: {},
        tells: 'redrafted',
        sends: notice('redrafted'),
      },
    },

    ...presses([
      {
        name: 'a standing ban',
        from: ['trio', standingBan('rome')],
        on: toggleBan(vega, 'rome'),
        expect: refused('standingBan'),
      },
      {
        name: 'one’s own ban is lifted, though it has become a standing one',
        from: ['trio', toggleBan(vega, 'rome'), standingBan('rome')],
        on: toggleBan(vega, 'rome'),
        expect: { ...drawn, bans: {} },
      },
    ]),
    {
      name: 'standing bans are not dealt',
      from: ['ready', 'tenBans'],
      on: start(orion, true),
      to: 'playing',
      expect: { ...started(trio, 'FFA'), ...dealtWithoutTen },
    },
    {
      name: 'a standing ban',
      from: ['ready', standingBan('rome'), start(orion)],
      on: pick(vega, vega, 'rome'),
      expect: refused('nationBanned'),
    },
  ],
  { allowed: ['drafted', setOptions({ redrafts: true })], tenBans: TEN.map((nation) => standingBan(nation)) },
);
