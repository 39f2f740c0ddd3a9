import { DEFAULT_SETTINGS, type Settings } from '../../../../machines/idlerpg/settings.ts';
import { tales } from '../locales/words.ts';
import { ircPlaces } from './place.ts';
import type { RealmSettings } from './realm.ts';

/** What the rules need to know of a realm's settings. */
export function gameSettings(realm: RealmSettings): Settings {
  const { rules, texts, npcs, maxCharacters, locale, speed, season } = realm;
  const [botNick = DEFAULT_SETTINGS.botNick, ...others] = new Set(
    ircPlaces(realm).map(([, { nick }]) => nick),
  );
  const otherBotNicks = others.length > 0 ? others : undefined;
  return {
    rules,
    texts,
    botNick,
    otherBotNicks,
    maxCharacters,
    npcs,
    npcClasses: tales[locale].npcClasses,
    speed,
    season,
  };
}
