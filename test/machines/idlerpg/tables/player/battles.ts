/** With no items both sides roll 0, and a tie goes to the challenger. Against 100,000 he all but surely loses. */
import { MAP } from '../../../../../machines/idlerpg/protocol.ts';
import { gearOf } from '../../realm.ts';
import { between } from '../expectations.ts';
import { ANN, ann, bob, bring, ring, wearing } from '../moves.ts';
import { clockMoves, type Rows } from './sheet.ts';
import { bobWith } from './worlds.ts';

const MIGHTY = { gear: gearOf(10_000) };
const collided = { type: 'collided', with: ann.id } as const;
/** The battle of a new level is fought at once, and from level 25 always. */
const justLevelled = (others: object) => bring({ Bob: { level: 25, wait: 1000 }, ...others });
const veteran = justLevelled({ Ann: {} });

const battle = (occasion: string, opponent: unknown, seconds: number) => ({
  ...clockMoves(seconds < 0 ? 'battleWon' : 'battleLost', seconds),
  announces: [{ type: 'battle', occasion, who: bob, opponent, won: seconds < 0, seconds }],
});

const war = { to: MAP, event: { type: 'war' } } as const;
const inNorthEast = { at: { x: 400, y: 100 } };
const Ann = { ...MIGHTY, at: { x: 100, y: 100 } };
const Eve = { ...MIGHTY, at: { x: 400, y: 400 } };

export const battleRows: Rows = [
  {
    name: 'a win takes off at least 7%',
    from: 'idling',
    on: collided,
    expect: battle('collision', ann, -70),
  },
  {
    name: 'a win takes off level / 4 per cent',
    from: bobWith({}, { Ann: { level: 43 } }),
    on: collided,
    expect: battle('collision', ann, -100),
  },
  {
    name: 'a loss adds level / 7 per cent',
    from: bobWith({}, { Ann: { level: 63, ...MIGHTY } }),
    on: collided,
    expect: battle('collision', ann, 90),
  },
  {
    name: 'a win may bring a critical strike',
    from: 'idling',
    on: collided,
    seed: 16,
    expect: {
      clockGrowsBy: -70,
      announces: ['battle', { type: 'criticalStrike', by: bob, who: ann, seconds: between(50, 240) }],
      sends: { to: ANN, type: 'struck', by: bob, percent: between(5, 24) },
    },
  },
  {
    from: 'idling',
    on: { type: 'struck', by: ann, percent: 12 },
    expect: {
      ...clockMoves('criticalStrike', 120, { other: 'Ann' }),
      announces: { type: 'criticalStrike', by: ann, who: bob, seconds: 120 },
    },
  },

  { name: 'another player', from: veteran, on: 'seekBattle', seed: 3, expect: battle('levelUp', ann, -70) },
  { from: bobWith({ level: 45 }), on: 'hourlyBattle', seed: 3, expect: battle('hourly', ann, -70) },
  { name: 'the bot', from: veteran, on: 'seekBattle', seed: 1, expect: battle('levelUp', 'bot', -200) },
  {
    name: 'the bot, with the best sum in the realm',
    from: justLevelled({ Ann }),
    on: 'seekBattle',
    seed: 1,
    expect: battle('levelUp', 'bot', 100),
  },
  { name: 'alone', from: justLevelled({}), on: 'seekBattle', expect: {} },

  {
    name: 'neither neighbour is stronger',
    from: bobWith(inNorthEast, {}),
    on: war,
    expect: { ...clockMoves('warWon', -500), announces: 'war' },
  },
  { name: 'one is', from: bobWith(inNorthEast, { Ann }), on: war, expect: { announces: 'war' } },
  {
    name: 'both are',
    from: bobWith(inNorthEast, { Ann, Eve }),
    on: war,
    expect: { ...clockMoves('warLost', 1000), announces: 'war' },
  },
];

const withRings = (bobs: number, anns: number) => bobWith(wearing(ring(bobs)), { Ann: wearing(ring(anns)) });
const steal = { type: 'steal', slot: 'ring', from: ann.id } as const;
const drops = (item: object) => ({ sends: { to: MAP, type: 'dropped', by: bob.id, item } });

export const itemRows: Rows = [
  {
    name: 'a better ring',
    from: withRings(2, 9),
    on: steal,
    expect: {
      items: [ring(9)],
      sends: { to: ANN, type: 'robbed', by: bob, left: ring(2) },
      announces: { type: 'itemTaken', how: 'theft', who: bob, from: ann, taken: ring(9), left: ring(2) },
    },
  },
  { name: 'a ring that is no better', from: withRings(9, 9), on: steal, expect: { tells: 'theftFailed' } },
  {
    from: withRings(9, 0),
    on: { type: 'robbed', by: ann, how: 'trophy', left: ring(2) },
    expect: {
      items: [ring(2)],
      sends: { to: ANN, type: 'handed', item: ring(9) },
      announces: { type: 'itemTaken', how: 'trophy', who: ann, from: bob, taken: ring(9), left: ring(2) },
    },
  },
  { from: withRings(9, 0), on: { type: 'handed', item: ring(2) }, expect: drops(ring(2)) },
  {
    from: withRings(2, 0),
    on: { type: 'steppedOn', item: ring(9) },
    expect: { items: [ring(9)], ...drops(ring(2)), announces: { type: 'pickedUp', who: bob, item: ring(9) } },
  },
];
