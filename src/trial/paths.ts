import { paths, withQuery } from '../platform/web/paths.ts';

export const trialPaths = {
  events: `${paths.trial}/events`,
  chat: `${paths.trial}/chat`,
  league: `${paths.trial}/league`,
  graph: `${paths.trial}/graph`,
};

/** Opens an actor in the console, with no token to type. */
export function graphPath(world: string, address: string): string {
  return withQuery(trialPaths.graph, { world, address });
}
