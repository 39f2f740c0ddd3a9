import { loadRole } from '../../src/cli/roles.ts';
import { games as allGames } from '../../src/games/index.ts';
import type { App } from '../../src/platform/app.ts';

/** As `troupe start --roles NAME` does. */
export async function startRole(name: string, app: App, games = allGames) {
  return (await loadRole(name, games, app.config))(app, []);
}
