/** A command's names and descriptions, in both languages, as Discord takes them. */
import type { APIApplicationCommandBasicOption, APIApplicationCommandOptionChoice } from 'discord.js';
import type { Locale } from '../../../../platform/wording/index.ts';
import type { Naming } from '../../locales/commands.ts';

export type Wording = Pick<
  APIApplicationCommandBasicOption,
  'name' | 'name_localizations' | 'description' | 'description_localizations'
>;

export function worded<Name extends string>(words: Record<Name, Naming>, name: Name): Wording {
  const [uk, description, ukDescription] = words[name];
  return { name, name_localizations: { uk }, description, description_localizations: { uk: ukDescription } };
}

export function choices<Value extends string | number>(
  values: readonly Value[],
  label: (locale: Locale, value: Value) => string,
): APIApplicationCommandOptionChoice<string>[] {
  return values.map((value) => ({
    value: String(value),
    name: label('en', value),
    name_localizations: { uk: label('uk', value) },
  }));
}
