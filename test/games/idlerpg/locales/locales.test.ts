import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import type { News, Quest } from '../../../../machines/idlerpg/facts.ts';
import { describeFact } from '../../../../src/games/idlerpg/locales/index.ts';
import { tales } from '../../../../src/games/idlerpg/locales/words.ts';
import { LOCALES } from '../../../../src/platform/wording/index.ts';

const [who, bob, npc] = [
  { id: 1, name: 'Ann' },
  { id: 2, name: 'Bob' },
  { id: 3, name: 'Mole', npc: true },
];
const gain = { who, seconds: -61, secondsLeft: 7500 };
const loss = { who, seconds: 1260, secondsLeft: 180_000 };
const rolls = { attack: { roll: 40, sum: 90 }, defence: { roll: 7, sum: 55 } };
const ring = { slot: 'ring', level: 22 } as const;
const crown = { slot: 'helm', level: 60, unique: 'crown' } as const;
const tale = { variant: 13 };
const party = [who, bob, npc];
const vigil: Quest = { party, tale, goal: { kind: 'vigil', endsMs: 0 } };
const journey: Quest = {
  party,
  tale,
  goal: {
    kind: 'journey',
    leg: 0,
    waypoints: [
      { x: 1, y: 2 },
      { x: 3, y: 4 },
    ],
  },
};
const quarter = <Outcome>(outcome: Outcome, roll: number) => ({ outcome, roll, sum: 99 });

const news: News[] = [
  { type: 'registered', who, class: 'Bard', secondsLeft: 600 },
  { type: 'loggedIn', who, class: 'Bard', level: 3, secondsLeft: 61 },
  { type: 'levelledUp', who: npc, class: 'Bard', level: 21, secondsLeft: 11_676 },
  { type: 'aligned', who, alignment: 'evil' },
  { type: 'uniqueFound', who, item: crown },
  { type: 'pickedUp', who, item: ring },
  { type: 'battle', occasion: 'levelUp', opponent: 'bot', won: true, ...rolls, ...gain },
  { type: 'battle', occasion: 'collision', opponent: bob, won: false, ...rolls, ...loss },
  { type: 'criticalStrike', by: bob, ...loss },
  { type: 'itemTaken', how: 'trophy', who, from: bob, taken: ring, left: { ...ring, level: 3 } },
  { type: 'itemTaken', how: 'theft', who, from: bob, taken: crown, left: { slot: 'helm', level: 0 } },
  { type: 'teamBattle', attackers: party, defenders: party, won: true, seconds: -120, ...rolls },
  {
    type: 'war',
    quarters: {
      northEast: quarter('won', 9),
      southEast: quarter('lost', 1),
      southWest: quarter('won', 8),
      northWest: quarter('lost', 2),
    },
  },
  { type: 'godsend', tale, ...gain },
  { type: 'calamity', tale: { variant: 0, text: 'lent their map to a goose!' }, ...loss },
  { type: 'itemBlessed', who, item: ring, formerLevel: 20, variant: 1 },
  { type: 'itemDamaged', who, item: { slot: 'boots', level: 18 }, formerLevel: 20, variant: 2 },
  { type: 'handOfGod', merciful: false, variant: 1, ...loss },
  { type: 'prayer', pair: [who, bob], percent: 7 },
  { type: 'forsaken', ...loss },
  { type: 'forsaken', who, seconds: 0, secondsLeft: 12 },
  { type: 'pushed', by: 'Bob', ...gain },
  { type: 'questBegan', quest: vigil, seconds: 21 * 3600 },
  { type: 'questBegan', quest: journey },
  { type: 'waypointReached', quest: journey },
  { type: 'questCompleted', quest: journey },
  { type: 'questFailed', quest: vigil, culprit: bob },
  { type: 'questCalledOff', quest: vigil, missing: bob },
  { type: 'achieved', who, achievements: ['botBeaten'] },
  { type: 'achieved', who, achievements: ['podium', 'champion'] },
  {
    type: 'seasonEnded',
    number: 2,
    podium: party.map((each, index) => ({ ...each, place: index + 1, level: 60 - index })),
  },
  { type: 'seasonEnded', number: 1, podium: [] },
];

test.each(LOCALES)('the news reads as it should in %s', async (locale) => {
  const lines = news.map((fact) => `${describeFact(locale, fact)}\n`);
  await expect(lines.join('')).toMatchFileSnapshot(`news.${locale}.txt`);
});

test('a tale is the same tale in every language', () => {
  const lengths = (locale: 'en' | 'uk') => Object.values(tales[locale]).map((list) => list.length);
  expect(lengths('uk')).toEqual(lengths('en'));
});

describe.each(['help', 'names', 'news', 'replies'])('%s', (name) => {
  function argumentsOf(message: string) {
    const json = JSON.stringify(
      new IntlMessageFormat(message, 'uk', undefined, { ignoreTag: true }).getAst(),
    );
    return new Set(Array.from(json.matchAll(/"type":[1-6],"value":"(\w+)"/g), ([, argument]) => argument));
  }

  test('has the same arguments in both languages', async () => {
    const en = (await import(`../../../../src/games/idlerpg/locales/en/${name}.ts`))[name];
    const uk = (await import(`../../../../src/games/idlerpg/locales/uk/${name}.ts`))[name];
    for (const key of Object.keys(en))
      expect([key, argumentsOf(uk[key])]).toEqual([key, argumentsOf(en[key])]);
  });
});
