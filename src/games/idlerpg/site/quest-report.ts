import type { Who } from '../../../../machines/idlerpg/character.ts';
import type { Goal } from '../../../../machines/idlerpg/facts.ts';
import type { Rules } from '../../../../machines/idlerpg/rules/book.ts';
import type { Point } from '../../../../machines/idlerpg/rules/geography.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { describeQuest, partyName } from '../locales/index.ts';
import { realmText } from '../locales/site/realm.ts';
import type { Realm } from './realm.ts';

export interface Quester extends Who {
  level: number;
  position: Point;
  /** To the end of a journey, by way of the waypoint ahead. */
  stepsLeft: number | undefined;
}

export type Journey = Extract<Goal, { kind: 'journey' }>;

export type QuestReport = { clockRate: number; map: { width: number; height: number } } & (
  | {
      kind: 'none';
      restSeconds: number;
      veterans: number;
      needs: Pick<Rules['quest'], 'fromLevel' | 'onlineSeconds'>;
    }
  | { kind: 'vigil'; text: string; party: Quester[]; secondsLeft: number }
  | (Journey & { text: string; party: Quester[] })
);

/** A step may be diagonal. */
function stepsBetween(from: Point, to: Point): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

function stepsLeft(position: Point, { waypoints: [first, second], leg }: Journey): number {
  return leg === 0
    ? stepsBetween(position, first) + stepsBetween(first, second)
    : stepsBetween(position, second);
}

export function readQuest({ world }: Realm, locale: Locale): Promise<QuestReport> {
  return world.read(({ view, nowMs, rate }): QuestReport => {
    const { quest, rules } = view;
    const common = { clockRate: rate, map: { width: rules.mapWidth, height: rules.mapHeight } };
    const secondsUntil = (dueMs: number): number => Math.max(0, Math.floor((dueMs - nowMs) / 1000));
    if (!quest) {
      const restSeconds = secondsUntil(view.nextQuestMs);
      const needs = { fromLevel: rules.quest.fromLevel, onlineSeconds: rules.quest.onlineSeconds };
      return { kind: 'none', restSeconds, veterans: view.questCandidates().length, needs, ...common };
    }

    const { goal } = quest;
    const party = quest.party.map((who) => {
      const [entry, position] = [view.entry(who.id), view.position(who.id)];
      return {
        ...who,
        name: entry?.name ?? who.name,
        level: entry?.level ?? 0,
        position,
        stepsLeft: goal.kind === 'journey' ? stepsLeft(position, goal) : undefined,
      };
    });
    const text = realmText[locale]('questTask', {
      party: partyName(locale, party),
      goal: describeQuest(locale, quest),
    });
    if (goal.kind === 'journey') return { ...goal, text, party, ...common };
    return { kind: 'vigil', text, party, secondsLeft: secondsUntil(goal.endsMs), ...common };
  });
}
