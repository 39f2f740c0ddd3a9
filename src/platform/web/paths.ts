/** Every address on the site. Paths are relative to PUBLIC_URL, and each part of them is encoded here. */

export type Query = Record<string, string | number | undefined>;

/** Empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return search.size === 0 ? path : `${path}?${search.toString()}`;
}

function join(...parts: (string | number)[]): string {
  return `/${parts.map((part) => encodeURIComponent(part)).join('/')}`;
}

/** Browsers resolve the segments `.` and `..` however they are encoded, so those two names go in the query. */
function character(realm: string, name: string): string {
  return name === '.' || name === '..'
    ? withQuery(paths.characterByQuery(realm), { name })
    : join('realms', realm, 'players', name);
}

export const paths = {
  home: '/',
  asset: (name: string): string => join('assets', name),
  /** The JSON beside a page. */
  api: (pagePath: string): string => `/api${pagePath}`,

  realm: (realm: string): string => join('realms', realm),
  character,
  characterByQuery: (realm: string): string => join('realms', realm, 'player'),
  map: (realm: string): string => join('realms', realm, 'map'),
  quest: (realm: string): string => join('realms', realm, 'quest'),
  feed: (realm: string): string => join('realms', realm, 'feed'),
  help: (realm: string): string => join('realms', realm, 'help'),

  league: (guildId: string): string => join('league', guildId),
  game: (guildId: string, number: number): string => join('league', guildId, 'games', number),
  profile: (guildId: string, userId: string): string => join('league', guildId, 'players', userId),
  leaderboard: (guildId: string): string => join('league', guildId, 'leaderboard'),
  nations: (guildId: string): string => join('league', guildId, 'nations'),
  steamLobby: (lobbyId: string, steamId?: string): string =>
    steamId === undefined ? join('steam', lobbyId) : join('steam', lobbyId, steamId),
  login: '/login',
  logout: '/logout',

  ops: '/ops',
  opsSignIn: '/ops/sign-in',
  opsSignOut: '/ops/sign-out',
  machines: '/ops/machines',
  machine: (kind: string): string => join('ops', 'machines', kind),
  world: (world: string): string => join('ops', 'worlds', world),
  /** `address` is `kind/id`. */
  actor: (world: string, address: string): string => join('ops', 'actors', world, ...address.split('/')),
  search: '/ops/search',
  deliveries: '/ops/deliveries',
  failures: '/ops/failures',
  queues: '/ops/queues',

  trial: '/trial',
};
