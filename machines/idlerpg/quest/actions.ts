import { assertEvent } from 'xstate';
import { Dice } from '../../kit/dice.ts';
import { actionsOf } from '../../kit/effects.ts';
import type { Stamp } from '../../kit/protocol.ts';
import { whoIs, type Who } from '../character.ts';
import type { QuestEvent } from '../events.ts';
import type { Quest } from '../facts.ts';
import { playerAt, QUEST, type IdleRpg, type InRealm } from '../protocol.ts';
import { BOOK } from '../rules/book.ts';
import { rollTask } from '../rules/quests.ts';
import { drawSeveral } from '../rules/random-events.ts';
import type { RealmView } from '../view/view.ts';

export interface QuestContext {
  quest?: Quest;
  restUntilMs: number;
}

const act = actionsOf<IdleRpg, QuestContext, InRealm<QuestEvent>>();

/** A realm with more candidates than this looks at a random stretch of them at each muster. */
const MAX_CANDIDATES_REVIEWED = 2000;

/** Four who are fit for a quest, or as many as there are. The same stamp gives the same four. */
export function findParty({ view, nowMs, seed }: Stamp<RealmView>): Who[] {
  const dice = new Dice(seed);
  const candidates = view.questCandidates();
  const first = dice.below(candidates.length);
  const fit: Who[] = [];
  for (let seen = 0; seen < Math.min(candidates.length, MAX_CANDIDATES_REVIEWED); seen++) {
    const entry = view.entry(candidates[(first + seen) % candidates.length] ?? 0);
    if (entry && nowMs - (entry.loginMs ?? nowMs) > view.rules.quest.onlineSeconds * 1000) fit.push(entry);
  }
  return dice.shuffle(fit).slice(0, BOOK.quest.partySize).map(whoIs);
}

/** Any four of the quest's level, however lately they came, or else any four online. */
function draftParty({ view, seed }: Stamp<RealmView>): Who[] {
  const { partySize } = BOOK.quest;
  const pool = view.questCandidates().length >= partySize ? view.questCandidates() : view.online();
  return drawSeveral(partySize, pool, new Dice(seed))
    .flatMap((id) => view.entry(id) ?? [])
    .map(whoIs);
}

/** From the view, which has the party under its present names. */
function running({ view }: Stamp<RealmView>): Quest {
  if (!view.quest) throw new Error('No quest is running');
  return view.quest;
}

export const actions = {
  chooseQuest: act(({ event, effects }) => {
    // Other dice than the party's, so that who goes says nothing of where.
    const task = rollTask(event.view.settings, event.nowMs, new Dice(~event.seed));
    const party = event.type === 'start' ? draftParty(event) : findParty(event);
    effects.send(QUEST, { type: 'begin', quest: { party, ...task } });
  }),

  beginQuest: act(({ event, effects }) => {
    assertEvent(event, 'begin');
    const { quest, nowMs } = event;
    const seconds = quest.goal.kind === 'vigil' ? Math.round((quest.goal.endsMs - nowMs) / 1000) : undefined;
    effects.announce({ type: 'questBegan', quest, seconds });
    return { quest };
  }),

  turnToSecondPoint: act(({ event, effects }) => {
    const { goal, ...rest } = running(event);
    if (goal.kind !== 'journey') return undefined;
    const quest: Quest = { ...rest, goal: { ...goal, leg: 1 } };
    effects.announce({ type: 'waypointReached', quest });
    return { quest };
  }),

  reward: act(({ event, effects }) => {
    const quest = running(event);
    effects.announce({ type: 'questCompleted', quest });
    for (const { id } of quest.party) {
      effects.send(playerAt(id), {
        type: 'scaled',
        cause: 'questCompleted',
        percent: -BOOK.quest.rewardPercent,
      });
    }
  }),

  punishRealm: act(({ event, effects }) => {
    assertEvent(event, 'penalised');
    const restSeconds = event.view.rules.quest.disgraceSeconds;
    effects.announce({ type: 'questFailed', quest: running(event), culprit: event.who, restSeconds });
    effects.broadcast('player', { type: 'questFailed', culprit: event.who });
  }),

  callOff: act(({ event, effects }) => {
    assertEvent(event, 'lost');
    effects.announce({ type: 'questCalledOff', quest: running(event), missing: event.who });
  }),

  announceStop: act(({ event, effects }) => {
    assertEvent(event, 'stop');
    effects.announce({ type: 'questStopped', quest: running(event), by: event.by });
  }),

  startAfresh: act(() => ({ quest: undefined, restUntilMs: 0 })),

  rest: act(({ event }, { rule }: { rule: 'restSeconds' | 'disgraceSeconds' }) => ({
    quest: undefined,
    restUntilMs: event.nowMs + event.view.rules.quest[rule] * 1000,
  })),
};
