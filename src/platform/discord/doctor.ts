import { PermissionsBitField, type APIApplication, type RESTAPIPartialCurrentUserGuild } from 'discord.js';
import { Problem } from '../../runtime/problem.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { Finding } from '../finding.ts';
import { formatList } from '../wording/index.ts';
import { DiscordApi } from './api.ts';
import { fetchApplication, inviteLink, unreachable } from './application.ts';
import type { DiscordGame } from './game.ts';
import { intentFindings } from './intents.ts';
import { isServed } from './servers.ts';
import { oneLine } from './text.ts';

/** Checks the token, the intents and the bot's role on each server. It needs no Redis, and changes nothing. */
export async function checkDiscord(config: DiscordConfig, games: DiscordGame[]): Promise<Finding[]> {
  const api = new DiscordApi(config);
  try {
    const application = await fetchApplication(api);
    const guilds = await api.guilds();
    const invite = inviteLink(application, games);
    return [
      { isOk: true, detail: `The token is that of ${application.name}.` },
      ...intentFindings(application, games),
      ...accessFindings(config, application, guilds),
      ...serverFindings(
        guilds.filter(({ id }) => isServed(config, id)),
        games,
        invite,
      ),
    ];
  } catch (error) {
    if (error instanceof Problem) return [{ isOk: false, detail: error.message }];
    return [
      { isOk: false, detail: unreachable(config, error), fix: 'Check the network and DISCORD_API_URL.' },
    ];
  }
}

function accessFindings(
  config: DiscordConfig,
  application: APIApplication,
  guilds: RESTAPIPartialCurrentUserGuild[],
): Finding[] {
  if (application.bot_public && !config.servers) {
    const fix = 'Turn Public Bot off in the developer portal, or list your servers in DISCORD_SERVERS.';
    return [{ isOk: true, detail: 'Anyone can add the bot to a server, and it will serve them.', fix }];
  }
  return guilds
    .filter(({ id }) => !isServed(config, id))
    .map(({ id, name }) => ({
      isOk: true,
      detail: `The bot is on ${oneLine(name)}, and does not serve it.`,
      fix: `If that server is yours, add ${id} to DISCORD_SERVERS.`,
    }));
}

/** These are warnings, since a channel's own permissions may grant what the role does not. */
function serverFindings(
  guilds: RESTAPIPartialCurrentUserGuild[],
  games: DiscordGame[],
  invite: string,
): Finding[] {
  if (guilds.length === 0)
    return [{ isOk: true, detail: 'The bot is on no server yet.', fix: `Invite it: ${invite}` }];

  const warnings = guilds.flatMap((guild) =>
    games.flatMap((game) => missingPermissions(guild, game, invite)),
  );
  return warnings.length > 0
    ? warnings
    : [{ isOk: true, detail: `Servers checked: ${guilds.length}. None lacks a permission.` }];
}

function missingPermissions(
  guild: RESTAPIPartialCurrentUserGuild,
  { title, permissions = [] }: DiscordGame,
  invite: string,
): Finding[] {
  const granted = new PermissionsBitField(BigInt(guild.permissions));
  const missing = permissions.filter((permission) => !granted.has(permission)).map(labelOf);
  if (missing.length === 0) return [];
  const detail = `On ${oneLine(guild.name)}, the bot’s role lacks ${formatList('en', missing)}.`;
  return [
    { isOk: true, detail, fix: `Grant them in ${title}’s channels, or invite the bot again: ${invite}` },
  ];
}

/** `SendMessagesInThreads` is "Send Messages in Threads" in Discord's settings. */
function labelOf(permission: string): string {
  return permission.replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(' In ', ' in ');
}
