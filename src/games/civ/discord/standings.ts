import { hasAccount } from '../../../../machines/civ/rules/authority.ts';
import type { Scope, Standing } from '../../../../machines/civ/view/types.ts';
import { unless } from '../../../platform/discord/errors.ts';
import type { League } from './league.ts';
import { displayName } from './people.ts';

/** Each round replaces those who have left with the next in line. */
const MAX_ROUNDS = 4;

/**
 * The leaderboard, without those who have left and under today's names. Discord tells of departures only
 * with a privileged intent, so the bot asks after each player that it is about to list.
 */
export async function presentLeaders(league: League, scope: Scope): Promise<Standing[]> {
  const asked = new Set<string>();
  for (let round = 0; ; round++) {
    const leaders = await league.read((view) => view.leaderboard(scope));
    const unasked = leaders.filter(({ id }) => hasAccount(id) && !asked.has(id));
    if (unasked.length === 0 || round === MAX_ROUNDS) return leaders;
    for (const leader of unasked) {
      asked.add(leader.id);
      await askAfter(league, leader);
    }
  }
}

async function askAfter(league: League, { id, name }: Standing): Promise<void> {
  const member = await unless(['memberGone'], league.api.member(league.guildId, id));
  const nameNow = member && displayName(member.user, member);
  if (nameNow === name) return;
  await league.report({
    to: `member/${id}`,
    event: nameNow ? { type: 'seen', name: nameNow } : { type: 'left' },
  });
}
