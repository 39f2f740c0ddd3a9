import type { Guild } from 'discord.js';
import { hasAccount } from '../../../../machines/civ/rules/authority.ts';
import type { Standing } from '../../../../machines/civ/view/types.ts';
import { unless } from '../../../platform/discord/errors.ts';
import type { League } from './league.ts';
import { displayName } from './people.ts';

/** Each round replaces those who have left with the next in line. */
const MAX_ROUNDS = 4;
const GATEWAY_PATIENCE_MS = 2000;

/** Today's names of those of the members who are still on the server, by id. Nothing, if Discord did not say. */
type RollCall = (ids: string[]) => Promise<Map<string, string> | undefined>;

/** One request for them all, which needs no privileged intent since it names them. */
export function overGateway(guild: Guild | null): RollCall {
  return async (ids) => {
    const members = await guild?.members
      .fetch({ user: ids, time: GATEWAY_PATIENCE_MS })
      .catch(() => undefined);
    return members && new Map(members.map((member) => [member.id, displayName(member.user, member)]));
  };
}

/** For the courier, which has no gateway and keeps nobody waiting. */
export function overRest({ api, guildId }: League): RollCall {
  return async (ids) => {
    const members = await Promise.all(ids.map((id) => unless(['memberGone'], api.member(guildId, id))));
    return new Map(
      members.flatMap((member) => (member ? [[member.user.id, displayName(member.user, member)]] : [])),
    );
  };
}

/**
 * A season's leaderboard under today's names. Discord tells of departures only with a privileged intent, so the
 * bot asks after the players that it is about to list.
 */
export async function presentLeaders(
  league: League,
  season: number,
  rollCall: RollCall,
): Promise<Standing[]> {
  const asked = new Set<string>();
  for (let round = 0; ; round++) {
    const leaders = await league.read((view) => view.leaderboard(season));
    const ids = leaders.map(({ id }) => id).filter((id) => hasAccount(id) && !asked.has(id));
    const names = ids.length > 0 && round < MAX_ROUNDS && (await rollCall(ids));
    if (!names) return leaders;
    for (const id of ids) asked.add(id);
    await Promise.all(ids.map((id) => noteChange(league, id, names.get(id))));
  }
}

async function noteChange(league: League, id: string, name: string | undefined): Promise<void> {
  await league.report((view) => {
    const member = view.member(id);
    if (!member || (member.hasLeft ? undefined : member.name) === name) return undefined;
    return { to: `member/${id}`, event: name ? { type: 'seen', name } : { type: 'left' } };
  });
}
