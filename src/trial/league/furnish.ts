import { GUILD, type GuildEvent } from '../../../machines/civ/guild/types.ts';
import { civ } from '../../../machines/civ/index.ts';
import { controlId } from '../../games/civ/discord/controls.ts';
import type { App } from '../../platform/app.ts';
import type { Locale } from '../../platform/wording/index.ts';
import { messageOf, Problem } from '../../runtime/problem.ts';
import { realmOf } from '../realm/realm.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Message } from '../standin/driver/message.ts';
import type { Outcome } from '../standin/driver/outcome.ts';
import { pastGames } from './past-games.ts';
import { channelsOf, NOTIFY_ROLE } from './server.ts';

const MAX_ATTEMPTS = 5;

/** A bot that is still starting on a busy machine can miss Discord's 3 seconds. */
async function persist(attempt: () => Promise<Outcome>, attemptsLeft = MAX_ATTEMPTS): Promise<Outcome> {
  try {
    return await attempt();
  } catch (error) {
    if (attemptsLeft > 1) return persist(attempt, attemptsLeft - 1);
    throw new Problem(`The trial could not set its league up. ${messageOf(error)}`);
  }
}

/** As the administrator, leaving none of their private replies lying about. */
async function run(guild: Guild, command: string, options = {}): Promise<void> {
  const { messages } = await persist(() => guild.owner.run(channelsOf(guild).games, command, options));
  for (const message of messages) if (message.ephemeral && !message.deleted) message.delete();
}

function panelsOf(guild: Guild): Message[] {
  return channelsOf(guild).games.messages.filter((message) => message.button(controlId('mode', 'FFA')));
}

async function importPast(app: App, guild: Guild): Promise<void> {
  const people = guild.members.map(({ id, name }) => ({ id, name }));
  const games = pastGames(people, app.now());
  const events: GuildEvent[] = [
    { type: 'beginImport', lastNumber: games.length, season: 1 },
    { type: 'importMembers', members: people.map((person) => ({ ...person, seasons: [1] })) },
    { type: 'importGames', games, overwrite: false },
  ];
  const world = app.runtime.world(civ, guild.id);
  for (const event of events) await world.submit({ to: GUILD, event }, { cause: 'the trial' });
}

/** Does what a league's administrator would, through the real commands, and skips what an earlier run did. */
export async function furnishLeague(app: App, guild: Guild): Promise<void> {
  const { games, history, leaderboard } = channelsOf(guild);
  const { lastNumber, settings } = await app.runtime
    .world(civ, guild.id)
    .read(({ view }) => ({ lastNumber: view.lastNumber, settings: view.settings }));

  if (lastNumber === 0) await importPast(app, guild);
  if (!settings || !guild.record.channels.has(settings.gatheringChannelId)) {
    await run(guild, 'setup', {
      gathering: games,
      history,
      language: realmOf(app).settings.locale,
      'notify-role': [...guild.record.roles.values()].find(({ name }) => name === NOTIFY_ROLE),
      site: true,
    });
    await run(guild, 'leaderboard place', { channel: leaderboard });
  }
  if (panelsOf(guild).length === 0) await run(guild, 'panel');
}

/** A panel keeps the language that it was posted in, so it is posted again. */
export async function changeLanguage(app: App, guild: Guild, language: Locale): Promise<void> {
  const settings = await app.runtime.world(civ, guild.id).read(({ view }) => view.settings);
  await run(guild, 'setup', {
    gathering: settings?.gatheringChannelId,
    history: settings?.historyChannelId,
    language,
  });
  const old = panelsOf(guild);
  await run(guild, 'panel');
  for (const panel of old) if (!panel.deleted) panel.delete();
}
