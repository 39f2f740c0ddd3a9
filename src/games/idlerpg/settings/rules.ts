/** A realm's `rules` table. */
import * as z from 'zod';
import {
  DEFAULT_RULES,
  LEVEL_CURVES,
  RULE_LIMITS,
  type NumberRule,
  type Range,
} from '../../../../machines/idlerpg/rules/book.ts';

const { quest } = DEFAULT_RULES;

const whole = ([min, max]: Range): z.ZodNumber => z.int().min(min).max(max);

function rule(name: NumberRule, kind: z.ZodNumber = z.int()): z.ZodDefault<z.ZodNumber> {
  const [min, max] = RULE_LIMITS[name];
  return kind.min(min).max(max).default(DEFAULT_RULES[name]);
}

/** A table in which every number is of one kind, and has its own default. */
function tableOf<Key extends string>(
  defaults: Record<Key, number>,
  kind: z.ZodNumber,
): z.ZodObject<Record<Key, z.ZodDefault<z.ZodNumber>>, z.core.$strict> {
  const keys = Object.entries<number>(defaults).map(([key, value]) => [key, kind.default(value)]);
  const shape = Object.fromEntries(keys) as Record<Key, z.ZodDefault<z.ZodNumber>>;
  return z.strictObject(shape);
}

const [leastDays, mostDays] = RULE_LIMITS.everyDays;
const days = z
  .number()
  .max(mostDays)
  .refine((value) => value === 0 || value >= leastDays, `must be at least ${leastDays}, or 0 for never`);

export const rules = z.strictObject({
  baseSeconds: rule('baseSeconds'),
  levelStep: rule('levelStep', z.number()),
  levelCurve: z.string().toLowerCase().pipe(z.enum(LEVEL_CURVES)).default(DEFAULT_RULES.levelCurve),
  penaltyStep: rule('penaltyStep', z.number()),
  penaltyCapSeconds: rule('penaltyCapSeconds'),
  penalties: tableOf(DEFAULT_RULES.penalties, whole(RULE_LIMITS.penalties)).prefault({}),
  mapWidth: rule('mapWidth'),
  mapHeight: rule('mapHeight'),
  splitWaitSeconds: rule('splitWaitSeconds'),
  everyDays: tableOf(DEFAULT_RULES.everyDays, days).prefault({}),
  hourlyBattle: z.boolean().default(DEFAULT_RULES.hourlyBattle),
  quest: tableOf(quest, whole(RULE_LIMITS.questSeconds))
    .extend({ fromLevel: whole(RULE_LIMITS.questLevel).default(quest.fromLevel) })
    .prefault({}),
});
