import { SnowflakeUtil, type APIGuild } from 'discord.js';
import type { Settings } from '../../../../machines/civ/guild/types.ts';
import { pinging, type Card } from '../../../platform/discord/card.ts';
import { unless } from '../../../platform/discord/errors.ts';
import { alertCard } from './cards/server.ts';
import { faultText, type Fault } from './faults.ts';
import type { League } from './league.ts';

const REMIND_AFTER_SECONDS = 24 * 60 * 60;

/** Tells a server's moderators what to fix, once a day for each fault, from whichever process meets it first. */
export async function alertModerators(league: League, fault: Fault): Promise<void> {
  const { redis, namespace, log } = league.app;
  const key = `${namespace}:alerted:${league.guildId}:${Object.values(fault).join(':')}`;
  if (!(await redis.set(key, 1, 'EX', REMIND_AFTER_SECONDS, 'NX'))) return;

  log.warn({ guildId: league.guildId }, faultText('en', fault));
  try {
    await sendAlert(league, fault);
  } catch (error) {
    await redis.del(key);
    throw error;
  }
}

/** Pings their role, and the owner unless that ping is sure to be heard. */
export function callingModerators(card: Card, settings: Settings, guild: APIGuild): Card {
  const role = guild.roles.find(({ id }) => id === settings.moderatorRoleId);
  return pinging(card, { roles: role ? [role.id] : [], users: role?.mentionable ? [] : [guild.owner_id] });
}

/** In the first channel that takes it, or else to the owner in private. */
async function sendAlert(league: League, fault: Fault): Promise<void> {
  const { api } = league;
  const [settings, guild] = await Promise.all([
    league.read((view) => view.settings),
    api.guild(league.guildId),
  ]);
  if (!settings) return;

  const card = alertCard(settings.language, guild.name, fault);
  const call = callingModerators(card, settings, guild);
  const nonce = (): string => String(SnowflakeUtil.generate());

  for (const channelId of [settings.gatheringChannelId, settings.historyChannelId, guild.system_channel_id]) {
    if (
      channelId &&
      (await unless(['forbidden', 'channelGone', 'autoMod'], api.send(channelId, call, nonce())))
    )
      return;
  }
  await unless(['unreachableUser'], api.send(await api.directChannel(guild.owner_id), card, nonce()));
}
