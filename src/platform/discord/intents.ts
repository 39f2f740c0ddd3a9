import { ApplicationFlags as Flag, type APIApplication, type GatewayIntentsString } from 'discord.js';
import type { Finding } from '../finding.ts';
import type { DiscordGame, PrivilegedIntent } from './game.ts';

/** With the names that the developer portal gives them. */
const PRIVILEGED: Record<PrivilegedIntent, { label: string; flags: number }> = {
  MessageContent: {
    label: 'Message Content',
    flags: Flag.GatewayMessageContent | Flag.GatewayMessageContentLimited,
  },
  GuildMembers: {
    label: 'Server Members',
    flags: Flag.GatewayGuildMembers | Flag.GatewayGuildMembersLimited,
  },
  GuildPresences: { label: 'Presence', flags: Flag.GatewayPresence | Flag.GatewayPresenceLimited },
};

export function isIntentOn({ flags }: APIApplication, intent: PrivilegedIntent): boolean {
  return (flags & PRIVILEGED[intent].flags) !== 0;
}

/** Leaves out those that are turned off: asking for one closes the gateway. */
export function intentsFor(application: APIApplication, games: DiscordGame[]): GatewayIntentsString[] {
  const granted = [...wantedBy(games).keys()].filter((intent) => isIntentOn(application, intent));
  return ['Guilds', ...games.flatMap(({ intents = [] }) => intents), ...granted];
}

/** One for each privileged intent that a game wants. It has a fix if the intent is off. */
export function intentFindings(application: APIApplication, games: DiscordGame[]): Finding[] {
  return Array.from(wantedBy(games), ([intent, consequences]) => {
    const { label } = PRIVILEGED[intent];
    if (isIntentOn(application, intent)) return { isOk: true, detail: `The ${label} intent is on.` };
    return {
      isOk: true,
      detail: `The ${label} intent is off, so ${consequences.join(', and ')}.`,
      fix: 'Turn it on under Bot → Privileged Gateway Intents in the developer portal, and restart Troupe.',
    };
  });
}

/** Each with what happens in the games while it is off. */
function wantedBy(games: DiscordGame[]): Map<PrivilegedIntent, string[]> {
  const wanted = new Map<PrivilegedIntent, string[]>();
  for (const intent of Object.keys(PRIVILEGED) as PrivilegedIntent[]) {
    const consequences = games.flatMap(({ privilegedIntents }) => privilegedIntents?.[intent] ?? []);
    if (consequences.length > 0) wanted.set(intent, consequences);
  }
  return wanted;
}
