import fc from 'fast-check';
import { DateTime } from 'luxon';
import { describe, expect, it } from 'vitest';
import { personOf } from '../../../machines/civ/rules/authority.ts';
import { draft } from '../../../machines/civ/rules/draft.ts';
import { findLobby, lobbyLink } from '../../../machines/civ/rules/lobby.ts';
import {
  NATION_IDS,
  nationOfKey,
  NATIONS,
  nationsOnPage,
  nearestPage,
} from '../../../machines/civ/rules/nations.ts';
import { rankIcon, rankOf, rate } from '../../../machines/civ/rules/rating.ts';
import { LocalCalendar } from '../../../machines/civ/rules/time-zones.ts';
import { titleOf } from '../../../machines/civ/rules/titles.ts';
import { Dice } from '../../../machines/kit/dice.ts';

const SEEDED = { seed: 5 };

describe('rating', () => {
  it('reproduces the two published tables', () => {
    expect(rate([1450, 1500, 1350, 1150, 1100, 950], 0, false)).toEqual([1518, 1480, 1334, 1138, 1088, 942]);
    expect(rate([950, 1500, 1350, 1150, 1100, 980], 0, false)).toEqual([1078, 1462, 1320, 1127, 1077, 965]);
  });

  it('rounds each loss, halves up, and the gain once', () => {
    expect(rate([1000, 1000, 1000], 1, false)).toEqual([980, 1039, 980]);
  });

  it('stops at 0, and still pays the winner in full', () => {
    expect(rate([4, 0, 900], 2, false)).toEqual([0, 0, 930]);
  });

  it('makes losses from 1400 up steeper where the season says so', () => {
    expect(rate([1200, 1400, 1800, 1399], 0, true)).toEqual([1283, 1375, 1762, 1379]);
  });

  it('has six ranks', () => {
    const edges = [0, 799, 800, 999, 1000, 1199, 1200, 1399, 1400, 1599, 1600];
    expect(edges.map(rankOf)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
    expect([rankIcon(0), rankIcon(3)]).toEqual(['⚡', '⭐⭐⭐']);
  });

  it('gives the winner what the others lose, but for rounding', () => {
    const table = fc.array(fc.integer({ min: 200, max: 2200 }), { minLength: 3, maxLength: 6 });
    const property = fc.property(table, fc.boolean(), (before, steep) => {
      const [gain, ...losses] = rate(before, 0, steep).map((rating, seat) => rating - before[seat]!);
      expect(Math.max(...losses)).toBeLessThan(0);
      expect(Math.abs(losses.reduce((sum, loss) => sum + loss, gain!))).toBeLessThanOrEqual(
        before.length / 2,
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('nations', () => {
  it('are 43, each with its own icon, names and key', () => {
    for (const field of ['id', 'icon', 'en', 'uk', 'key'] as const) {
      expect(new Set(NATIONS.map((nation) => nation[field])).size).toBe(43);
    }
    expect([nationOfKey('CIVILIZATION_MONGOL'), nationOfKey('CIVILIZATION_MINOR')]).toEqual([
      'mongolia',
      undefined,
    ]);
  });

  it('fill three pages of up to 15', () => {
    expect([1, 2, 3].map((page) => nationsOnPage(NATION_IDS, page).length)).toEqual([15, 15, 13]);
    expect([-1, NaN, 2, 9].map((page) => nearestPage(NATION_IDS, page))).toEqual([1, 1, 2, 3]);
  });

  it('come up equally often in a draft', () => {
    const dealt = Array.from({ length: 2000 }, (_, seed) => draft(NATION_IDS, 6, new Dice(seed))).flat(2);
    const counts = NATION_IDS.map((nation) => dealt.filter((each) => each === nation).length);
    const expected = dealt.length / NATION_IDS.length;
    expect(Math.max(...counts.map((count) => Math.abs(count - expected)))).toBeLessThan(expected * 0.1);
  });
});

it('gives the first title whose games and wins are both reached', () => {
  const records = [
    [0, 0],
    [4, 4],
    [5, 1],
    [500, 2],
    [100, 49],
    [100, 50],
  ] as const;
  const titles = records.map(([games, wins]) => titleOf({ games, wins }));
  expect(titles).toEqual(['settler', 'chieftain', 'warlord', 'warlord', 'immortal', 'deity']);
});

describe('a Steam link', () => {
  it.each(['steam://joinlobby/8930/109775241/76561198000000001', 'steam://joinlobby/8930/109775241'])(
    'is found in a message: %s',
    (link) => expect(lobbyLink(findLobby(`Заходьте <${link}>!`)!)).toBe(link),
  );

  it.each([
    'steam://joinlobby/570/1/2',
    'steam://run/8930',
    'steam://joinlobby/8930/12x',
    'https://example.org',
  ])('is not %s', (text) => expect(findLobby(text)).toBeUndefined());
});

it('cuts a long name between characters', () => {
  expect(personOf({ id: '1', name: `a${'🐺'.repeat(60)}` }).name).toBe(`a${'🐺'.repeat(49)}`);
});

it.each(['Europe/Kyiv', 'America/St_Johns', 'UTC'])(
  'tells the weekday and hour in %s as luxon does',
  (zone) => {
    const calendar = new LocalCalendar(zone);
    // The weeks in which clocks go forward on both sides of the Atlantic.
    for (let unixMs = Date.UTC(2026, 2, 1); unixMs < Date.UTC(2026, 3, 5); unixMs += 199 * 60_000) {
      const { weekday, hour } = DateTime.fromMillis(unixMs, { zone });
      expect(calendar.at(unixMs)).toEqual({ weekday: weekday - 1, hour });
    }
  },
);
