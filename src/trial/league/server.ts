import type { Channel } from '../standin/driver/channel.ts';
import type { Guild } from '../standin/driver/guild.ts';
import type { Standin } from '../standin/standin.ts';

/** The ids are fixed, so that the league in Redis still belongs to this server if it has to be founded again. */
const GUILD_ID = '800000000000000000';
const ADMIN = { name: 'Vega', id: '800000000000000001' };
const PLAYERS = ['Orion', 'Lyra', 'Altair', 'Mira', 'Rigel'];

const CHANNELS = { games: 'games', history: 'game-history', leaderboard: 'leaderboard' };
export const NOTIFY_ROLE = 'Players';
/** For trying `/options role` and `/options log`. */
const SPARE = { roles: ['Veteran', 'Champion'], channel: 'log' };

export function foundServer(standin: Standin): Guild {
  const guild = standin.createGuild({ id: GUILD_ID, name: 'Trial League', owner: ADMIN });
  const role = guild.createRole(NOTIFY_ROLE, { mentionable: true });
  guild.owner.grant(role);
  for (const [index, name] of PLAYERS.entries()) {
    guild.join(name, { id: String(BigInt(ADMIN.id) + BigInt(index + 1)), roles: [role] });
  }
  for (const name of SPARE.roles) guild.createRole(name);
  for (const name of [...Object.values(CHANNELS), SPARE.channel]) guild.createChannel(name);
  return guild;
}

export function channelsOf({ channels }: Guild): Record<keyof typeof CHANNELS, Channel> {
  function named(name: string): Channel {
    const channel = channels.find((channel) => channel.name === name);
    if (!channel) throw new Error(`The trial's server has no #${name}`);
    return channel;
  }
  return {
    games: named(CHANNELS.games),
    history: named(CHANNELS.history),
    leaderboard: named(CHANNELS.leaderboard),
  };
}
