/** Options with more values than Discord's 25 choices. Suggestions cannot be deferred, so none needs Redis. */
import type { ApplicationCommandOptionChoiceData, AutocompleteFocusedOption } from 'discord.js';
import { NATIONS } from '../../../../../machines/civ/rules/nations.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { nationLabel } from '../../locales/names.ts';
import { fold } from '../../locales/spellings.ts';

const MAX_SUGGESTIONS = 25;

/** Node lists Kyiv under its former spelling, and leaves UTC out. */
const TIME_ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').map((zone) => zone.replace('Kiev', 'Kyiv'))];

export function suggest(
  locale: Locale,
  { name, value }: AutocompleteFocusedOption,
): ApplicationCommandOptionChoiceData[] {
  const typed = fold(value.trim());
  const matches = (text: string): boolean => fold(text).includes(typed);
  const found = name.includes('nation')
    ? NATIONS.filter(({ en, uk }) => matches(en) || matches(uk)).map(({ id }) => ({
        name: nationLabel(locale, id),
        value: id,
      }))
    : TIME_ZONES.filter(matches).map((zone) => ({ name: zone, value: zone }));
  return found.slice(0, MAX_SUGGESTIONS);
}
