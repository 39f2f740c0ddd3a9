import { whoIs, type Character } from '../character.ts';
import {
  hasAchievement,
  milestonesOf,
  quietSeconds,
  silencesOf,
  withAchievements,
  type Achievement,
} from '../rules/achievements.ts';
import { secondsIdled } from '../rules/clock.ts';
import { act, type PlayerActionArgs } from './types.ts';

type Earned = Pick<Character, 'achievements'>;

/** Announces, in one line, those that are new. An NPC earns none. */
export function earn(
  { context, effects }: PlayerActionArgs,
  deeds: (Achievement | false | undefined)[],
): Earned {
  if (context.npc) return {};
  const achievements = deeds.filter(
    (deed): deed is Achievement => !!deed && !hasAchievement(context.achievements, deed),
  );
  if (achievements.length === 0) return {};
  effects.announce({ type: 'achieved', who: whoIs(context), achievements });
  return { achievements: withAchievements(context.achievements, achievements) };
}

/** A silence has no timer, which every snapshot would carry. It is counted at each level, and as it ends. */
export function breakSilence(args: PlayerActionArgs): Earned & Pick<Character, 'quietFrom'> {
  const { context, event } = args;
  return {
    quietFrom: secondsIdled(context.clock, event.nowMs),
    ...earn(args, silencesOf(quietSeconds(context, event.nowMs))),
  };
}

export const achievementActions = {
  markMilestones: act((args) => {
    const { context, event } = args;
    const quiet = quietSeconds(context, event.nowMs);
    return {
      quietFrom: secondsIdled(context.clock, event.nowMs) - quiet || context.quietFrom,
      ...earn(args, [...milestonesOf(context), ...silencesOf(quiet)]),
    };
  }),
};
