/** Runs a game's path tables against each mutant of its machines. */
import type { Protocol } from '../../machines/kit/protocol.ts';
import { casesOf, type Case, type Tables } from '../support/rows.ts';
import { mutantsOf, withMutant, type Mutant } from './mutants.ts';

const LEAST_SHARE = 0.95;
/** A broken guard can make an `always` go round for ever. */
const MAX_MICROSTEPS = 100;

export interface Result {
  kind: string;
  mutant: Mutant;
  /** By a row's expectation, by an exception in a row's turn, or not at all. */
  caught: 'expectation' | 'exception' | false;
}

export function tryMutants<P extends Protocol>(tables: Tables<P>, seed: number, only?: string): Result[] {
  // This also builds every starting world while the machines are whole, so only a row's own turn can catch.
  const rows = casesOf(tables).map((row) => {
    if (tryRow(row)) throw new Error(`A row fails with no mutant: ${row.title}`);
    return { row, nodes: row.play().taken.flatMap(({ source, target = [] }) => [source, ...target]) };
  });

  const kinds = Object.entries(tables.definition.kinds).filter(([kind]) => !only || kind === only);
  return kinds.flatMap(([kind, { machine }]) => {
    machine.options!.maxIterations = MAX_MICROSTEPS;
    return mutantsOf(machine, seed).map((mutant) => {
      const isNear = ({ nodes }: (typeof rows)[number]) => nodes.includes(mutant.node);
      const nearestFirst = [...rows.filter(isNear), ...rows.filter((row) => !isNear(row))];
      const caught = withMutant(mutant, () => {
        for (const { row } of nearestFirst) {
          const failure = tryRow(row);
          if (failure) return failure;
        }
        return false;
      });
      return { kind, mutant, caught };
    });
  });
}

function tryRow<P extends Protocol>({ play, check }: Case<P>): Result['caught'] {
  try {
    check(play());
    return false;
  } catch (error) {
    return (error as Error).name === 'AssertionError' ? 'expectation' : 'exception';
  }
}

export function shareCaught(results: Result[]) {
  return results.filter(({ caught }) => caught).length / results.length;
}

/** What keeps a run from passing. An explanation is stale when its mutant is caught or gone. */
export function complaints(results: Result[], explained: Record<string, string>) {
  const survivors = results.filter(({ caught }) => !caught).map(({ mutant }) => mutant.name);
  return [
    ...(shareCaught(results) >= LEAST_SHARE ? [] : [`Under ${LEAST_SHARE * 100}% were caught`]),
    ...survivors.filter((name) => !explained[name]).map((name) => `Not explained: ${name}`),
    ...Object.keys(explained)
      .filter((name) => !survivors.includes(name))
      .map((name) => `Explained, but no survivor: ${name}`),
  ];
}
