import { idlerpg } from '../../../../machines/idlerpg/index.ts';
import type { App } from '../../../platform/app.ts';
import { Problem } from '../../../runtime/problem.ts';

/** Among those that are stored. */
export async function chooseRealm(app: App, wanted: string | undefined): Promise<string> {
  const worlds = await app.runtime.worlds();
  const ids = worlds.filter(({ definition }) => definition.name === idlerpg.name).map(({ id }) => id);
  const id = wanted ?? (ids.length === 1 ? ids[0] : undefined);
  if (id !== undefined && ids.includes(id)) return id;
  if (ids.length === 0)
    throw new Problem('There are no characters yet. Start Troupe, and REGISTER one on IRC.');
  throw new Problem(`Name one of these realms with --realm: ${ids.join(', ')}`);
}
