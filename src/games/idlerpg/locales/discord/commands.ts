/** What Discord shows of the slash commands, each in at most 100 characters. */
import type { Locale } from '../../../../platform/wording/index.ts';
import type { CommandName } from '../help.ts';

export type Bilingual = Record<Locale, string>;

export const SUMMARIES = {
  idle: {
    en: 'IdleRPG, the game that is won by doing nothing',
    uk: 'IdleRPG: гра, у якій перемагає той, хто нічого не робить',
  },
  join: {
    en: 'Start idling. The first time, give a name and a class',
    uk: 'Увійти в гру. Першого разу вкажи ім’я та клас',
  },
  leave: { en: 'Stop idling, which costs a small penalty', uk: 'Вийти з гри за невеликий штраф' },
  link: {
    en: 'Play your IRC character here too, with the code that LINK gives there',
    uk: 'Грати своїм персонажем з IRC і тут, за кодом від команди LINK',
  },
  login: { en: 'Play a character by its name and password', uk: 'Увійти за ім’ям персонажа й паролем' },
  whoami: {
    en: 'Your character, your level and the time to the next',
    uk: 'Твій персонаж, рівень і час до наступного',
  },
  status: { en: 'A character’s level, clock and item sum', uk: 'Рівень, таймер і сума предметів персонажа' },
  items: { en: 'What a character carries', uk: 'Що носить персонаж' },
  quest: {
    en: 'Who is on a quest, and what they have left to do',
    uk: 'Хто зараз на квесті і що їм лишилось',
  },
  info: {
    en: 'The bot’s version, the admins online and the realm’s site',
    uk: 'Версія бота, адміни в мережі й сайт цього світу',
  },
  top: { en: 'The best players', uk: 'Найкращі гравці' },
  fame: {
    en: 'The winners of past seasons, your own final places, and when this season ends',
    uk: 'Переможці минулих сезонів, твої підсумкові місця і коли завершиться цей сезон',
  },
  why: {
    en: 'The latest changes to your clock, each with its cause',
    uk: 'Останні зміни твого таймера та їхні причини',
  },
  align: { en: 'Become good, neutral or evil', uk: 'Змінити світогляд' },
  class: { en: 'Change your class, free of charge', uk: 'Безкоштовно змінити клас' },
  lang: { en: 'Choose the language that you are answered in', uk: 'Вибрати мову відповідей' },
  newpass: {
    en: 'Set a password, to LOGIN on IRC. It logs you out of every other place',
    uk: 'Задати пароль для LOGIN в IRC. В усіх інших місцях персонаж вийде з гри',
  },
  removeme: { en: 'Erase your character for good', uk: 'Видалити свого персонажа назавжди' },
  help: { en: 'How to play, or one part of the rules', uk: 'Як грати, або окремий розділ правил' },
  'idle-admin': {
    en: 'For the admins of IdleRPG. Each order is recorded',
    uk: 'Для адмінів IdleRPG. Кожен наказ записується',
  },
  hog: { en: 'Bring the Hand of God down on somebody now', uk: 'Негайно опустити на когось Руку Бога' },
  push: { en: 'Shorten or lengthen a character’s wait', uk: 'Скоротити чи подовжити таймер персонажа' },
  del: { en: 'Delete a character', uk: 'Видалити персонажа' },
  undel: {
    en: 'Bring back a character that an admin deleted',
    uk: 'Повернути персонажа, якого видалив адмін',
  },
  delold: {
    en: 'Delete the offline characters who have long been away',
    uk: 'Видалити персонажів, яких давно не було в грі',
  },
  chpass: { en: 'Set a character’s password', uk: 'Задати пароль персонажа' },
  chuser: { en: 'Rename a character', uk: 'Перейменувати персонажа' },
  chclass: { en: 'Change a character’s class', uk: 'Змінити клас персонажа' },
  mkadmin: { en: 'Make a character an admin', uk: 'Зробити персонажа адміном' },
  deladmin: { en: 'Take a character’s admin rights away', uk: 'Забрати в персонажа права адміна' },
  silent: { en: 'Mute the bot, or let it speak again', uk: 'Змусити бота мовчати або знову говорити' },
  announce: {
    en: 'Say something in every place and on the site',
    uk: 'Оголосити щось у всіх каналах і на сайті',
  },
  startquest: { en: 'Start a quest now', uk: 'Почати квест негайно' },
  stopquest: {
    en: 'Call the quest off, with no reward and no penalty',
    uk: 'Скасувати квест без нагороди й штрафу',
  },
  pause: {
    en: 'Stop every clock in the realm, or start them again',
    uk: 'Зупинити всі таймери світу або запустити їх знову',
  },
  backup: { en: 'Write a backup now', uk: 'Зробити резервну копію негайно' },
  jump: {
    en: 'Move the bot to another IRC server from its config',
    uk: 'Перевести бота на інший сервер IRC з його налаштувань',
  },
  clearq: { en: 'Drop the news that has yet to be sent', uk: 'Відкинути ще не надіслані новини' },
  rehash: { en: 'Read this realm’s config again', uk: 'Перечитати налаштування цього світу' },
  restart: {
    en: 'Read the config again and reconnect to IRC',
    uk: 'Перечитати налаштування й перепід’єднатися до IRC',
  },
  die: { en: 'Shut down the process that runs the realm', uk: 'Зупинити процес, у якому працює цей світ' },
} satisfies Record<string, Bilingual>;

/** The first two also label the fields of forms, in at most 45 characters. */
export const OPTIONS = {
  name: { en: 'The character’s name', uk: 'Ім’я персонажа' },
  password: { en: 'Password, without spaces', uk: 'Пароль без пробілів' },
  class: {
    en: 'Any text of up to 30 characters, such as Sleepy Wizard',
    uk: 'Будь-який текст до 30 символів, як-от Сонний чарівник',
  },
  code: { en: 'What LINK gave you on IRC', uk: 'Код, який дала команда LINK в IRC' },
  alignment: { en: 'The good are stronger, and the evil steal', uk: 'Добрі сильніші, а злі крадуть' },
  language: { en: 'The language', uk: 'Мова' },
  topic: { en: 'A part of the rules', uk: 'Розділ правил' },
  season: { en: 'An ended season’s number', uk: 'Номер завершеного сезону' },
  seconds: {
    en: 'Seconds to take off. A negative number adds them',
    uk: 'Скільки секунд зняти. Від’ємне число їх додає',
  },
  days: { en: 'How many days they have not been seen', uk: 'Скільки днів їх не було' },
  'new-name': { en: 'The new name', uk: 'Нове ім’я' },
  mode: { en: 'Where the bot keeps quiet', uk: 'Де бот мовчить' },
  text: { en: 'Up to 300 characters', uk: 'До 300 символів' },
  server: { en: 'The server’s host', uk: 'Адреса сервера' },
} satisfies Record<string, Bilingual>;

export const CHOICES = {
  good: { en: 'good', uk: 'добрий' },
  neutral: { en: 'neutral', uk: 'нейтральний' },
  evil: { en: 'evil', uk: 'злий' },
  en: { en: 'English', uk: 'English' },
  uk: { en: 'Українська', uk: 'Українська' },
  levels: { en: 'levels', uk: 'рівні' },
  penalties: { en: 'penalties', uk: 'штрафи' },
  items: { en: 'items', uk: 'предмети' },
  battles: { en: 'battles', uk: 'бої' },
  events: { en: 'events', uk: 'події' },
  quests: { en: 'quests', uk: 'квести' },
  seasons: { en: 'seasons', uk: 'сезони' },
  '0': { en: '0: nowhere', uk: '0: ніде' },
  '1': { en: '1: in the channels', uk: '1: у каналах' },
  '2': { en: '2: in private on IRC', uk: '2: у приваті в IRC' },
  '3': { en: '3: in both', uk: '3: і там, і там' },
} satisfies Record<string, Bilingual>;

export type SubcommandName = keyof typeof SUMMARIES;
export type OptionName = keyof typeof OPTIONS;
export type ChoiceValue = `${keyof typeof CHOICES}`;

export function slashNameOf(command: CommandName): SubcommandName {
  if (command === 'register') return 'join';
  return command === 'logout' ? 'leave' : command;
}
