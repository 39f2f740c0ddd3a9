/** A penalty is its base × 1.14^level, rounded down. */
import { QUEST } from '../../../../../machines/idlerpg/protocol.ts';
import { identityOf } from '../../realm.ts';
import { ann, bob } from '../moves.ts';
import { clockMoves, goesOffline, sessionEnded, type Rows } from './sheet.ts';
import { bobWith } from './worlds.ts';

const charged = (penalty: string, seconds: number) => ({
  ...clockMoves(penalty, seconds),
  penalties: { [penalty]: seconds },
});

const penalised = (penalty: string, seconds: number, nick = 'Bob') => ({
  ...charged(penalty, seconds),
  tells: [{ type: 'penalised', penalty, seconds, secondsLeft: 1000 + seconds, to: { nick } }],
});

function leaves(penalty: string, seconds: number) {
  const { tells, ...rest } = penalised(penalty, seconds);
  return { ...rest, ...goesOffline, tells: [...tells, sessionEnded(penalty)] };
}

export const penaltyRows: Rows = [
  { from: 'idling', on: { type: 'spoke', length: 50 }, expect: penalised('message', 57) },
  {
    name: 'at level 2',
    from: bobWith({ level: 2 }),
    on: { type: 'spoke', length: 100 },
    expect: penalised('message', 129),
  },
  {
    name: 'at most 7 days',
    from: bobWith({ level: 80 }),
    on: { type: 'spoke', length: 100 },
    expect: penalised('message', 604_800),
  },
  {
    from: 'idling',
    on: { type: 'renamed', nick: 'Rob' },
    expect: { ...penalised('nick', 34, 'Rob'), identity: identityOf('Bob', { nick: 'Rob' }) },
  },
  { from: 'idling', on: 'parted', to: 'away', expect: leaves('part', 228) },
  { from: 'idling', on: 'kicked', to: 'away', expect: leaves('kick', 285) },
  { from: 'idling', on: 'quit', to: 'away', expect: leaves('quit', 22) },
  {
    from: 'idling',
    on: 'logout',
    to: 'loggedOut',
    expect: { ...leaves('logout', 22), seats: 'irc loggedOut' },
  },
  { from: 'away', on: { type: 'spoke', length: 50 }, expect: {} },

  { from: 'idling', on: { type: 'questFailed', culprit: ann }, expect: charged('quest', 17) },
  { from: 'away', on: { type: 'questFailed', culprit: ann }, expect: {} },
  {
    name: 'the culprit pays for the quest too, though he has left',
    from: 'questing',
    on: 'parted',
    to: 'away',
    expect: {
      ...goesOffline,
      clockGrowsBy: 228 + 17,
      penalties: { part: 228, quest: 17 },
      tells: ['penalised', 'sessionEnded'],
      announces: { type: 'questFailed', culprit: bob },
      sends: [
        { to: QUEST, type: 'penalised', who: bob },
        { to: QUEST, type: 'lost', who: bob },
      ],
    },
  },
];
