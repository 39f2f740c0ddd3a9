/** The rules by which the old bot played: those in its settings, and those that were built into it. */
import { HOUR_SECONDS, RULE_LIMITS, type Range } from '../../../../machines/idlerpg/rules/book.ts';
import { PENALTIES } from '../../../../machines/idlerpg/rules/penalties.ts';
import type { Conf, RealmTable } from './conf.ts';
import { Fault, quote } from './findings.ts';
import { readDuration, readNumber } from './values.ts';

/** Wars came to the classic bot in the patch that put items on the map. */
export type Bot = 'classic' | 'classicWithWars' | 'dawdle';

type Read = (label: string, text: string) => number;

const DAWDLE_QUESTS = { fromLevel: 24, restSeconds: 12 * HOUR_SECONDS };
const NO_CAP = RULE_LIMITS.penaltyCapSeconds[1];

export function readRules(conf: Conf, bot: Bot): RealmTable['rules'] {
  const within = (key: string, [min, max]: Range, read: Read): number | undefined =>
    conf.get(key, (text) => {
      const value = read(key, text);
      if (value < min || value > max)
        throw new Fault(`${key} is ${quote(text)}, and Troupe takes ${min} to ${max}`);
      return value;
    });
  const usual = bot === 'dawdle' ? DAWDLE_QUESTS : undefined;
  const restSeconds =
    within('quest_interval_min', RULE_LIMITS.questSeconds, readDuration) ?? usual?.restSeconds;

  return {
    baseSeconds: within('rpbase', RULE_LIMITS.baseSeconds, readDuration),
    levelStep: within('rpstep', RULE_LIMITS.levelStep, readNumber),
    levelCurve: 'classic',
    penaltyStep: within('rppenstep', RULE_LIMITS.penaltyStep, readNumber),
    // To these bots a limit of 0, or none, is no limit.
    penaltyCapSeconds: within('limitpen', [0, NO_CAP], readDuration) || NO_CAP,
    mapWidth: within('mapx', RULE_LIMITS.mapWidth, readNumber),
    mapHeight: within('mapy', RULE_LIMITS.mapHeight, readNumber),
    splitWaitSeconds: within('splitwait', RULE_LIMITS.splitWaitSeconds, readDuration),
    hourlyBattle: true,
    penalties: Object.fromEntries(
      PENALTIES.map((kind) => [kind, within(`pen${kind}`, RULE_LIMITS.penalties, readDuration)]),
    ),
    everyDays: bot === 'classicWithWars' ? {} : { war: 0 },
    quest: {
      fromLevel: within('quest_min_level', RULE_LIMITS.questLevel, readNumber) ?? usual?.fromLevel,
      onlineSeconds: within('quest_min_login', RULE_LIMITS.questSeconds, readDuration),
      restSeconds,
      disgraceSeconds: restSeconds,
    },
  };
}
