/** The help page's figures are written out here, and not taken from the rule book that they check. */
import { describe, expect, test } from 'vitest';
import { rollStride } from '../../../machines/idlerpg/map/stride.ts';
import { wander } from '../../../machines/idlerpg/map/wander.ts';
import {
  clash,
  drawOpponent,
  duel,
  duelWithBot,
  strength,
  wageWar,
} from '../../../machines/idlerpg/rules/battles.ts';
import { DEFAULT_RULES } from '../../../machines/idlerpg/rules/book.ts';
import { equip, findItem, NO_GEAR, SLOTS } from '../../../machines/idlerpg/rules/items.ts';
import { march, rollTask } from '../../../machines/idlerpg/rules/quests.ts';
import {
  nextRandomEvent,
  rollFortune,
  rollHandOfGod,
} from '../../../machines/idlerpg/rules/random-events.ts';
import { DEFAULT_SETTINGS } from '../../../machines/idlerpg/settings.ts';
import { Dice } from '../../../machines/kit/dice.ts';
import { DAY, gearOf, HOUR } from './realm.ts';
import { expectChance, expectCount, expectEven, sample } from './statistics.ts';

const fighter = (level: number, itemSum: number, alignment: 'good' | 'neutral' | 'evil' = 'neutral') => ({
  level,
  itemSum,
  alignment,
});

describe('finds', () => {
  test('go to any slot, at the highest level whose roll succeeds', () => {
    const finds = sample(20_000, (dice) => findItem(10, NO_GEAR, dice));
    expectEven(
      finds.map(({ slot }) => SLOTS.indexOf(slot)),
      0,
      9,
    );
    let allHigherFailed = 1;
    for (let level = 15; level > 8; level--) {
      expectChance(finds, (find) => find.level === level, allHigherFailed / 1.4 ** (level / 4));
      allHigherFailed *= 1 - 1 / 1.4 ** (level / 4);
    }
    expect(finds.filter(({ level }) => level < 1 || level > 15)).toEqual([]);
  });

  const veteranFinds = sample(40_000, (dice) => findItem(52, NO_GEAR, dice));

  test.each([
    ['crown', 0, 'helm', 25, 50, 74],
    ['ring', 1, 'ring', 25, 50, 74],
    ['mail', 2, 'tunic', 30, 75, 99],
    ['amulet', 3, 'amulet', 35, 100, 124],
    ['sword', 4, 'weapon', 40, 150, 174],
    ['cane', 5, 'weapon', 45, 175, 200],
    ['boots', 6, 'boots', 48, 250, 300],
    ['hammer', 7, 'weapon', 52, 300, 350],
  ])('the unique %s comes 1 in 40, from its level, in its range', (unique, earlier, slot, from, min, max) => {
    const finds = min < 78 ? sample(20_000, (dice) => findItem(from, NO_GEAR, dice)) : veteranFinds;
    const hits = finds.filter((find) => find.unique === unique);
    expectChance(finds, (find) => find.unique === unique, (39 / 40) ** earlier / 40);
    expectEven(
      hits.map(({ level }) => level),
      min,
      max,
    );
    expect(new Set(hits.map((hit) => hit.slot))).toEqual(new Set([slot]));
    const isFoundAt = (level: number) =>
      sample(600, (dice) => findItem(level, NO_GEAR, dice).unique).includes(unique as never);
    expect([isFoundAt(from - 1), isFoundAt(from)]).toEqual([false, true]);
  });

  test('a unique gives way to a better find or a better item in its slot', () => {
    const alwaysLucky = Object.assign(new Dice(1), { oneIn: () => true });
    const crowned = equip(NO_GEAR, { slot: 'helm', level: 74 });
    expect(findItem(25, NO_GEAR, alwaysLucky).unique).toBe('crown');
    expect(findItem(25, crowned, alwaysLucky)).toEqual({ slot: expect.any(String), level: 37 });
    expect(findItem(52, NO_GEAR, alwaysLucky)).toEqual({ slot: expect.any(String), level: 78 });
  });
});

describe('battles', () => {
  test('each side rolls below its sum, and a tie goes to the challenger', () => {
    const clashes = sample(8000, (dice) => clash(4, 4, dice));
    expectEven(
      clashes.map(({ attack }) => attack.roll),
      0,
      3,
    );
    expectChance(clashes, ({ won }) => won, 10 / 16);
  });

  test('the good fight with 10% more and the evil with 10% less', () => {
    expect((['good', 'neutral', 'evil'] as const).map((side) => strength(fighter(1, 109, side)))).toEqual([
      119, 109, 98,
    ]);
  });

  test.each([
    [10, -7, 7],
    [43, -10, 7],
    [62, -15, 8],
  ])('against level %i the stakes are %i and %i per cent', (level, win, loss) => {
    const duels = sample(100, (dice) => duel(fighter(5, 100), fighter(level, 100), dice));
    expect(new Set(duels.map(({ won, percent }) => `${won} ${percent}`))).toEqual(
      new Set([`true ${win}`, `false ${loss}`]),
    );
  });

  test.each([
    ['good', 50],
    ['neutral', 35],
    ['evil', 20],
  ] as const)(
    'a winner who is %s strikes 1 in %i for 5–24 per cent, and otherwise takes a trophy 1 in 25',
    (side, odds) => {
      const wins = sample(60_000, (dice) => duel(fighter(20, 100, side), fighter(20, 0), dice));
      expectChance(wins, ({ criticalPercent }) => criticalPercent, 1 / odds);
      expectEven(
        wins.flatMap(({ criticalPercent }) => criticalPercent ?? []),
        5,
        24,
      );
      expectChance(wins, ({ trophy }) => trophy, (1 - 1 / odds) / 25);
      expect(wins.filter(({ trophy, criticalPercent }) => trophy && criticalPercent)).toEqual([]);
    },
  );

  test('there are no trophies before level 20, and no spoils for a loser', () => {
    const duels = sample(4000, (dice) => duel(fighter(19, 100), fighter(30, 100), dice));
    expect(duels.filter(({ won, trophy, criticalPercent }) => trophy || (!won && criticalPercent))).toEqual(
      [],
    );
  });

  test('the bot has the best sum plus one, and stakes of −20% and +10%', () => {
    const duels = sample(500, (dice) => duelWithBot(fighter(30, 100), 100, dice));
    const kinds = duels.map(({ defence, won, percent, trophy, criticalPercent }) =>
      [defence.sum, won, percent, trophy, criticalPercent].join(),
    );
    expect(new Set(kinds)).toEqual(new Set(['101,true,-20,,', '101,false,10,,']));
  });

  test('a new level brings a battle 1 in 4 before level 25, and always after, unless alone', () => {
    expectChance(
      sample(4000, (dice) => drawOpponent(1, 24, [1, 2, 3], dice)),
      Boolean,
      1 / 4,
    );
    const opponents = sample(3000, (dice) => drawOpponent(1, 25, [1, 2, 3], dice));
    expectEven(
      opponents.map((opponent) => ['bot', 2, 3].indexOf(opponent!)),
      0,
      2,
    );
    expect(sample(1, (dice) => drawOpponent(1, 25, [1], dice))).toEqual([undefined]);
  });

  test('a quarter wins if neither neighbour rolls higher, and loses if both do', () => {
    const sums = {
      northEast: { itemSum: 1e9 },
      southEast: { itemSum: 1e5 },
      southWest: { itemSum: 0 },
      northWest: { itemSum: 1e5 },
    };
    const [war] = sample(1, (dice) => wageWar(sums, dice));
    expect(Object.values(war!).map(({ outcome }) => outcome)).toEqual(['won', 'held', 'lost', 'held']);
  });
});

describe('events', () => {
  const events = sample(30_000, (dice) =>
    nextRandomEvent({ all: 40, good: 9, evil: 5 }, DEFAULT_RULES, dice),
  );

  test.each([
    ['godsend', 40 / 4],
    ['calamity', 40 / 8],
    ['handOfGod', 40 / 20],
    ['teamBattle', 40 / 24],
    ['prayer', 9 / 12],
    ['temptation', 5 / 8],
    ['war', 1 / 10],
  ])('%s comes at its rate among 40 players, 9 good and 5 evil', (kind, perDay) => {
    const days = events.reduce((sum, { waitMs }) => sum + waitMs, 0) / 1000 / DAY;
    expectCount(events.filter(({ type }) => type === kind).length, perDay * days);
  });

  test.each([
    ['godsend', -12, -5, 60],
    ['calamity', 5, 12, 49],
  ] as const)(
    'a %s moves the clock by %i to %i per cent, or 1 in 10 an item by a tenth',
    (kind, min, max, level) => {
      const fortunes = sample(8000, (dice) => rollFortune(kind, gearOf(55), dice));
      expectChance(fortunes, (fortune) => 'item' in fortune, 1 / 10);
      expectEven(
        fortunes.flatMap((fortune) => ('percent' in fortune ? fortune.percent : [])),
        min,
        max,
      );
      expect(new Set(fortunes.flatMap((fortune) => ('item' in fortune ? fortune.item.level : [])))).toEqual(
        new Set([level]),
      );
    },
  );

  test('a godsend passes over an item that a tenth would leave as it was', () => {
    const gear = equip(gearOf(9), { slot: 'ring', level: 10 });
    const fortunes = sample(500, (dice) => rollFortune('godsend', gear, dice));
    const blessed = fortunes.flatMap((fortune) =>
      'item' in fortune ? `${fortune.item.slot} ${fortune.item.level}` : [],
    );
    expect(new Set(blessed)).toEqual(new Set(['ring 11']));
  });

  test('the Hand of God moves 5–75%, four times in five for the better', () => {
    const hands = sample(10_000, rollHandOfGod);
    expectChance(hands, (percent) => percent < 0, 4 / 5);
    expectEven(hands.map(Math.abs), 5, 75);
  });
});

describe('quests', () => {
  test('are of either kind, and a vigil lasts 12–24 hours', () => {
    const goals = sample(4000, (dice) => rollTask(DEFAULT_SETTINGS, 0, dice).goal);
    expectChance(goals, ({ kind }) => kind === 'vigil', 1 / 2);
    expectEven(
      goals.flatMap((goal) => (goal.kind === 'vigil' ? Math.floor(goal.endsMs / 1000 / HOUR) : [])),
      12,
      23,
    );
  });

  test('a quester steps 1 second in 100, and stops at the waypoint', () => {
    const [end] = sample(1, (dice) => march({ x: 0, y: 9 }, { x: 9000, y: 2 }, 200_000, dice));
    expectCount(end!.x, 2000);
    expect(end!.y).toBe(2);
  });
});

describe('walking', () => {
  test('a second is a step of −1, 0 or +1', () =>
    expectEven(
      sample(9000, (dice) => rollStride(1, dice)),
      -1,
      1,
    ));

  test.each([5, 7, 600])('a stride of %i seconds spreads as that many steps do', (seconds) => {
    const strides = sample(40_000, (dice) => rollStride(seconds, dice));
    const variance = (2 * seconds) / 3;
    expectCount(
      strides.reduce((sum, stride) => sum + stride),
      0,
      strides.length * variance,
    );
    expectCount(
      strides.reduce((sum, stride) => sum + stride ** 2, 0),
      strides.length * variance,
      2 * strides.length * variance ** 2,
    );
  });

  test.each([
    ['second by second', 200, 10, 100, 40],
    ['in strides', 20_000, 100, 600, 1],
  ])(
    'two on one cell fight 1 in N, either as the challenger, when played %s',
    (_, crowd, side, seconds, ticks) => {
      const rules = { ...DEFAULT_RULES, mapWidth: side, mapHeight: side };
      const walkers = Array.from({ length: crowd }, (_, id) => id);
      const positions = Uint16Array.from(sample(2 * crowd, (dice) => dice.between(0, side)));
      const fights = sample(
        ticks,
        (dice) => wander({ positions, walkers, crowd, seconds, itemCells: [], rules }, dice).fights,
      ).flat();
      expectCount(fights.length, (((crowd - 1) / 2) * seconds * ticks) / (side + 1) ** 2);
      expectChance(fights, ([challenger, opponent]) => challenger < opponent, 1 / 2);
      expect(positions.every((coordinate) => coordinate <= side)).toBe(true);
    },
  );
});
