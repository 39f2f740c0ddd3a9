/** What is done to players and seasons in the simulation. */
import { GUILD } from '../../machines/civ/guild/types.ts';
import type { CivProtocol } from '../../machines/civ/protocol.ts';
import type { Caller } from '../../machines/civ/rules/authority.ts';
import type { LeagueView } from '../../machines/civ/view/types.ts';
import type { Dice } from '../../machines/kit/dice.ts';
import type { Letter } from '../../machines/kit/protocol.ts';
import { admin, stranger } from '../machines/civ/cast.ts';

export function moderationMove(view: LeagueView, dice: Dice, members: Caller[]): Letter<CivProtocol> {
  // Suspensions fall on two members, so that the others can go on playing.
  const [suspect, member, heir] = [members.slice(-2), members, members].map((some) => dice.pick(some));
  return dice.pick<Letter<CivProtocol>>([
    {
      to: `member/${suspect.id}`,
      event: { type: 'suspend', by: admin, name: suspect.name, days: 1, reason: 'Rude' },
    },
    {
      to: `member/${suspect.id}`,
      event: { type: 'suspend', by: admin, name: suspect.name, days: 1, reason: 'Late' },
    },
    // Nobody pardons, erases or merges an onlooker, so this term runs out.
    {
      to: `member/${stranger.id}`,
      event: { type: 'suspend', by: admin, name: stranger.name, days: 1, reason: 'Spam' },
    },
    { to: `member/${suspect.id}`, event: { type: 'pardon', by: admin } },
    { to: `member/${member.id}`, event: { type: 'erase', by: member } },
    { to: `member/${member.id}`, event: { type: 'merge', by: admin, heir, confirmed: true } },
    { to: GUILD, event: { type: 'startSeason', by: admin } },
    { to: GUILD, event: { type: 'undoSeason', by: admin, askedIn: view.season } },
  ]);
}
