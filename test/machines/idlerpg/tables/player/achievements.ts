/** Unlike everyone else in the tables, Bob has every achievement still to earn. */
import { achievementsIn } from '../../../../../machines/idlerpg/rules/achievements.ts';
import { stoppedClock } from '../../../../../machines/idlerpg/rules/clock.ts';
import { crowdOf, DAY, gearOf, type Traits } from '../../realm.ts';
import { ann, bob, bring, configure, endSeason, ring, toBob, wearing } from '../moves.ts';
import type { Rows } from './sheet.ts';

export const achievementsOf = ({ actor }, address) => ({
  has: achievementsIn(actor(address).context.achievements),
});

const fresh = (traits: Traits = {}, others: object = {}) =>
  bring({ Bob: { level: 1, wait: 1000, achievements: undefined, ...traits }, ...others });
const idled = (days: number, traits: Traits = {}) =>
  fresh({ clock: stoppedClock(1000, days * DAY), ...traits });
const achieved = (...achievements: string[]) => ({ type: 'achieved', who: bob, achievements });
const earns = (before: string[], ...has: string[]) => ({ has, announces: [...before, achieved(...has)] });

const levelUp = { tells: 'itemFound', sends: 'seekBattle' };
const spoke = { type: 'spoke', length: 1 } as const;
const collided = { type: 'collided', with: ann.id } as const;
const share = (cause: 'questCompleted' | 'prayer' | 'teamBattleWon' | 'teamBattleLost') =>
  ({ type: 'shifted', cause, seconds: -1 }) as const;
const behind = (count: number) => fresh({}, crowdOf(count));

export const achievementRows: Rows = [
  { from: fresh({ level: 8 }), on: 'after nextLevel', expect: { ...levelUp, announces: 'levelledUp' } },
  {
    from: fresh({ level: 9 }),
    on: 'after nextLevel',
    expect: { ...levelUp, ...earns(['levelledUp'], 'level10') },
  },
  {
    name: 'with the level that closes a season',
    from: [fresh({ level: 9 }), configure({ season: { level: 10 } })],
    on: 'after nextLevel',
    expect: { ...levelUp, ...earns(['levelledUp'], 'level10'), sends: ['seekBattle', 'levelReached'] },
  },
  {
    name: 'several share a line',
    from: idled(30, { level: 9 }),
    on: 'after nextLevel',
    expect: { ...levelUp, ...earns(['levelledUp'], 'level10', 'silentWeek', 'silentMonth') },
  },
  {
    name: 'an NPC earns none',
    from: fresh({ level: 9, npc: true, identity: undefined }),
    on: 'after nextLevel',
    expect: { announces: 'levelledUp', sends: 'seekBattle' },
  },
  {
    name: 'a silence counts as it ends',
    from: idled(7),
    on: spoke,
    expect: { ...earns([], 'silentWeek'), tells: 'penalised' },
  },
  { name: 'six days are no week', from: idled(6), on: spoke, expect: { tells: 'penalised' } },
  {
    name: 'a penalty begins the count again',
    from: [idled(6.999), toBob(spoke)],
    on: 'after nextLevel',
    expect: { ...levelUp, announces: 'levelledUp' },
  },
  {
    name: 'so does one of unknown date',
    from: idled(30, { penalties: { nick: 30 } }),
    on: spoke,
    expect: { tells: 'penalised' },
  },
  {
    name: 'another’s failed quest does not',
    from: idled(7, { penalties: { quest: 30 } }),
    on: spoke,
    expect: { ...earns([], 'silentWeek'), tells: 'penalised' },
  },
  {
    name: 'nor does a new season',
    from: [
      bring({
        Bob: { clock: stoppedClock(1000, 6.999 * DAY), level: 1, achievements: undefined },
        ...crowdOf(3, () => ({ online: false })),
      }),
      endSeason(),
    ],
    on: 'after nextLevel',
    expect: { ...levelUp, ...earns(['levelledUp'], 'silentWeek') },
  },

  {
    from: fresh({ gear: { levels: gearOf(1).levels.with(0, 0) } }),
    on: { type: 'handed', item: ring(1) },
    expect: earns([], 'fullGear'),
  },
  {
    from: fresh(),
    on: { type: 'steppedOn', item: { ...ring(50), unique: 'ring' } },
    expect: {
      has: ['unique', 'scavenger'],
      announces: ['pickedUp', achieved('scavenger'), achieved('unique')],
    },
  },
  {
    from: fresh({}, { Ann: wearing(ring(5)) }),
    on: { type: 'steal', slot: 'ring', from: ann.id },
    expect: { has: ['theft'], announces: [achieved('theft'), 'itemTaken'], sends: 'robbed' },
  },

  { from: fresh({}, { Ann: {} }), on: collided, expect: earns(['battle'], 'victory') },
  {
    name: 'only once',
    from: [fresh({}, { Ann: {} }), toBob(collided)],
    on: collided,
    expect: { announces: 'battle' },
  },
  {
    name: 'a loss',
    from: fresh({}, { Ann: { gear: gearOf(10_000) } }),
    on: collided,
    expect: { announces: 'battle' },
  },
  {
    from: fresh({}, { Ann: {} }),
    on: collided,
    seed: 16,
    expect: {
      has: ['victory', 'criticalStrike'],
      announces: ['battle', achieved('victory', 'criticalStrike'), 'criticalStrike'],
      sends: 'struck',
    },
  },
  {
    from: fresh({ level: 25 }, { Ann: {} }),
    on: 'seekBattle',
    expect: earns(['battle'], 'victory', 'botBeaten'),
  },

  { from: fresh(), on: share('questCompleted'), expect: earns([], 'quest') },
  { from: fresh(), on: share('prayer'), expect: earns([], 'prayer') },
  { from: fresh(), on: share('teamBattleWon'), expect: earns([], 'teamBattle') },
  { from: fresh(), on: share('teamBattleLost'), expect: {} },
  { from: fresh(), on: 'handOfGod', expect: earns(['handOfGod'], 'handOfGod') },

  { name: 'first', from: behind(0), on: endSeason(), expect: earns([], 'podium', 'champion') },
  { name: 'third', from: behind(2), on: endSeason(), expect: earns([], 'podium') },
  { name: 'fourth', from: behind(3), on: endSeason(), expect: {} },
];
