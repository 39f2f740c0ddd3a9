/** One realm's settings: a `[realms.ID]` table of the config file. */
import { z } from 'zod';
import { MAX_CHARACTERS, MAX_NPCS } from '../../../../machines/idlerpg/settings.ts';
import { ircKeys, line, withChannel } from '../../../platform/irc/settings.ts';
import { rules } from './rules.ts';

const MAX_TALES = 1_000;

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

/** Each limit counts for one host, so a stranger's guesses never lock the owner out. 0 lifts a limit. */
const limits = z.strictObject({
  registrationsPerHour: z.int().min(0).default(12),
  wrongPasswordsPerHour: z.int().min(0).default(20),
});

const table = z.strictObject({
  ...ircKeys({ nick: 'IdleRPG', username: 'idlerpg', realname: 'IdleRPG on Troupe' }),
  speed: z.number().positive().max(1_000_000).default(1),
  maxCharacters: count.max(MAX_CHARACTERS).default(MAX_CHARACTERS),
  npcs: z.int().min(0).max(MAX_NPCS).default(0),
  voiceOnLogin: z.boolean().default(false),
  topInTopic: z.boolean().default(false),
  rules: rules.prefault({}),
  texts: texts.prefault({}),
  limits: limits.prefault({}),
});

export const realmSettings = table.transform((realm) => withChannel(realm, '#idlerpg'));

export type RealmSettings = z.output<typeof realmSettings>;
export type RealmSettingsInput = z.input<typeof realmSettings>;
