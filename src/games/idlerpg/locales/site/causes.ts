/** The parts of a clock, each as a heading in a table. */
import { defineCatalogue, type Translation } from '../../../../platform/wording/catalogue.ts';

const en = {
  message: 'Message',
  nick: 'Nick change',
  part: 'Leaving the channel',
  kick: 'Being kicked',
  quit: 'Quit',
  logout: 'Logout',
  quest: 'Failed quest',
  battleWon: 'Battle won',
  battleLost: 'Battle lost',
  criticalStrike: 'Critical strike',
  teamBattleWon: 'Team battle won',
  teamBattleLost: 'Team battle lost',
  warWon: 'War won',
  warLost: 'War lost',
  godsend: 'Godsend',
  calamity: 'Calamity',
  handOfGod: 'Hand of God',
  prayer: 'Prayer',
  forsaken: 'The gods’ disfavour',
  questCompleted: 'Quest completed',
  push: 'An admin’s push',
  stagger: 'An NPC’s staggered start',
  unknown: 'Unknown, from before the count began',

  asked: 'The wait at level {level}',
  waited: 'Time waited',
  left: 'Left on the clock',
} as const;

const uk: Translation<typeof en> = {
  message: 'Повідомлення',
  nick: 'Зміна ніка',
  part: 'Вихід з каналу',
  kick: 'Кік',
  quit: 'Вихід з IRC',
  logout: 'Вихід з гри',
  quest: 'Провал квесту',
  battleWon: 'Перемога в бою',
  battleLost: 'Поразка в бою',
  criticalStrike: 'Критичний удар',
  teamBattleWon: 'Перемога три на три',
  teamBattleLost: 'Поразка три на три',
  warWon: 'Перемога у війні',
  warLost: 'Поразка у війні',
  godsend: 'Дар богів',
  calamity: 'Лихо',
  handOfGod: 'Рука Бога',
  prayer: 'Молитва',
  forsaken: 'Немилість богів',
  questCompleted: 'Квест виконано',
  push: 'Поштовх адміна',
  stagger: 'Випадковий старт NPC',
  unknown: 'Невідомо: до початку обліку',

  asked: 'Очікування на рівні {level}',
  waited: 'Уже минуло',
  left: 'Лишилося на таймері',
};

export const causeText = defineCatalogue({ en, uk });
