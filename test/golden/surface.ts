/** What a script can depend on, as lists of short claims. Those of 1.0.0 were recorded from that release. */
import { actorAddresses } from './files.ts';

const LEAGUE = '/api/league/1586546847252480010';
const OF_A_REALM = ['', '/players/Ada', '/player?name=Keeper', '/map', '/quest', '/feed', '/help'];
const OF_A_LEAGUE = [
  '',
  '?status=finished&season=1',
  '?status=nonsense',
  '/leaderboard',
  '/nations',
  '/players/1',
  ...[1, 6, 7, 8, 10, 99].map((number) => `/games/${number}`),
];
const OTHER_DATA = [
  '/healthz',
  '/readyz',
  '/api/me',
  '/api/realms',
  '/api/realms/paused/quest',
  '/api/realms/none',
];
const PAGES = ['/', '/realms/main', '/realms/main/map', '/ops', '/ops/worlds/main', '/ops/machines/player'];
const PATHS = [
  ...OTHER_DATA,
  ...OF_A_REALM.map((path) => `/api/realms/main${path}`),
  ...OF_A_LEAGUE.map((path) => LEAGUE + path),
  ...PAGES,
];

/** Fields whose values are names, which a script compares. Of the others, only the type is claimed. */
const NAMES = /^(state|history\[]\.(before|after)|timers\[]\.name|logs\[]\.name)\b|\b(status|presence)$/;
/** What the release stored, and is shown as it is. */
const STORED = /^(history\[]\.event|logs\[]\.entries)$/;

function fieldsOf(value, path = '') {
  if (value === null || typeof value !== 'object')
    return [NAMES.test(path) ? `${path}=${value}` : `${path}:${value === null ? 'null' : typeof value}`];
  const inner = STORED.test(path)
    ? []
    : Object.entries(value).flatMap(([key, each]) =>
        fieldsOf(each, Array.isArray(value) ? `${path}[]` : `${path}${path && '.'}${key}`),
      );
  return [`${path}:${Array.isArray(value) ? 'list' : 'object'}`, ...inner];
}

/** Of a site that serves the golden data. Actors go by their kind. */
export async function siteSurface(url, token) {
  const get = (path) =>
    fetch(url + path, { headers: { Authorization: `Bearer ${token}` }, redirect: 'manual' });
  const surface = {};
  async function note(name, path) {
    const response = await get(path);
    const text = await response.text();
    const fields = response.headers.get('Content-Type')?.includes('json') ? fieldsOf(JSON.parse(text)) : [];
    surface[name] = [...new Set([...(surface[name] ?? []), String(response.status), ...fields])];
  }
  for (const path of PATHS) await note(path, path);
  for (const address of actorAddresses())
    await note(`actor ${address.split('/')[1]}`, `/ops/actors/${address}?format=json`);
  const metrics = await (await get('/metrics')).text();
  surface['/metrics'] = metrics.match(/(?<=^# TYPE )troupe_.*|^troupe_\S+(?<!_bucket\S*)(?= )/gm);
  return surface;
}

export function commandsOf(command, parents = '') {
  const name = `${parents} ${command.name()}`.trim();
  return [
    name,
    ...command.options.flatMap(({ flags, argChoices = [] }) => [
      `${name} ${flags}`,
      ...argChoices.map((choice) => `${name} ${flags}=${String(choice)}`),
    ]),
    ...command.commands.flatMap((each) => commandsOf(each, name)),
  ];
}

/** A command also claims what it requires, so a new required option counts as a break. */
export function slashCommandsOf(definitions, parents = '') {
  return definitions.flatMap(({ name, name_localizations, type, options = [], choices = [] }) => {
    const path = `${parents} ${name}`.trim();
    const required = options.filter((option) => option.required).map((option) => option.name);
    return [
      `${path}(${required.join()}) ${type} ${name_localizations?.uk}`,
      ...choices.map(({ value }) => `${path}=${String(value)}`),
      ...slashCommandsOf(options, path),
    ];
  });
}
