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
  const { changes, roleIds } = await league.read((view) => ({
    changes: roleChanges(view).filter(({ memberId }) => isMentionable(memberId)),
    roleIds: Object.values(view.options.roleIds),
  }));
  if (changes.length === 0) return;

  const membership = await membershipOf(league.api, league.guildId);
  const [fault] = roleFaults(membership, roleIds);
  if (fault) {
    await alertModerators(league, fault);
    // It stays in the outbox, and goes through once the fault is fixed.
    throw new Error(faultText('en', fault));
  }

  for (const change of changes.slice(0, MEMBERS_AT_A_TIME)) {
    const takeableIds = [...roleIds, ...change.givenIds.filter((id) => !roleFault(membership, id))];
    await changeRoles(league, change, takeableIds);
    // An erased member's roles may be taken after the rest of them has gone.
    if (!(await league.read((view) => view.member(change.memberId))))
      await new WorldEraser(league.app, league.guildId).dropCommitsNaming(change.memberId);
  }
  if (changes.length > MEMBERS_AT_A_TIME) await league.report({ to: GUILD, event: { type: 'rolesRemain' } });
}

async function changeRoles(
  league: League,
  { memberId, wantedIds }: RoleChange,
  takeableIds: string[],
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
  for (const id of wantedIds) if (!member.roles.includes(id)) await api.giveRole(guildId, memberId, id);
  for (const id of member.roles) {
    if (takeableIds.includes(id) && !wantedIds.includes(id)) await api.takeRole(guildId, memberId, id);
  }
  await note('changed', wantedIds);
}
