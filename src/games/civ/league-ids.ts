import { civ } from '../../../machines/civ/index.ts';
import type { App } from '../../platform/app.ts';

export async function leagueIds(app: App): Promise<string[]> {
  const worlds = await app.runtime.worlds();
  return worlds.filter(({ definition }) => definition.name === civ.name).map(({ id }) => id);
}
