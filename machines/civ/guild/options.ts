/** What a public server may turn on. With all of it off, a game plays as the documentation says. */
import { narrow, type GuardArgs } from '../events.ts';
import { MAX_READY_MINUTES, MAX_STANDING_BANS } from '../rules/limits.ts';
import { isNationId, NATION_IDS } from '../rules/nations.ts';
import { act } from './rules.ts';
import type { GuildContext, GuildEvent } from './types.ts';

export const optionGuards = {
  isReadyTimeOutOfRange: ({ event }) => {
    const minutes = narrow(event, 'setOptions').changes.readyMinutes ?? 1;
    return !Number.isInteger(minutes) || minutes < 1 || minutes > MAX_READY_MINUTES;
  },
  isUnknownNation: ({ event }) => !isNationId(narrow(event, 'toggleStandingBan').nation),
  isStandingBan: ({ context, event }) =>
    context.options.standingBans.includes(narrow(event, 'toggleStandingBan').nation),
  /** The bot would hand it to whoever wins, and take it from those who should have it. */
  isModeratorOrNotifyRole: ({ context: { settings }, event }) => {
    const { roleId } = narrow(event, 'setRole');
    return roleId !== null && (roleId === settings?.moderatorRoleId || roleId === settings?.notifyRoleId);
  },
  namesEarnedRole: ({ context: { options }, event }) => {
    const { moderatorRoleId, notifyRoleId } = narrow(event, 'setup').settings;
    return Object.values(options.roleIds).some((id) => id === moderatorRoleId || id === notifyRoleId);
  },
  hasUsedAllStandingBans: ({ context }) => context.options.standingBans.length >= MAX_STANDING_BANS,
} satisfies Record<string, (args: GuardArgs<GuildContext, GuildEvent>) => boolean>;

export const optionActions = {
  setOptions: act(({ context, event }) => ({
    options: { ...context.options, ...narrow(event, 'setOptions').changes },
  })),

  addStandingBan: act(({ context: { options }, event }) => {
    const banned = [...options.standingBans, narrow(event, 'toggleStandingBan').nation];
    return { options: { ...options, standingBans: NATION_IDS.filter((each) => banned.includes(each)) } };
  }),

  liftStandingBan: act(({ context: { options }, event }) => {
    const { nation } = narrow(event, 'toggleStandingBan');
    return { options: { ...options, standingBans: options.standingBans.filter((each) => each !== nation) } };
  }),

  setRole: act(({ context: { options }, event }) => {
    const { honour, roleId } = narrow(event, 'setRole');
    const { [honour]: _former, ...others } = options.roleIds;
    return { options: { ...options, roleIds: roleId === null ? others : { ...others, [honour]: roleId } } };
  }),

  /** Also where no role is left among the options, since the last one has to be taken back. */
  deliverRoles: act(({ effects }) => effects.deliver('roles', { type: 'roles' })),

  updateGatherings: act(({ event, effects }) => {
    for (const { id } of event.view.gatherings()) effects.send(`game/${id}`, { type: 'optionsChanged' });
  }),
};
