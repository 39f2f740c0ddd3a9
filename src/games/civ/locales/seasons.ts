import type { Season } from '../../../../machines/civ/guild/types.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';
import { statsWords } from './stats.ts';

export const seasonWords = defineCatalogue({
  en: {
    confirmStart: 'End **{current}** and start **{next}**? Everyone will begin it with a rating of {rating}.',
    inPlay:
      '{games, plural, =0 {No game is in play.} one {# game is still in play, and stays in its season.} other {# games are still in play, and stay in their season.}}',
    yesStart: 'Yes, start it',
    started: '**{season}** has begun. Everyone starts it with a rating of {rating}.',
    confirmUndo:
      '{games, plural, one {# game has} other {# games have}} started in **{current}**. Undo the season, and count {games, plural, one {that game} other {those games}} in **{previous}**?',
    dropsOpenings:
      'Undoing **{current}** drops the {openings, plural, one {opening rating} other {# opening ratings}} imported into it.',
    yesUndo: 'Yes, undo it',
    undone: 'Season {number} is undone, and **{season}** goes on.',
    named: 'It is now called **{season}**.',
    no: 'No',
  },
  uk: {
    confirmStart: 'Завершити **{current}** і почати **{next}**? Усі почнуть його з рейтингом {rating}.',
    inPlay:
      '{games, plural, =0 {Зараз не триває жодна гра.} one {Ще триває # гра; вона лишиться у своєму сезоні.} few {Ще тривають # гри; вони лишаться у своєму сезоні.} other {Ще триває # ігор; вони лишаться у своєму сезоні.}}',
    yesStart: 'Так, почати',
    started: 'Почався **{season}**. Усі починають його з рейтингом {rating}.',
    confirmUndo:
      '**{current}** уже має {games, plural, one {# гру} few {# гри} other {# ігор}}. Скасувати його й перенести {games, plural, =1 {її} other {їх}} у **{previous}**?',
    dropsOpenings:
      'Якщо скасувати **{current}**, зникнуть імпортовані в нього початкові рейтинги: {openings}.',
    yesUndo: 'Так, скасувати',
    undone: 'Сезон {number} скасовано, і **{season}** триває далі.',
    named: 'Тепер це **{season}**.',
    no: 'Ні',
  },
});

export type NamedSeason = Pick<Season, 'number' | 'name'>;

export function seasonAt(seasons: readonly NamedSeason[], number: number): NamedSeason {
  return seasons[number - 1] ?? { number };
}

/** "Season 3", or "Season 3: Winter". The name is a moderator's own text. */
export function seasonTitle(locale: Locale, { number, name }: NamedSeason): string {
  const numbered = statsWords[locale]('seasonNumber', { season: number });
  return name ? `${numbered}: ${name}` : numbered;
}
