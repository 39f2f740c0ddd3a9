import type { Translation } from '../../../../platform/wording/index.ts';
import type * as en from '../en/news.ts';

/** In the present tense throughout, which spares us guessing a character's gender. */
export const news: Translation<typeof en.news> = {
  sooner: 'Таймер: мінус {change}, до рівня {left}.',
  later: 'Таймер: плюс {change}, до рівня {left}.',
  unmoved: 'Таймер без змін, до рівня {left}.',

  registered: 'У грі поповнення: {name}, {class}! До першого рівня {left}.',
  loggedIn: '{name}, {class} {level}-го рівня, повертається в гру. До наступного рівня {left}.',
  levelledUp: '{name}, {class}, здобуває {level}-й рівень! До наступного {left}.',
  aligned: '{name} обирає {alignment} світогляд.',
  uniqueFound: 'Знахідка століття: {name} відкопує {item}!',
  pickedUp: '{name} перечіпається об {item} і забирає знахідку собі.',

  'levelUp.won': 'Двобій на честь нового рівня: {attacker} і {defender}. {name} перемагає! {shift}',
  'levelUp.lost': 'Двобій на честь нового рівня: {attacker} і {defender}. {name} програє. {shift}',
  'collision.won': '{attacker} і {defender} не можуть розминутися. {name} перемагає! {shift}',
  'collision.lost': '{attacker} і {defender} не можуть розминутися. {name} програє. {shift}',
  'hourly.won': 'Б’є година, і на двобій виходять {attacker} і {defender}. {name} перемагає! {shift}',
  'hourly.lost': 'Б’є година, і на двобій виходять {attacker} і {defender}. {name} програє. {shift}',
  criticalStrike: '{by} завдає критичного удару, і {name} ледве стоїть на ногах. {shift}',
  trophy: '{from} втрачає {taken}: трофей забирає {name}.',
  theft: 'Поки {from} куняє, {name} цупить {taken}.',
  leftBehind: 'Натомість {from} отримує {item}.',
  'teamBattle.won': 'Три на три: {attackers} наступають, {defenders} тікають! Переможцям мінус {change}.',
  'teamBattle.lost':
    'Три на три: {attackers} наступають, але {defenders} дають відсіч. Нападникам плюс {change}.',
  war: 'На мапі війна! Кидки: {rolls}.',
  'war.won': '{count, plural, one {Перемагає} other {Перемагають}} {quarters}: таймери там удвічі коротші.',
  'war.lost': '{count, plural, one {Програє} other {Програють}} {quarters}: таймери там удвічі довші.',
  'war.held': 'Усі лишаються при своєму.',

  godsend: 'Дар богів! {name} {tale} {shift}',
  calamity: 'Лихо! {name} {tale} {shift}',
  itemBlessed: 'Дар богів! {name} {tale} Тепер {item} — {to}-го рівня замість {from}-го.',
  itemDamaged: 'Лихо! {name} {tale} Тепер {item} — {to}-го рівня замість {from}-го.',
  handOfGod: 'Рука Бога! {name} {tale} {shift}',
  prayer: '{pair} моляться разом, і небо чує: обом мінус {percent}% часу.',
  forsaken: 'Боги бачать, що виробляє {name}, і відвертаються. {shift}',
  pushed: '{name} отримує поправку від адміна ({by}). {shift}',
  announced: '{by} оголошує: {text}',

  questBegan: 'Квест! {party} мають {goal}',
  'goal.vigil': 'Треба протриматися {length} без жодного штрафу.',
  'goal.journey': 'Шлях веде до {first}, а звідти до {second}.',
  waypointReached: '{party} збираються в точці {first} і рушають до {second}.',
  questCompleted: 'Квест виконано! {party} повертаються героями: кожному мінус {percent}% часу.',
  questFailed:
    'Квест провалено: {culprit} не може всидіти тихо. Штраф отримують усі в грі, а наступний квест буде не раніше ніж за {rest}.',
  questStopped: 'Квест скасовано наказом адміна ({by}). Штрафу не буде.',
  questCalledOff: 'Квест скасовано: {missing} зникає безвісти. Штрафу не буде.',

  achievement: '«{title}» ({deed})',
  achieved: '{name} здобуває {count, plural, =1 {досягнення} other {кілька досягнень}}: {titles}.',
  seasonEnded:
    'Сезон {number} завершено! {count, plural, =0 {} other {На п’єдесталі: {podium}. }}Сезон {next} усі починають з нульового рівня, входити знову не треба. Твоє підсумкове місце підкаже FAME.',

  skipped: '…і ще {count, plural, one {# подія} few {# події} other {# подій}}. Усе є тут: {url}',
  topic: 'Найкращі гравці: {players}',
  ranked: '№{rank} {name} (рівень {level})',
};
