/** Options with more values than Discord's 25 choices. Suggestions cannot be deferred, so none needs Redis. */
import type { ApplicationCommandOptionChoiceData, AutocompleteFocusedOption } from 'discord.js';
import { NATIONS, type NationId } from '../../../machines/civ/rules/nations.ts';
import { nationLabel } from '../../locales/civ/names.ts';
import { LOCALES, type Locale } from '../../locales/index.ts';

const MAX_SUGGESTIONS = 25;

/** Node lists Kyiv under its former spelling, and leaves UTC out. */
const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').map((zone) => zone.replace('Kiev', 'Kyiv'))];

export function suggest(
  locale: Locale,
  { name, value }: AutocompleteFocusedOption,
): ApplicationCommandOptionChoiceData[] {
  const matches = (text: string): boolean => fold(text).includes(fold(value));
  const found =
    name === 'nation'
      ? NATIONS.filter(({ en, uk }) => matches(en) || matches(uk)).map(({ id }) => ({
          name: nationLabel(locale, id),
          value: id,
        }))
      : TIME_ZONES.filter(matches).map((zone) => ({ name: zone, value: zone }));
  return found.slice(0, MAX_SUGGESTIONS);
}

/** Discord sends whatever stands in the box: a suggestion's value, its label, or a name typed in full. */
export function nationNamed(text: string): NationId | undefined {
  return NATIONS.find((nation) =>
    LOCALES.flatMap((locale) => [nation.id, nation[locale], nationLabel(locale, nation.id)])
      .map(fold)
      .includes(fold(text)),
  )?.id;
}

function fold(text: string): string {
  return text.trim().toLowerCase().replaceAll('_', ' ');
}
