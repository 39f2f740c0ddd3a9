import { HIDDEN_MESSAGE_LENGTH } from '../../../../machines/idlerpg/rules/penalties.ts';
import type { DiscordGame } from '../../../platform/discord/game.ts';
import { CONTROLS } from './commands/controls.ts';
import { COMMAND_DEFINITIONS } from './commands/definitions.ts';
import { routeInteraction } from './commands/route.ts';
import { chargeLeaver, chargeMessage } from './members.ts';
import { DiscordPlaces } from './places.ts';

/** Each event goes to the place that it came from. */
export function idlerpgOnDiscord(): DiscordGame {
  let places: DiscordPlaces | undefined;
  const examineSoon = (guildId: string): void => {
    for (const place of [...(places?.on(guildId) ?? []), ...(places?.on(undefined) ?? [])])
      place.examineSoon();
  };
  return {
    title: 'IdleRPG',
    commands: COMMAND_DEFINITIONS,
    controls: Object.values(CONTROLS),
    intents: ['GuildMessages'],
    privilegedIntents: {
      MessageContent: `every message in IdleRPG’s channel counts as ${HIDDEN_MESSAGE_LENGTH} characters`,
      GuildMembers: 'IdleRPG finds those who left a server once a day, and does not charge them',
    },
    permissions: ['ViewChannel', 'SendMessages'],

    start: (connection) => (places = new DiscordPlaces(connection)),
    route: (interaction) => places && routeInteraction(interaction, places),
    events: {
      messageCreate(_, message) {
        const place = places?.at(message.channelId, message.channel);
        return place && chargeMessage(place, message);
      },
      guildMemberRemove: (_, { guild, id }) =>
        Promise.all(places?.on(guild.id).map((place) => chargeLeaver(place, guild.id, id)) ?? []),
      channelUpdate: (_, { id }) => places?.at(id, null)?.examineSoon(),
      channelDelete: (_, { id }) => places?.at(id, null)?.examineSoon(),
      roleUpdate: (_, { guild }) => examineSoon(guild.id),
      guildCreate: (_, { id }) => examineSoon(id),
      guildDelete: (_, { id }) => examineSoon(id),
    },
  };
}
