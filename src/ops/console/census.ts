import { statePaths } from '../../platform/console/wording.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { machinesOf, type NamedMachine } from '../graph/machines.ts';

/** One machine, and its actors in every world. */
export interface Cast extends NamedMachine {
  total: number;
  /** By the dotted path of a leaf state. */
  counts: Map<string, number>;
}

/** From the counts that each commit stores, so no world has to be loaded. */
export async function takeCensus(runtime: Runtime): Promise<Cast[]> {
  const worlds = await runtime.worlds();
  const censuses = await Promise.all(
    worlds.map(async (world) => ({ game: world.definition.name, census: await world.census() })),
  );
  return machinesOf(runtime.definitions).map((machine) => {
    const cast = { ...machine, total: 0, counts: new Map<string, number>() };
    const ofGame = censuses.filter(({ game }) => game === machine.game);
    for (const [value, count] of ofGame.flatMap(({ census }) => Object.entries(census[machine.kind] ?? {}))) {
      if (count === 0) continue;
      cast.total += count;
      for (const path of statePaths(JSON.parse(value)))
        cast.counts.set(path, (cast.counts.get(path) ?? 0) + count);
    }
    return cast;
  });
}
