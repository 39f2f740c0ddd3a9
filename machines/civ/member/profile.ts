/** What the league knows of a member: their name, their seasons and their Steam id. */
import { narrow } from '../events.ts';
import { showStandings } from '../redraw/ask.ts';
import { tellRefusal } from '../refusals.ts';
import { personOf } from '../rules/authority.ts';
import { withPing } from '../rules/pings.ts';
import { act, enrolled, type MemberArgs } from './act.ts';
import type { MemberContext } from './types.ts';

const STEAM_ID = /^\d{17}$/;

export function newMember(id: string): MemberContext {
  return { id, name: '', steamId: null, seasons: [], opening: null, suspension: null, suspensions: [] };
}

export const profileGuards = {
  isSomeoneElse: ({ context, event }) => {
    const { by } = narrow(event, 'linkSteam', 'erase', 'cancelErasure');
    return by !== null && by.id !== context.id;
  },
  signedUpInThatSeason: ({ context, event }) =>
    context.seasons.includes(narrow(event, 'seasonUndone').season),
  isNoSteamId: ({ event }) => {
    const { steamId } = narrow(event, 'linkSteam');
    return steamId !== null && !STEAM_ID.test(steamId);
  },
} satisfies Record<string, (args: MemberArgs) => boolean>;

export const profileActions = {
  refuse: act(tellRefusal),

  takeName: act(({ context, event }) => personOf({ id: context.id, name: narrow(event, 'seen').name })),

  showStandings: act(({ event, effects }) => showStandings(effects, event.view)),

  enrol: act(({ context, event }) => {
    const { name, season } = narrow(event, 'enrolled');
    return enrolled(context, name, [season]);
  }),

  countRematch: act(({ context, event }) => ({ rematchesMs: withPing(context.rematchesMs, event.wallMs) })),

  /** An opening rating goes with its season: the one before had ratings of its own. */
  moveToSeasonBefore: act(({ context: { seasons, opening, imported }, event }) => {
    const { season } = narrow(event, 'seasonUndone');
    return {
      seasons: [...new Set(seasons.map((each) => Math.min(each, season - 1)))],
      ...(opening?.season === season && { opening: null }),
      ...(imported?.opening?.season === season && { imported: { ...imported, opening: null } }),
    };
  }),

  linkSteam: act(({ event }) => {
    const { by, steamId } = narrow(event, 'linkSteam');
    return { ...personOf(by), steamId };
  }),
};
