/** Carries the league's outbox to Discord. It uses REST alone, so any process that serves jobs can run it. */
import type { Menu } from '../../../../machines/civ/menu/types.ts';
import type { CivDelivery } from '../../../../machines/civ/protocol.ts';
import type { App } from '../../../platform/app.ts';
import { DiscordApi, discordConfigOf } from '../../../platform/discord/api.ts';
import { greyedOut, textCard } from '../../../platform/discord/card.ts';
import { isFailure, unless } from '../../../platform/discord/errors.ts';
import { membershipOf } from '../../../platform/discord/permissions.ts';
import { isServed } from '../../../platform/discord/servers.ts';
import type { Courier } from '../../../runtime/outbox.ts';
import { scrub } from '../players/scrub.ts';
import { alertModerators } from './alerts.ts';
import { statsControls } from './cards/stats.ts';
import { diagnose } from './deliveries/diagnosis.ts';
import { drawGame } from './deliveries/game.ts';
import { drawLeaderboard } from './deliveries/leaderboard.ts';
import { postLogLine } from './deliveries/log.ts';
import { remove } from './deliveries/posting.ts';
import { deliverRoles } from './deliveries/roles.ts';
import { tellSuspended } from './deliveries/suspension.ts';
import { League } from './league.ts';

export function createCourier(app: App): Courier<CivDelivery> {
  const config = discordConfigOf(app.config);
  const api = new DiscordApi(config);

  return async (guildId, delivery) => {
    if (!isServed(config, guildId)) return;
    const league = new League(app, api, guildId);
    try {
      await deliver(league, delivery);
    } catch (error) {
      if (!needsAModerator(error)) throw error;
      const membership = await unless(['guildGone', 'forbidden', 'memberGone'], membershipOf(api, guildId));
      // The bot has been removed from the server, so there is nobody to deliver to.
      if (!membership) return;

      const fault = await diagnose(league, membership, delivery, error);
      if (fault) await alertModerators(league, fault);
      // It stays in the outbox, and goes through once the fault is fixed.
      throw error;
    }
  };
}

function deliver(league: League, delivery: CivDelivery): Promise<void> {
  switch (delivery.type) {
    case 'game':
      return drawGame(league, delivery.gameId);
    case 'leaderboard':
      return drawLeaderboard(league);
    case 'roles':
      return deliverRoles(league);
    case 'logLine':
      return postLogLine(league, delivery.line);
    case 'suspension':
      return tellSuspended(league, delivery.playerId);
    case 'erasure':
      return scrub(league.app, league.guildId, delivery);
    case 'removePost':
      return remove(league.api, delivery.post);
    case 'closeMenu':
      // After a long outage the token is spent, and the menu is closed by the next press on it instead.
      return unless(['tokenSpent', 'messageGone'], closeMenu(league.api, delivery.menu, delivery.secret));
  }
}

function closeMenu(api: DiscordApi, { id, language, screen }: Menu, token: string): Promise<void> {
  if (screen.type !== 'stats') return api.deleteReply(token);
  const { components } = textCard('', ...statsControls(language, id, screen));
  return api.editReply(token, { components: greyedOut(components) });
}

function needsAModerator(error: unknown): boolean {
  return isFailure(
    error,
    'forbidden',
    'channelGone',
    'guildGone',
    'threadLocked',
    'threadArchived',
    'threadLimit',
    'autoMod',
    'malformed',
  );
}
