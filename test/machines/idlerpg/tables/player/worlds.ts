/** In each, Bob has 1,000 s to go, so a per cent is 10 s. He is at level 1 unless it says otherwise. */
import type { IdleRpg } from '../../../../../machines/idlerpg/protocol.ts';
import type { Worlds } from '../../../../support/rows.ts';
import type { Traits } from '../../realm.ts';
import { beginQuest, bring, bringParty, login, pass, toBob, vigil } from '../moves.ts';

const NOVICE = { level: 1, wait: 1100 };

/** Bob and some others, 100 s after they logged in. */
export const bobWith = (traits: Traits, others: Record<string, Traits> = { Ann: NOVICE }) => [
  bring({ Bob: { ...NOVICE, ...traits }, ...others }),
  pass(100),
];

export const accountOf = (account: string) => ({ nick: account, user: '', host: '', account });
export const inKyiv = <Event>(event: Event) => ({ ...event, place: 'kyiv' });
export const newLinkCode = { type: 'newLinkCode', secret: 'digest' } as const;
export const link = (account: string, secret = 'digest') =>
  ({ type: 'link', place: 'tavern', identity: accountOf(account), secret }) as const;

export const worlds: Worlds<IdleRpg> = {
  idling: bobWith({}),
  alone: bobWith({}, {}),
  withPassword: ['idling', toBob(login('Bob'))],
  split: ['idling', toBob({ type: 'split' }), pass(100)],
  away: ['idling', toBob({ type: 'absent' }), pass(100)],
  suspended: ['idling', toBob({ type: 'placeLost', place: 'irc' }), pass(100)],
  twoSeats: [bring({ Bob: NOVICE, Ann: NOVICE }), toBob(inKyiv(login('Bob'))), pass(100)],
  withCode: ['withPassword', toBob(newLinkCode)],
  inTavern: ['withCode', toBob(link('bob7'))],
  tavernLoggedOut: ['inTavern', toBob({ type: 'logout', place: 'tavern' })],
  leftTavern: ['tavernLoggedOut', toBob({ type: 'absent' }), pass(100)],
  loggedOut: bobWith({ online: false, wait: 1000 }),
  deleted: ['idling', toBob({ type: 'delete' }), pass(100)],
  npc: bobWith({ npc: true, identity: undefined }),
  benched: ['npc', toBob({ type: 'bench' }), pass(100)],
  questing: [bringParty(NOVICE), beginQuest(vigil(12)), pass(100)],
};
