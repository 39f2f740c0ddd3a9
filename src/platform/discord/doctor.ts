import { PermissionsBitField, type RESTAPIPartialCurrentUserGuild } from 'discord.js';
import { oneLine } from '../../games/civ/discord/cards/text.ts';
import { CHANNEL_NEEDS } from '../../games/civ/discord/needs.ts';
import { serverWords } from '../../games/civ/locales/server.ts';
import { Problem } from '../../runtime/problem.ts';
import type { DiscordConfig } from '../config/config.ts';
import type { Finding } from '../finding.ts';
import { formatList } from '../wording/index.ts';
import { DiscordApi } from './api.ts';
import {
  fetchApplication,
  inviteLink,
  NO_MESSAGE_CONTENT,
  readsMessages,
  unreachable,
} from './application.ts';

/** Checks the token, the intent and the bot's role on each server. It needs no Redis, and changes nothing. */
export async function checkDiscord(config: DiscordConfig): Promise<Finding[]> {
  const api = new DiscordApi(config);
  try {
    const application = await fetchApplication(api);
    const guilds = await api.guilds();
    const invite = inviteLink(application);
    return [
      { isOk: true, detail: `The token is that of ${application.name}.` },
      readsMessages(application)
        ? { isOk: true, detail: 'The Message Content intent is on.' }
        : NO_MESSAGE_CONTENT,
      ...serverFindings(guilds, invite),
    ];
  } catch (error) {
    if (error instanceof Problem) return [{ isOk: false, detail: error.message }];
    return [
      { isOk: false, detail: unreachable(config, error), fix: 'Check the network and DISCORD_API_URL.' },
    ];
  }
}

/** These are warnings, since a channel's own permissions may grant what the role does not. */
function serverFindings(guilds: RESTAPIPartialCurrentUserGuild[], invite: string): Finding[] {
  if (guilds.length === 0)
    return [{ isOk: true, detail: 'The bot is on no server yet.', fix: `Invite it: ${invite}` }];

  const warnings = guilds.flatMap(({ name, permissions }) => {
    const granted = new PermissionsBitField(BigInt(permissions));
    const missing = CHANNEL_NEEDS.history
      .filter((each) => !granted.has(each))
      .map((each) => serverWords.en(each));
    if (missing.length === 0) return [];
    const detail = `On ${oneLine(name)}, the bot’s role lacks ${formatList('en', missing)}.`;
    return [
      { isOk: true, detail, fix: `Grant them in the league’s channels, or invite the bot again: ${invite}` },
    ];
  });
  return warnings.length > 0
    ? warnings
    : [{ isOk: true, detail: `Servers checked: ${guilds.length}. None lacks a permission.` }];
}
