/** The help page. Every figure in it is filled in from the rules. */
import { defineCatalogue, type Translation } from '../../../../platform/wording/catalogue.ts';

const en = {
  title: 'How to do nothing well',
  lead: 'Sit in the channel and keep quiet, and your character levels up, finds gear and fights all by itself.',
  contents: 'On this page',
  where: 'The game is played in {channel} on {server}.',
  connect: 'Open in an IRC client',
  onDiscord:
    'On Discord you idle from /idle join until /idle leave, whether or not you are online. A message in the game’s channel or its threads costs its length, or {length} if the bot may not read it.',

  commands: 'Commands',
  commandsIntro:
    'Send these to the bot in private, which is always free. Each button copies a line that starts with /msg {bot}, ready to paste.',

  levels: 'Levels',
  levelsIntro:
    'Your clock runs down only while you are logged in. {curve, select, classic {The first level takes {base}} other {The first two levels take {base} each}}. After that every wait is {percent, number}% longer than the one before, until level {last}; from there on, each adds {later}.',
  levelsNote: 'The table assumes a life with no penalties and no luck of either kind.',
  level: 'Level',
  toNext: 'To the next',
  fromStart: 'From the start',

  penalties: 'Penalties',
  penaltiesIntro:
    'Whatever you do in the channel costs time: its base in seconds, times {step, number} to the power of your level. A message’s base is its length{each, plural, =1 {} other { times #}}; the table shows one of {length} characters.',
  penaltiesNote:
    'No single penalty exceeds {cap}. A netsplit is free: come back within {wait} and you play on.',
  act: 'Act',
  base: 'Base',
  atLevel: 'Level {level}',

  items: 'Items',
  itemsIntro: 'You carry one of each: {slots}. Their levels add up to your strength.',
  itemsFinds:
    'Each new level brings a find, of a level up to {factor, number} times your own, though seldom near that. You keep the better item and drop the other. On the ground it takes {rust} to lose a level, and goes to any passer-by who has worse.',
  itemsUniques: 'Once your level allows, each of these has 1 chance in {odds} to turn up instead.',
  unique: 'Unique item',
  fromLevel: 'From level',
  itsLevel: 'Its level',

  battles: 'Battles',
  battlesIntro:
    'Both sides roll a number below their strength, and the higher wins; a tie goes to the challenger. The stakes are a share of the challenger’s time to the next level.',
  duel: 'On levelling up',
  duelRule:
    'You challenge someone online: always from level {always}, and 1 time in {odds} before it. A win takes off the opponent’s level ÷ {win} per cent, and a loss adds their level ÷ {loss} per cent; either is at least {least}%.',
  hourly: 'On the hour',
  hourlyRule:
    'Each hour somebody of level {fromLevel} or more fights such a duel, if they are over {percent}% of those online.',
  bot: 'Against the bot',
  botRule:
    'The bot may be your opponent, and it is one stronger than the strongest player online. Beat it for −{win}%, or lose for +{loss}%.',
  collision: 'Meeting on the map',
  collisionRule:
    'Everyone online wanders a map that runs to [{width}, {height}] and wraps round. Two who step on one cell may come to blows.',
  critical: 'Critical strike',
  criticalRule:
    'A win sometimes adds {min}–{max}% to the loser’s clock as well. Your alignment sets the odds.',
  trophy: 'Trophy',
  trophyRule:
    'From level {level}, 1 win in {odds} lets you swap an item for the loser’s, if theirs is better.',

  alignment: 'Alignment',
  alignmentIntro: 'Everyone starts neutral, and ALIGN changes that whenever you like.',
  edge: 'Strength in battle {percent}%. Critical strike 1 in {odds}.',
  goodRule:
    '{days, plural, =0 {} other {About once in # days you pray with another good soul, and both clocks lose {min}–{max}%. }}You are whom the evil rob.',
  neutralRule: 'The gods neither help nor hinder you, and thieves pass you by.',
  evilRule:
    '{days, plural, =0 {Nothing tempts you in this realm.} other {About once in # days you either try to steal a better item from the good, or the gods add {min}–{max}% to your clock.}}',

  events: 'Events',
  eventsIntro:
    'With N characters online, NPCs included, things happen N times as often, so your own share of luck stays the same.',
  everyPerHead: '{days, plural, =0 {Never in this realm.} other {Once in #/N days.}}',
  every: '{days, plural, =0 {Never in this realm.} one {About once a day.} other {Once in about # days.}}',
  godsendRule: 'A clock loses {min}–{max}%; or, 1 time in {odds}, an item gains {percent}%.',
  calamityRule: 'A clock gains {min}–{max}%; or, 1 time in {odds}, an item loses {percent}%.',
  handOfGodRule: 'A clock loses {min}–{max}%, but 1 time in {odds} it gains as much.',
  teamBattle: 'Three on three',
  teamBattleRule:
    'With at least {players} online, neighbours fight as two teams. The attackers win or lose {percent}% of the shortest clock among them.',
  war: 'War',
  warRule:
    'The map’s quarters fight their neighbours. Winners’ clocks lose {win}% and losers’ gain {loss}%. Those on a border stay out of it.',

  seasons: 'Seasons',
  achievements: 'Achievements',

  quests: 'Quests',
  questsIntro:
    'When {size} characters of level {level} or more have been logged in for over {time}, the gods make a party of them and set one of two tasks.',
  vigil: 'A vigil',
  vigilRule: 'Go {min}–{max} hours without a penalty.',
  journey: 'A journey',
  journeyRule:
    'Reach two points on the map. The party walks by itself, slowly, and the quest page shows how far it has come.',
  success: 'Success',
  successRule: 'Each quester’s clock loses {percent}%. The gods then rest for {rest}.',
  failure: 'Failure',
  failureRule:
    'If a quester earns any penalty, everyone online is charged for a failed quest, and there is no other for {rest}.',
} as const;

const uk: Translation<typeof en> = {
  title: 'Як добре нічого не робити',
  lead: 'Сиди в каналі мовчки, а персонаж сам ростиме, знаходитиме спорядження й битиметься.',
  contents: 'На цій сторінці',
  where: 'Гра йде в каналі {channel} на {server}.',
  connect: 'Відкрити в IRC-клієнті',
  onDiscord:
    'У Discord гра триває від /idle join до /idle leave, навіть коли тебе немає в мережі. Повідомлення в каналі гри чи його тредах коштує свою довжину, а якщо боту не дозволено його читати — {length}.',

  commands: 'Команди',
  commandsIntro:
    'Надсилай їх боту приватно: це завжди безкоштовно. Кожна кнопка копіює готовий рядок, що починається з /msg {bot}.',

  levels: 'Рівні',
  levelsIntro:
    'Таймер іде, лише поки ти в грі. {curve, select, classic {На перший рівень} other {На кожен із перших двох рівнів}} потрібно {base}. Далі кожне очікування на {percent, number}% довше за попереднє, аж до рівня {last}; після нього щоразу додається {later}.',
  levelsNote: 'Таблицю пораховано для життя без штрафів, удач і невдач.',
  level: 'Рівень',
  toNext: 'До наступного',
  fromStart: 'Від старту',

  penalties: 'Штрафи',
  penaltiesIntro:
    'Усе, що ти робиш у каналі, коштує часу: базу в секундах множать на {step, number} у степені твого рівня. База повідомлення — його довжина{each, plural, =1 {} other {, помножена на #}}; у таблиці взято {length} символів.',
  penaltiesNote:
    'Найбільший окремий штраф — {cap}. Нетспліт безкоштовний: на повернення є {wait}, і гра триває далі.',
  act: 'Дія',
  base: 'База',
  atLevel: 'Рівень {level}',

  items: 'Предмети',
  itemsIntro: 'Ти носиш по одному предмету кожного виду: {slots}. Їхні рівні разом дають твою силу.',
  itemsFinds:
    'Кожен новий рівень дарує знахідку, рівнем до {factor, number} від твого, хоч зазвичай значно нижчу. Кращу річ ти лишаєш, іншу кидаєш. На землі вона втрачає рівень за {rust} і дістається першому перехожому з гіршою.',
  itemsUniques:
    'Щойно дозволить рівень, замість знахідки може трапитися кожен із цих предметів, з шансом 1 з {odds}.',
  unique: 'Унікальний предмет',
  fromLevel: 'З рівня',
  itsLevel: 'Його рівень',

  battles: 'Бої',
  battlesIntro:
    'Обидві сторони кидають число, менше за свою силу, і виграє більше; нічия — на користь нападника. На кону частка часу, що лишився нападникові до рівня.',
  duel: 'На новому рівні',
  duelRule:
    'Ти викликаєш когось із присутніх: з {always}-го рівня завжди, а до нього — 1 раз із {odds}. Перемога знімає стільки відсотків, скільки дає рівень суперника ÷ {win}, поразка додає рівень ÷ {loss}; і те, і те — щонайменше {least}%.',
  hourly: 'Щогодини',
  hourlyRule:
    'Щогодини на такий двобій виходить хтось від {fromLevel}-го рівня, якщо їх у грі понад {percent}%.',
  bot: 'Проти бота',
  botRule:
    'Суперником може стати й бот, на одиницю сильніший за найсильнішого в грі. Перемога дає −{win}%, поразка — +{loss}%.',
  collision: 'Зустріч на мапі',
  collisionRule:
    'Усі присутні блукають замкненою мапою, що сягає [{width}, {height}]. Двоє на одній клітинці можуть побитися.',
  critical: 'Критичний удар',
  criticalRule:
    'Часом перемога ще й додає {min}–{max}% до таймера переможеного. Шанс визначає твій світогляд.',
  trophy: 'Трофей',
  trophyRule:
    'З {level}-го рівня 1 перемога з {odds} дає обміняти свою річ на річ переможеного, якщо та краща.',

  alignment: 'Світогляд',
  alignmentIntro: 'Усі починають нейтральними, а команда ALIGN змінює це коли завгодно.',
  edge: 'Сила в бою {percent}%. Критичний удар 1 з {odds}.',
  goodRule:
    '{days, plural, =0 {} other {Десь раз на {days, plural, one {# день} few {# дні} many {# днів} other {# дня}} ти молишся з іншим добрим, і обидва таймери коротшають на {min}–{max}%. }}Саме тебе обкрадають злі.',
  neutralRule: 'Боги не допомагають і не шкодять, а злодії тебе оминають.',
  evilRule:
    '{days, plural, =0 {У цьому світі спокус немає.} other {Десь раз на {days, plural, one {# день} few {# дні} many {# днів} other {# дня}} ти або пробуєш украсти в доброго кращу річ, або боги додають {min}–{max}% до твого таймера.}}',

  events: 'Події',
  eventsIntro:
    'Коли в грі N персонажів, разом з NPC, усе стається в N разів частіше, тож твоя частка пригод не змінюється.',
  everyPerHead: '{days, plural, =0 {У цьому світі не буває.} other {Раз на #/N днів.}}',
  every:
    '{days, plural, =0 {У цьому світі не буває.} other {Приблизно раз на {days, plural, one {# день} few {# дні} many {# днів} other {# дня}}.}}',
  godsendRule: 'Таймер коротшає на {min}–{max}%; або, 1 раз із {odds}, предмет міцнішає на {percent}%.',
  calamityRule: 'Таймер довшає на {min}–{max}%; або, 1 раз із {odds}, предмет слабшає на {percent}%.',
  handOfGodRule: 'Таймер коротшає на {min}–{max}%, але 1 раз із {odds} на стільки ж довшає.',
  teamBattle: 'Три на три',
  teamBattleRule:
    'Якщо в грі щонайменше {players}, сусіди б’ються двома командами. Нападники виграють або втрачають {percent}% найкоротшого зі своїх таймерів.',
  war: 'Війна',
  warRule:
    'Чверті мапи б’ються із сусідніми. Таймери переможців коротшають на {win}%, переможених — довшають на {loss}%. Тих, хто на межі, це не стосується.',

  seasons: 'Сезони',
  achievements: 'Досягнення',

  quests: 'Квести',
  questsIntro:
    'Коли {size} персонажі від {level}-го рівня пробудуть у грі довше, ніж {time}, боги збирають із них загін і дають одне з двох завдань.',
  vigil: 'На час',
  vigilRule: 'Прожити без штрафу від {min} до {max} годин.',
  journey: 'Похід',
  journeyRule:
    'Дістатися двох точок мапи. Загін поволі йде сам, а сторінка квесту показує, скільки пройдено.',
  success: 'Успіх',
  successRule: 'Таймер кожного учасника коротшає на {percent}%. Потім боги відпочивають {rest}.',
  failure: 'Провал',
  failureRule:
    'Якщо учасник заробить будь-який штраф, за провал платять усі в грі, а нового квесту не буде {rest}.',
};

export const helpText = defineCatalogue({ en, uk });
