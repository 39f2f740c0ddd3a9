/** One realm's settings: a `[realms.ID]` table of the config file. */
import * as z from 'zod';
import { MAX_CHARACTERS, MAX_NPCS } from '../../../../machines/idlerpg/settings.ts';
import { line, withChannel } from '../../../platform/irc/settings.ts';
import { DEFAULT_CHANNEL, ircPlaceKeys, type PlaceSettings } from './place.ts';
import { rules } from './rules.ts';

const MAX_TALES = 1_000;
const MAX_SEASON_DAYS = 36_500;

const count = z.int().positive();
const point = z.strictObject({ x: z.int().min(0), y: z.int().min(0) });
const tales = z.array(line).max(MAX_TALES).default([]);

/** A realm's own wording. An empty list keeps Troupe's. */
const texts = z.strictObject({
  calamities: tales,
  godsends: tales,
  vigils: tales,
  journeys: z
    .array(z.strictObject({ text: line, waypoints: z.tuple([point, point]) }))
    .max(MAX_TALES)
    .default([]),
});

/** Each limit counts for one host or account, so a stranger's guesses never lock the owner out. 0 lifts a limit. */
const limits = z.strictObject({
  registrationsPerHour: z.int().min(0).default(12),
  wrongPasswordsPerHour: z.int().min(0).default(20),
});

const season = z.strictObject({
  days: z.number().positive().max(MAX_SEASON_DAYS).optional(),
  level: count.optional(),
});

/** What holds for the whole realm, in every place. */
export const gameTable = z.strictObject({
  locale: ircPlaceKeys.locale,
  speed: z.number().positive().max(1_000_000).default(1),
  maxCharacters: count.max(MAX_CHARACTERS).default(MAX_CHARACTERS),
  npcs: z.int().min(0).max(MAX_NPCS).default(0),
  /** `classic` gives the answers on IRC that players' scripts match, to the letter. */
  replies: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['standard', 'classic']))
    .default('standard'),
  colour: z.boolean().default(false),
  rules: rules.prefault({}),
  texts: texts.prefault({}),
  limits: limits.prefault({}),
  season: season.optional(),
});

/** The table of a realm that has its main place. */
export const realmSettings = gameTable
  .extend(ircPlaceKeys)
  .transform((realm) => withChannel(realm, DEFAULT_CHANNEL));

export type RealmSettings = z.output<typeof gameTable> & { places: Record<string, PlaceSettings> };
export type RealmSettingsInput = z.input<typeof realmSettings>;
