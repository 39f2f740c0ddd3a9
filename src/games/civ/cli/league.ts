import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';

/** The league that an operator has named. */
export async function storedLeague({ runtime }: App, guildId: string): Promise<World<CivProtocol>> {
  const ids = (await runtime.worlds())
    .filter(({ definition }) => definition.name === civ.name)
    .map(({ id }) => id);
  if (ids.includes(guildId)) return runtime.world(civ, guildId);
  throw new Problem(
    `Server ${guildId} has no league here.${ids.length > 0 ? ` These have: ${ids.slice(0, 10).join(', ')}.` : ''}`,
  );
}
