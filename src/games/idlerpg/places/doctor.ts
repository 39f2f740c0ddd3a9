import type { Config } from '../../../platform/config/config.ts';
import type { Finding } from '../../../platform/finding.ts';
import type { Examination } from '../../../platform/game.ts';
import { discordPlaces, ircPlaces, type DiscordPlaceSettings } from '../settings/place.ts';
import type { RealmSettings } from '../settings/realm.ts';
import { placeLabel } from './place.ts';

/** A section of the doctor's report for each of a realm's places. */
export function examinePlaces(config: Config, id: string, realm: RealmSettings): Examination[] {
  return [
    ...ircPlaces(realm).map(([name, place]): Examination => ({
      title: `IRC: ${placeLabel(id, name)}`,
      async run(heldWorlds) {
        const { probeIrc } = await import('../../../platform/irc/probe.ts');
        return probeIrc(place, { isRunning: (await heldWorlds).has(id), needsOps: place.voiceOnLogin });
      },
    })),
    ...discordPlaces(realm).map(([name, place]): Examination => ({
      title: `Discord: ${placeLabel(id, name)}`,
      run: async () => [await examineChannel(config, place)],
    })),
  ];
}

async function examineChannel(
  { discord }: Config,
  { discordChannel }: DiscordPlaceSettings,
): Promise<Finding> {
  return discord
    ? (await import('../discord/doctor.ts')).checkChannel(discord, discordChannel)
    : {
        isOk: false,
        detail: `Nothing here can reach the channel ${discordChannel}`,
        fix: 'Set DISCORD_TOKEN, here or in the process that has the discord role.',
      };
}
