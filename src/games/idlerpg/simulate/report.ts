import { expectedCounts, plainLevel } from './expectations.ts';
import type { Run } from './play.ts';
import type { Happening } from './tally.ts';

const LABELS: [Happening, string][] = [
  ['godsend', 'Godsends'],
  ['calamity', 'Calamities'],
  ['handOfGod', 'Hands of God'],
  ['teamBattle', 'Three on three'],
  ['war', 'Wars'],
  ['prayer', 'Prayers of the good'],
  ['temptation', 'Deeds of the evil'],
  ['collision', 'Collisions'],
  ['levelUpBattle', 'Level-up battles'],
  ['levelUp', 'Levels gained'],
  ['criticalStrike', 'Critical strikes'],
  ['trophy', 'Trophies'],
  ['uniqueFound', 'Uniques found'],
  ['pickedUp', 'Items picked up'],
  ['questBegan', 'Quests begun'],
  ['questCompleted', 'Quests completed'],
];

const LABEL_WIDTH = 22;
const CELL_WIDTH = 12;

function row(label: string, ...cells: (string | number | undefined)[]): string {
  const figures = cells.map((cell = '') => cell.toLocaleString('en').padStart(CELL_WIDTH));
  return `${label.padEnd(LABEL_WIDTH)}${figures.join('')}`.trimEnd();
}

export function describeRun(run: Run): string {
  const { players, days, seed, levels, tally } = run;
  const expected = expectedCounts(run);
  const daily = (count: number | undefined): string | undefined =>
    count === undefined ? undefined : (count / days).toFixed(2);

  return [
    `Players: ${players.toLocaleString('en')}. Days: ${days.toLocaleString('en')}. Seed: ${seed}.`,
    '',
    row('', 'lowest', 'median', 'highest', 'rule book'),
    row('Level', levels[0], levels[Math.floor(levels.length / 2)], levels.at(-1), plainLevel(days)),
    '',
    row('', 'in all', 'a day', 'rule book'),
    ...LABELS.map(([happening, label]) => {
      const count = tally.count(happening);
      return row(label, count, daily(count), daily(expected[happening]));
    }),
    '',
    "The rule book's level is from waiting alone; battles, events and quests move it both ways.",
    '',
  ].join('\n');
}
