/** Gives and takes rank and champion roles, from wherever an earlier attempt left off. */
import { GUILD } from '../../../../../machines/civ/guild/types.ts';
import { roleChanges, type RoleChange } from '../../../../../machines/civ/roles/honours.ts';
import { unless } from '../../../../platform/discord/errors.ts';
import { membershipOf } from '../../../../platform/discord/permissions.ts';
import { WorldEraser } from '../../../../runtime/redis/erasure.ts';
import { alertModerators } from '../alerts.ts';
import { isMentionable } from '../cards/text.ts';
import { faultText } from '../faults.ts';
import type { League } from '../league.ts';
import { roleFault, roleFaults } from '../roles.ts';

/** Discord is slow to change roles, and a new season may change everyone's. */
const MEMBERS_AT_A_TIME = 10;

export async function deliverRoles(league: League): Promise<void> {
  const changesBeside = (stuckIds: string[]): Promise<RoleChange[]> =>
    league.read((view) => roleChanges(view, stuckIds).filter(({ memberId }) => isMentionable(memberId)));
  if ((await changesBeside([])).length === 0) return;

  const roleIds = await league.read((view) => Object.values(view.options.roleIds));
  const membership = await membershipOf(league.api, league.guildId);
  const isInReach = (id: string): boolean => !roleFault(membership, id);
  const changes = await changesBeside(roleIds.filter((id) => !isInReach(id)));
  for (const change of changes.slice(0, MEMBERS_AT_A_TIME)) {
    await changeRoles(league, change, new Set([...roleIds, ...change.givenIds].filter(isInReach)));
    // An erased member's roles may be taken after the rest of them has gone.
    if (!(await league.read((view) => view.member(change.memberId))))
      await new WorldEraser(league.app, league.guildId).dropCommitsNaming(change.memberId);
  }

  const [fault] = roleFaults(membership, roleIds);
  if (changes.length > MEMBERS_AT_A_TIME) {
    await league.report({ to: GUILD, event: { type: 'rolesRemain' } });
  } else if (fault) {
    await alertModerators(league, fault);
    // The rest stays in the outbox, and goes through once the fault is fixed.
    throw new Error(faultText('en', fault));
  }
}

async function changeRoles(
  league: League,
  { memberId, wantedIds }: RoleChange,
  changeableIds: Set<string>,
): Promise<void> {
  const { api, guildId } = league;
  const note = (type: 'changing' | 'changed', roleIds: string[]): Promise<unknown> =>
    league.report({ to: `roles/${memberId}`, event: { type, roleIds } });

  const member = await unless(['memberGone'], api.member(guildId, memberId));
  if (!member) {
    // Only those who would be given a role: an erased member must not come back as one who has left.
    if (wantedIds.length > 0) await league.report({ to: `member/${memberId}`, event: { type: 'left' } });
    await note('changed', []);
    return;
  }

  await note('changing', wantedIds);
  const isHeld = (id: string): boolean => member.roles.includes(id);
  for (const id of wantedIds)
    if (changeableIds.has(id) && !isHeld(id)) await api.giveRole(guildId, memberId, id);
  for (const id of changeableIds)
    if (isHeld(id) && !wantedIds.includes(id)) await api.takeRole(guildId, memberId, id);
  await note('changed', wantedIds);
}
