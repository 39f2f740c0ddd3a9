import { PermissionFlagsBits } from 'discord-api-types/v10';
import { type Context, Hono } from 'hono';
import { announceMember } from '../driver/member.ts';
import { refuse } from '../errors.ts';
import { permissionsInGuild } from '../model/permissions.ts';
import type { RoleRecord } from '../model/records.ts';
import type { State } from '../model/state.ts';
import { type Api, guildIn } from './call.ts';

/** Of two roles in one position, the older is the higher. */
function outranks({ id, position = 1 }: RoleRecord, other: RoleRecord): boolean {
  return (position - (other.position ?? 1) || Number(BigInt(other.id) - BigInt(id))) > 0;
}

/** A bot may give and take only the roles below its own highest, and none that an integration manages. */
export function roleRoutes(state: State): Hono<Api> {
  function change(c: Context<Api>, verb: 'add' | 'delete'): Response {
    const { bot } = state.records;
    const guild = guildIn(state, c);
    const member = guild.members.get(c.req.param('user') ?? '') ?? refuse('unknownMember');
    const role = guild.roles.get(c.req.param('role') ?? '') ?? refuse('unknownRole');
    const own = [...guild.roles.values()].filter(({ id }) => guild.members.get(bot.id)?.roleIds.has(id));
    const mayManage = permissionsInGuild(bot, guild) & PermissionFlagsBits.ManageRoles;
    if (!mayManage || role.managed || !own.some((each) => outranks(each, role))) refuse('missingPermissions');

    member.roleIds[verb](role.id);
    announceMember(state, 'UPDATE', member);
    return c.body(null, 204);
  }

  return new Hono<Api>()
    .basePath('/guilds/:guild/members/:user/roles/:role')
    .put('/', (c) => change(c, 'add'))
    .delete('/', (c) => change(c, 'delete'));
}
