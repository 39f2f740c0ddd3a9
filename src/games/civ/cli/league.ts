import { civ } from '../../../../machines/civ/index.ts';
import type { CivProtocol } from '../../../../machines/civ/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { Problem } from '../../../runtime/problem.ts';
import type { World } from '../../../runtime/world.ts';
import { leagueIds } from '../league-ids.ts';

/** The league that an operator has named. */
export async function storedLeague(app: App, guildId: string): Promise<World<CivProtocol>> {
  const ids = await leagueIds(app);
  if (ids.includes(guildId)) return app.runtime.world(civ, guildId);
  throw new Problem(
    `Server ${guildId} has no league here.${ids.length > 0 ? ` These have: ${ids.slice(0, 10).join(', ')}.` : ''}`,
  );
}
