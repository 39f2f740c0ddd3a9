import type { AnyStateMachine } from 'xstate';
import type { Runtime } from '../../runtime/runtime.ts';
import { statePaths } from '../inspect/wording.ts';

/** One machine, and its actors in every world. */
export interface Cast {
  game: string;
  kind: string;
  machine: AnyStateMachine;
  total: number;
  /** By the dotted path of a leaf state. */
  counts: Map<string, number>;
}

/** From the counts that each commit stores, so no world has to be loaded. */
export async function takeCensus(runtime: Runtime): Promise<Cast[]> {
  const censuses = await Promise.all((await runtime.worlds()).map((world) => world.census()));
  return runtime.definitions.flatMap(({ name: game, kinds }) =>
    Object.entries(kinds).map(([kind, { machine }]) => {
      const cast = { game, kind, machine, total: 0, counts: new Map<string, number>() };
      for (const [value, count] of censuses.flatMap((census) => Object.entries(census[kind] ?? {}))) {
        if (count === 0) continue;
        cast.total += count;
        for (const path of statePaths(JSON.parse(value)))
          cast.counts.set(path, (cast.counts.get(path) ?? 0) + count);
      }
      return cast;
    }),
  );
}
