/** What a script can depend on, as lists of short claims. Each release's were recorded from that release. */
import * as z from 'zod';
import { GUILD } from '../../machines/civ/guild/types.ts';
import { civ } from '../../machines/civ/index.ts';
import { programFor } from '../../src/cli/program.ts';
import { startWeb } from '../../src/cli/web.ts';
import { COMMAND_DEFINITIONS as LEAGUE_COMMANDS } from '../../src/games/civ/discord/commands/definitions.ts';
import { parseControl } from '../../src/games/civ/discord/controls.ts';
import { CONTROLS } from '../../src/games/idlerpg/discord/commands/controls.ts';
import { COMMAND_DEFINITIONS as IDLE_COMMANDS } from '../../src/games/idlerpg/discord/commands/definitions.ts';
import { subcommandNamed } from '../../src/games/idlerpg/discord/commands/subcommands.ts';
import { discordPlace, ircPlace } from '../../src/games/idlerpg/settings/place.ts';
import { realmSettings } from '../../src/games/idlerpg/settings/realm.ts';
import { games } from '../../src/games/index.ts';
import { machinesOf } from '../../src/ops/graph/machines.ts';
import { vocabularyOf } from '../../src/platform/config/load.ts';
import { admin } from '../machines/civ/cast.ts';
import { actorAddresses, unlikeActors } from './files.ts';

const LEAGUE = '/api/league/1586546847252480010';
const OF_A_REALM = [
  '',
  '/players',
  '/players/Ada',
  '/player?name=Keeper',
  '/map',
  '/quest',
  '/feed',
  '/help',
];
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
  '/api/leagues',
  '/api/realms',
  '/api/realms/paused/quest',
  '/api/realms/none',
  '/xml.php?player=Ada',
];
const PAGES = [
  '/',
  '/leagues',
  '/privacy',
  '/playerview.php?player=Ada',
  '/realms/main/seasons',
  '/realms/main',
  '/realms/main/map',
  '/ops',
  '/ops/worlds/main',
  '/ops/machines/player',
];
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
  // It follows the graph, in whatever shape that has.
  if (path.endsWith('chartState')) return [path];
  if (value === null || typeof value !== 'object')
    return [NAMES.test(path) ? `${path}=${value}` : `${path}:${value === null ? 'null' : typeof value}`];
  const inner = STORED.test(path)
    ? []
    : Object.entries(value).flatMap(([key, each]) =>
        fieldsOf(each, Array.isArray(value) ? `${path}[]` : `${path}${path && '.'}${key}`),
      );
  return [`${path}:${Array.isArray(value) ? 'list' : 'object'}`, ...inner];
}

async function claimsOf(response) {
  const [text, type] = [await response.text(), response.headers.get('Content-Type') ?? ''];
  const fields = type.includes('json') ? fieldsOf(JSON.parse(text)) : [];
  const elements = type.includes('xml') ? text.match(/<\w+>/g) : [];
  return [String(response.status), ...fields, ...elements];
}

/** Each visit is a name and a path. Those with one name pool their claims. */
async function visit(get, visits) {
  const surface = {};
  for (const [name, path] of visits)
    surface[name] = [...new Set([...(surface[name] ?? []), ...(await claimsOf(await get(path)))])];
  return surface;
}

const getter = (url, token) => (path) =>
  fetch(url + path, { headers: { Authorization: `Bearer ${token}` }, redirect: 'manual' });
const toActor = (address) => [`actor ${address.split('/')[1]}`, `/ops/actors/${address}?format=json`];

/** Of a site that serves the data of 1.0.0. Actors go by their kind. */
export async function siteSurface(url, token) {
  const get = getter(url, token);
  const surface = await visit(get, [...PATHS.map((path) => [path, path]), ...actorAddresses().map(toActor)]);
  const metrics = await (await get('/metrics')).text();
  return {
    ...surface,
    '/metrics': metrics.match(/(?<=^# TYPE )troupe_.*|^troupe_\S+(?<!_bucket\S*)(?= )/gm),
  };
}

/** What only a later release's data has in it, such as votes and ended seasons. `app` has that backup restored. */
export async function laterSiteSurface(app, backup) {
  const actors = unlikeActors(backup);
  const started = actors.filter(({ address, context }) => address.startsWith('game/') && context.start);
  const get = getter(app.config.publicUrl, app.config.opsToken);
  const web = await startWeb(app, games);
  try {
    const ofActors = await visit(
      get,
      actors.map(({ world, address }) => toActor(`${world}/${address}`)),
    );
    for (const { world } of started) await showOnSite(app.runtime.world(civ, world));
    const ofPages = await visit(get, [
      ...started.map(({ world, context }) => ['game', `/api/league/${world}/games/${context.start.number}`]),
      ...['', '/seasons', '/players/Ann', '/feed'].map((path) => [`realm${path}`, `/api/realms/main${path}`]),
    ]);
    return { ...ofActors, ...ofPages };
  } finally {
    await web.stop();
  }
}

function showOnSite(league) {
  const setup = ({ settings }) =>
    settings && { to: GUILD, event: { type: 'setup', by: admin, settings: { ...settings, site: true } } };
  return league.submit(setup, { cause: 'test' });
}

/** What can be had without a server. */
export function programSurface() {
  return {
    commands: commandsOf(programFor(games)),
    settings: vocabularyOf(games).variables,
    realmKeys: Object.entries({ realm: realmSettings, ircPlace, discordPlace }).flatMap(([name, table]) =>
      keysOf(z.toJSONSchema(table, { io: 'input' }), name),
    ),
    machines: machinesOf(games.map(({ definition }) => definition)).map(({ name }) => name),
    slashCommands: slashCommandsOf([...LEAGUE_COMMANDS, ...IDLE_COMMANDS]),
  };
}

export function isUnderstood(controlId) {
  const [control, argument] = controlId.split(':');
  if (control === CONTROLS.form) return subcommandNamed(argument)?.fields !== undefined;
  return control === CONTROLS.erase || parseControl(controlId) !== undefined;
}

/** A table also claims what it requires, so a new required key counts as a break. */
function keysOf({ properties = {}, required = [], enum: choices = [] }: any, path) {
  return [
    `${path}(${required.join()})`,
    ...choices.map((choice) => `${path}=${choice}`),
    ...Object.entries(properties).flatMap(([key, schema]) => keysOf(schema, `${path}.${key}`)),
  ];
}

function commandsOf(command, parents = '') {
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
function slashCommandsOf(definitions, parents = '') {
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
