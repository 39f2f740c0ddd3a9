/**
 * npm run mutate -- [GAME | GAME/KIND]… [--seed N]
 *
 * Breaks each statechart in every way that mutants.ts knows, and reports what the path tables miss. A game's
 * tables/survivors.json gives a reason for each survivor of seed 1, as `{ "the name printed here": "why" }`.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { complaints, shareCaught, tryMutants, type Result } from './score.ts';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
if (!/^\d+$/.test(values.seed)) throw new RangeError('The seed is a whole number');
const games = readdirSync(new URL('../../machines', import.meta.url)).filter((name) => name !== 'kit');

for (const chosen of positionals.length > 0 ? positionals : games) {
  const [game, kind] = chosen.split('/');
  const folder = new URL(`../machines/${game}/tables/`, import.meta.url);
  const { tables } = await import(new URL('index.ts', folder).href);
  if (kind && !tables.definition.kinds[kind]) throw new RangeError(`${game} has no ${kind}`);
  const results = tryMutants(tables, Number(values.seed), kind);
  const explained = explanations(
    new URL('survivors.json', folder),
    tables.definition.kinds[kind!]?.machine.id,
  );

  for (const each of new Set(results.map((result) => result.kind)))
    console.log(
      summary(
        `${game}/${each}`,
        results.filter((result) => result.kind === each),
      ),
    );
  if (!kind) console.log(summary(chosen, results));
  for (const { name, choice } of results.filter(({ caught }) => !caught).map(({ mutant }) => mutant))
    console.log(
      `  Survived: ${name}${choice ? ` (${choice})` : ''}${explained[name] ? `. ${explained[name]}` : ''}`,
    );
  for (const complaint of complaints(results, explained)) {
    console.error(complaint);
    process.exitCode = 1;
  }
}

function explanations(file: URL, machineId?: string): Record<string, string> {
  const all = Object.entries<string>(existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  return Object.fromEntries(all.filter(([name]) => !machineId || name.split(/[.:]/)[0] === machineId));
}

function summary(title: string, results: Result[]) {
  const count = (how: Result['caught']) => results.filter(({ caught }) => caught === how).length;
  const percent = (shareCaught(results) * 100).toFixed(1);
  return `${title.padEnd(16)} ${percent.padStart(5)}% of ${results.length} caught (${count('exception')} by an exception), ${count(false)} survived`;
}
