import type { AnyStateMachine } from 'xstate';
import type { WorldDefinition } from '../../../machines/kit/definition.ts';

export interface NamedMachine {
  game: string;
  kind: string;
  /** Its kind, or `game/kind` where an earlier game has that kind too. So a new game renames nothing. */
  name: string;
  machine: AnyStateMachine;
}

export function machinesOf(definitions: WorldDefinition[]): NamedMachine[] {
  const all = definitions.flatMap(({ name: game, kinds }) =>
    Object.entries(kinds).map(([kind, { machine }]) => ({ game, kind, machine })),
  );
  return all.map((each) => {
    const isFirst = all.find(({ kind }) => kind === each.kind) === each;
    return { ...each, name: isFirst ? each.kind : `${each.game}/${each.kind}` };
  });
}

/** `game/kind` always works. */
export function findMachine<Machine extends NamedMachine>(
  machines: Machine[],
  wanted: string,
): Machine | undefined {
  return machines.find(({ name, game, kind }) => wanted === name || wanted === `${game}/${kind}`);
}
