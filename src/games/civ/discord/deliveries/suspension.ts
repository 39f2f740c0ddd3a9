import { nonceOf } from '../../../../platform/discord/api.ts';
import { textCard } from '../../../../platform/discord/card.ts';
import { unless } from '../../../../platform/discord/errors.ts';
import { plain } from '../../../../platform/discord/text.ts';
import type { League } from '../league.ts';
import { refusalMessage } from '../refusals.ts';

/** Someone who takes no direct messages learns of it at their next press on a gathering. */
export async function tellSuspended(league: League, playerId: string): Promise<void> {
  const { api, app, guildId } = league;
  const { settings, suspension } = await league.read((view) => ({
    settings: view.settings,
    suspension: view.suspension(playerId, app.now()),
  }));
  if (!settings || !suspension) return;

  const text = `⛔ **${plain(settings.name)}**: ${refusalMessage(settings.language, { reason: 'suspended', suspension })}`;
  const nonce = nonceOf(`${guildId}/${playerId}/${suspension.untilMs}`);
  const sending = api.directChannel(playerId).then((id) => api.send(id, textCard(text), nonce));
  await unless(['unreachableUser', 'memberGone', 'forbidden'], sending);
}
