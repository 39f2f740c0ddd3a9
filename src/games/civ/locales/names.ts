/** What the league's things are called, on Discord and on the site alike. */
import type { GameStatus } from '../../../../machines/civ/game/types.ts';
import {
  BLITZ_TURNS,
  MARATHON_TURNS,
  type Achievement,
} from '../../../../machines/civ/rules/achievements.ts';
import { nation, type NationId } from '../../../../machines/civ/rules/nations.ts';
import type { RecordedVictory } from '../../../../machines/civ/rules/result.ts';
import type { Title } from '../../../../machines/civ/rules/titles.ts';
import { defineCatalogue, type Locale } from '../../../platform/wording/index.ts';

type Names<Key extends string> = Record<Key, Record<Locale, string>>;

export const STATUS_NAMES: Names<GameStatus> = {
  gathering: { en: 'Gathering', uk: 'Збір' },
  ongoing: { en: 'In progress', uk: 'В процесі' },
  finished: { en: 'Finished', uk: 'Завершена' },
  cancelled: { en: 'Cancelled', uk: 'Перервана' },
};

export const VICTORY_NAMES: Names<RecordedVictory> = {
  domination: { en: 'Domination', uk: 'Військова' },
  science: { en: 'Science', uk: 'Наукова' },
  diplomacy: { en: 'Diplomacy', uk: 'Дипломатична' },
  culture: { en: 'Culture', uk: 'Туристична' },
  concession: { en: 'Concession', uk: 'Визнання переможця' },
  time: { en: 'Time', uk: 'За часом' },
};

export const VICTORY_ICONS: Record<RecordedVictory, string> = {
  domination: '🗡️',
  science: '🧪',
  diplomacy: '🕊️',
  culture: '🎨',
  concession: '🤝',
  time: '⌛',
};

export const TITLE_NAMES: Names<Title> = {
  settler: { en: 'Settler', uk: 'Поселенець' },
  chieftain: { en: 'Chieftain', uk: 'Вождь' },
  warlord: { en: 'Warlord', uk: 'Воєвода' },
  prince: { en: 'Prince', uk: 'Князь' },
  king: { en: 'King', uk: 'Король' },
  emperor: { en: 'Emperor', uk: 'Імператор' },
  immortal: { en: 'Immortal', uk: 'Безсмертний' },
  deity: { en: 'Deity', uk: 'Божество' },
};

export const ACHIEVEMENT_NAMES: Names<Achievement> = {
  firstWin: { en: 'First laurels', uk: 'Перші лаври' },
  veteran: { en: 'Veteran', uk: 'Ветеран' },
  conqueror: { en: 'Conqueror', uk: 'Завойовник' },
  unstoppable: { en: 'Unstoppable', uk: 'Нестримний' },
  allRounder: { en: 'All-rounder', uk: 'Універсал' },
  globetrotter: { en: 'Globetrotter', uk: 'Навколо світу' },
  specialist: { en: 'Specialist', uk: 'Знавець' },
  duellist: { en: 'Duellist', uk: 'Дуелянт' },
  fullHouse: { en: 'Full house', uk: 'Аншлаг' },
  blitz: { en: 'Blitz', uk: 'Бліц' },
  marathon: { en: 'Marathon', uk: 'Марафон' },
  elite: { en: 'Elite', uk: 'Еліта' },
};

const goals = defineCatalogue({
  en: {
    firstWin: 'Win a game',
    veteran: 'Play {goal} games',
    conqueror: 'Win {goal} games',
    unstoppable: 'Win {goal} games in a row',
    allRounder: 'Win with every victory type',
    globetrotter: 'Play as every nation',
    specialist: 'Win {goal} games as one nation',
    duellist: 'Win {goal} duels',
    fullHouse: 'Win {goal} six-player games',
    blitz: `Win by turn ${BLITZ_TURNS}`,
    marathon: `Win on turn ${MARATHON_TURNS} or later`,
    elite: 'Reach a rating of {goal}',
  },
  uk: {
    firstWin: 'Виграти гру',
    veteran: 'Зіграти {goal} ігор',
    conqueror: 'Виграти {goal} ігор',
    unstoppable: 'Виграти {goal} ігор поспіль',
    allRounder: 'Здобути перемогу кожного типу',
    globetrotter: 'Зіграти кожною нацією',
    specialist: 'Виграти {goal} ігор однією нацією',
    duellist: 'Виграти {goal} дуелей',
    fullHouse: 'Виграти {goal} ігор на шістьох',
    blitz: `Перемогти не пізніше ${BLITZ_TURNS}-го ходу`,
    marathon: `Перемогти на ${MARATHON_TURNS}-му ходу або пізніше`,
    elite: 'Досягти рейтингу {goal}',
  },
});

/** What earns an achievement: `Win 25 games`. */
export function achievementGoal(locale: Locale, achievement: Achievement, goal: number): string {
  return goals[locale](achievement, { goal });
}

/** `FFA 6 Patch`, without what is not known. */
export function spaced(...parts: (string | number | null)[]): string {
  return parts.filter((part) => part !== null).join(' ');
}

/** `🐺 Rome` */
export function nationLabel(locale: Locale, id: NationId): string {
  return `${nation(id).icon} ${nation(id)[locale]}`;
}

/** `🧪 Science` */
export function victoryLabel(locale: Locale, victory: RecordedVictory): string {
  return `${VICTORY_ICONS[victory]} ${VICTORY_NAMES[victory][locale]}`;
}
