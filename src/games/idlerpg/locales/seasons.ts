/** Seasons and achievements, in chat and on the site. */
import type { Season } from '../../../../machines/idlerpg/view/view.ts';
import { defineCatalogue, type Translation } from '../../../platform/wording/catalogue.ts';
import type { Locale } from '../../../platform/wording/index.ts';
import { formatWait } from './phrases.ts';

const en = {
  unlimited: 'Season {number} has no set end.',
  byDays: 'Season {number} ends in {left}.',
  byLevel: 'Season {number} ends when a player levels up to {level} or beyond.',
  byEither: 'Season {number} ends in {left}, or when a player levels up to {level} or beyond.',
  closing: 'Season {number} is about to end.',
  table: 'Season {number}: {places}.',
  ownPlace: 'You came #{place, number} of {players, number}, at level {level}.',
  noneEnded: 'No season has ended yet.',
  notEnded: 'No season {number} has ended.',

  hallOfFame: 'Hall of fame',
  seasonTitle: 'Season {number}',
  played: '{players, plural, one {# character} other {# characters}} played',
  yetToEnd: 'When one does, its final table is kept here.',
  ownPlaces: 'Every other final place is on its character’s page.',
  pastSeasons: 'Past seasons',
  season: 'Season',
  place: 'Place',
  placeOf: '{place, number} of {players, number}',
  achievements: 'Achievements',
  earnedOf: '{count} of {all}',
  noAchievements: 'None yet',
  allAchievements: 'See what there is to earn',
  seasonsIntro:
    'A realm may be played in seasons, each ending after a number of days, or when a player (never an NPC) levels up to a given level or beyond. The final table goes into the hall of fame. Levels, clocks, items, penalties and the quest start afresh, and everyone is scattered over the map. Names, classes, passwords and achievements stay, and nobody has to log in again.',
  achievementsIntro:
    'Each is earned once, is announced, and outlasts the seasons. None changes a clock, and NPCs earn none. A silence is counted at each new level, and as it ends.',
} as const;

const uk: Translation<typeof en> = {
  unlimited: 'Кінець сезону {number} не призначено.',
  byDays: 'Сезон {number} завершиться через {left}.',
  byLevel: 'Сезон {number} завершиться, щойно хтось із гравців підніметься на {level}-й рівень або вище.',
  byEither:
    'Сезон {number} завершиться через {left} або щойно хтось із гравців підніметься на {level}-й рівень чи вище.',
  closing: 'Сезон {number} ось-ось завершиться.',
  table: 'Сезон {number}: {places}.',
  ownPlace: 'Твоє місце — {place, number} із {players, number}, рівень {level}.',
  noneEnded: 'Ще жоден сезон не завершився.',
  notEnded: 'Серед завершених немає сезону {number}.',

  hallOfFame: 'Зала слави',
  seasonTitle: 'Сезон {number}',
  played: '{players, plural, one {# учасник} few {# учасники} many {# учасників} other {# учасника}}',
  yetToEnd: 'Щойно це станеться, тут з’явиться його підсумкова таблиця.',
  ownPlaces: 'Решта підсумкових місць — на сторінках персонажів.',
  pastSeasons: 'Минулі сезони',
  season: 'Сезон',
  place: 'Місце',
  placeOf: '{place, number} із {players, number}',
  achievements: 'Досягнення',
  earnedOf: '{count} із {all}',
  noAchievements: 'Поки що немає',
  allAchievements: 'Що можна здобути',
  seasonsIntro:
    'Гра може йти сезонами. Сезон завершується через задану кількість днів або щойно хтось із гравців (але не NPC) підніметься на заданий рівень чи вище. Підсумкова таблиця потрапляє до зали слави. Рівні, таймери, предмети, штрафи й квест починаються з нуля, а персонажів розкидає по мапі. Імена, класи, паролі й досягнення лишаються, і входити знову не треба.',
  achievementsIntro:
    'Кожне здобувають один раз, про нього оголошують, і воно не зникає з новим сезоном. Таймера досягнення не змінюють, а NPC їх не отримують. Тишу зараховують на кожному новому рівні й тоді, коли вона уривається.',
};

export const seasonText = defineCatalogue({ en, uk });

/** What will end the season that is being played. */
export function describeSeason(locale: Locale, season: Season, nowMs: number): string {
  const say = seasonText[locale];
  const {
    number,
    endsMs,
    limits: { level },
  } = season;
  if (season.isBackingUp || season.failure) return say('closing', { number });
  if (endsMs === undefined) return level ? say('byLevel', { number, level }) : say('unlimited', { number });
  const left = formatWait(locale, Math.max(0, endsMs - nowMs) / 1000);
  return level ? say('byEither', { number, left, level }) : say('byDays', { number, left });
}
