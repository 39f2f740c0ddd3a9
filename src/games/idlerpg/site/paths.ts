import { join, paths as sitePaths, withQuery } from '../../../platform/web/paths.ts';

/** Browsers resolve the segments `.` and `..` however they are encoded, so those two names go in the query. */
function character(realm: string, name: string): string {
  return name === '.' || name === '..'
    ? withQuery(paths.characterByQuery(realm), { name })
    : join('realms', realm, 'players', name);
}

export const paths = {
  ...sitePaths,
  realm: (realm: string): string => join('realms', realm),
  character,
  characterByQuery: (realm: string): string => join('realms', realm, 'player'),
  map: (realm: string): string => join('realms', realm, 'map'),
  quest: (realm: string): string => join('realms', realm, 'quest'),
  feed: (realm: string): string => join('realms', realm, 'feed'),
  seasons: (realm: string): string => join('realms', realm, 'seasons'),
  help: (realm: string): string => join('realms', realm, 'help'),
};
