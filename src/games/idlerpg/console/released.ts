import type { Character } from '../../../../machines/idlerpg/character.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { RealmContext } from '../../../../machines/idlerpg/realm/types.ts';
import { MAIN_PLACE } from '../../../../machines/idlerpg/rules/seats.ts';
import { splitAddress } from '../../../../machines/kit/protocol.ts';
import type { ReleasedNames } from '../../../platform/console/released.ts';

/** These machines were released with one state each. */
const SOLE_STATES: Record<string, string> = { fate: 'brewing', map: 'turning' };

export const releasedNames: ReleasedNames<IdleRpg> = {
  state: (kind, value) => SOLE_STATES[kind] ?? value,
  timers: { 'after nextEvent': 'after nextOmen', 'after nextDraw': 'after nextOmen' },

  // The released fields are those of the one channel that a realm then had.
  movedFields(_world, address, context) {
    const { kind } = splitAddress(address);
    if (kind === 'realm') return { connection: (context as RealmContext).connections[MAIN_PLACE] ?? 0 };
    const seat = kind === 'player' && (context as Character).seats?.[MAIN_PLACE];
    if (!seat) return {};
    const { nick, user, host, account, provenIn } = seat;
    return { identity: { nick, user, host, account }, provenIn };
  },
};
