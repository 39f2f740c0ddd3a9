import { BOOK, type Rules } from '../../../../machines/idlerpg/rules/book.ts';
import { SLOTS, UNIQUES } from '../../../../machines/idlerpg/rules/items.ts';
import { lastCompoundedLevel } from '../../../../machines/idlerpg/rules/levels.ts';
import type { ArgumentsOf } from '../../../platform/wording/arguments.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import type { help as english } from './en/help.ts';
import { formatWait } from './phrases.ts';
import { help } from './words.ts';

type Key = keyof typeof english;
type Suffixes<Keys, Prefix extends string> = Keys extends `${Prefix}.${infer Suffix}` ? Suffix : never;
type Figure = ArgumentsOf<(typeof english)[`about.${CommandName}` | `topic.${Topic}`]>;

export type CommandName = Suffixes<Key, 'usage'>;
export type Topic = Suffixes<Key, 'topic'>;

export const TOPICS: readonly Topic[] = [
  'levels',
  'penalties',
  'items',
  'battles',
  'events',
  'quests',
  'seasons',
];

export function usageOf(locale: Locale, command: CommandName): string {
  return help[locale](`usage.${command}`);
}

export function explainCommand(locale: Locale, command: CommandName, rules: Rules): string {
  return help[locale](`about.${command}`, figures(locale, rules));
}

export function explainTopic(locale: Locale, topic: Topic, rules: Rules): string {
  return help[locale](`topic.${topic}`, figures(locale, rules));
}

function figures(locale: Locale, rules: Rules): Record<Figure, string | number> {
  return {
    ...rules.penalties,
    curve: rules.levelCurve,
    base: formatWait(locale, rules.baseSeconds),
    levelPercent: (rules.levelStep - 1) * 100,
    lastCompounded: lastCompoundedLevel(rules),
    penaltyStep: rules.penaltyStep,
    cap: formatWait(locale, rules.penaltyCapSeconds),
    splitWait: formatWait(locale, rules.splitWaitSeconds),
    slots: SLOTS.length,
    findFactor: BOOK.find.levelFactor,
    uniqueLevel: UNIQUES.crown.fromLevel,
    battleLevel: BOOK.battle.alwaysFromLevel,
    hourlyLevel: rules.hourlyBattle ? BOOK.hourlyBattle.fromLevel : 0,
    noviceOdds: BOOK.battle.noviceOdds,
    leastPercent: BOOK.battle.leastPercent,
    goodPercent: BOOK.alignment.good.strengthPercent - 100,
    evilPercent: 100 - BOOK.alignment.evil.strengthPercent,
    godsendDays: rules.everyDays.godsend,
    calamityDays: rules.everyDays.calamity,
    handDays: rules.everyDays.handOfGod,
    warDays: rules.everyDays.war,
    fortune: BOOK.fortune.percent.join('–'),
    hand: BOOK.handOfGod.percent.join('–'),
    partySize: BOOK.quest.partySize,
    questLevel: rules.quest.fromLevel,
    questOnline: formatWait(locale, rules.quest.onlineSeconds),
    rewardPercent: BOOK.quest.rewardPercent,
    undeleteDays: BOOK.undeleteDays,
  };
}
