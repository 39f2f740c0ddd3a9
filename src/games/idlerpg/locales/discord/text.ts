/** What is said only on Discord. */
import { defineCatalogue, type Locale } from '../../../../platform/wording/index.ts';

export const discordText = defineCatalogue({
  en: {
    notHere: 'IdleRPG is not played on this server.',
    whichPlace: 'IdleRPG is played in {channels} here. Use the command in the channel that you mean.',
    closed: 'The game is not running here just now, and nobody is losing time.',
    joinNeedsBoth:
      'To make a character, give /idle join both a name and a class. For one from IRC, use /idle link.',
    linkNeedsCode:
      'To play your IRC character here, send LINK to the bot on IRC and paste its answer. To play this one on IRC, give it a password with /idle newpass.',
    noCharacter: 'You have no character here. /idle join makes one.',
    badPassword: 'A password is one word, without spaces. Nothing has changed.',
    'erase.question':
      'Erase {name} (level {level}) in every place, with all items and history? Nobody can undo it.',
    'erase.button': 'Erase for good',
    'erase.stale': '{name} is not your character any more. Nothing was erased.',
    noHolder: 'The process that runs the realm did not answer. Ask whoever runs the bot to look at /readyz.',
    'help.intro':
      'IdleRPG is won by doing nothing. From /idle join until /idle leave your character gains levels, finds items and fights unaided, whether or not you are online.',
    'help.costs':
      'A message in the game’s channel or its threads {length, plural, =0 {adds to your clock by its length} other {adds to your clock as # characters would}}, and /idle leave costs a LOGOUT. Commands are free, and /idle why shows what you have paid.',
    'help.more': 'Type /idle to see every command, or give /idle help a topic. All the rules are at {url}',

    'fault.unknown': 'Discord has no channel with the id {id}.',
    'fix.unknown':
      'With Developer Mode on, right-click the game’s channel, choose Copy Channel ID, and put that in IDLERPG_DISCORD_CHANNEL or discord_channel.',
    'fault.notText': 'The id {id} is not that of a server’s text channel.',
    'fix.notText':
      'Put a text channel’s id in IDLERPG_DISCORD_CHANNEL or discord_channel, not a thread’s or a category’s.',
    'fault.notServed': 'The channel {id} is on a server that the bot does not serve.',
    'fix.notServed': 'Add that server to DISCORD_SERVERS.',
    'fault.hidden': 'The bot cannot see the channel {id}.',
    'fix.hidden': 'Invite the bot to that server, and give it View Channel and Send Messages in the channel.',
    'fault.muted': 'The bot cannot post the news in the channel {id}.',
    'fix.muted': 'Give it Send Messages there.',
  },
  uk: {
    notHere: 'На цьому сервері в IdleRPG не грають.',
    whichPlace: 'Тут в IdleRPG грають у {channels}. Виконай команду в потрібному каналі.',
    closed: 'Зараз гра тут стоїть, і часу ніхто не втрачає.',
    joinNeedsBoth:
      'Щоб створити персонажа, вкажи в /idle join і ім’я, і клас. Для персонажа з IRC є /idle link.',
    linkNeedsCode:
      'Щоб грати тут персонажем з IRC, напиши там боту LINK і встав сюди його відповідь. Щоб грати тутешнім персонажем в IRC, задай йому пароль командою /idle newpass.',
    noCharacter: 'У тебе тут немає персонажа. Створити його можна командою /idle join.',
    badPassword: 'Пароль — це одне слово, без пробілів. Нічого не змінилося.',
    'erase.question':
      'Видалити персонажа {name} ({level}-й рівень) усюди, з усіма предметами й історією? Повернути його не зможе ніхто.',
    'erase.button': 'Видалити назавжди',
    'erase.stale': '{name} — уже не твій персонаж. Нічого не видалено.',
    noHolder: 'Процес, у якому працює цей світ, не відповів. Попроси власника бота перевірити /readyz.',
    'help.intro':
      'В IdleRPG перемагає той, хто нічого не робить. Від /idle join до /idle leave твій персонаж сам здобуває рівні, знаходить предмети й б’ється, навіть коли тебе немає в мережі.',
    'help.costs':
      'Повідомлення в каналі гри чи його тредах {length, plural, =0 {додає до таймера тим більше, чим воно довше} other {додає до таймера, як # символів}}, а /idle leave коштує як LOGOUT. Команди безкоштовні, а свої штрафи видно в /idle why.',
    'help.more':
      'Набери /idle, щоб побачити всі команди, або вкажи в /idle help розділ. Усі правила тут: {url}',

    'fault.unknown': 'У Discord немає каналу з ID {id}.',
    'fix.unknown':
      'Увімкни режим розробника, клацни канал гри правою кнопкою, скопіюй його ID і впиши в IDLERPG_DISCORD_CHANNEL або discord_channel.',
    'fault.notText': 'ID {id} не належить текстовому каналу сервера.',
    'fix.notText':
      'Впиши в IDLERPG_DISCORD_CHANNEL або discord_channel ID текстового каналу, а не треду чи категорії.',
    'fault.notServed': 'Канал {id} належить серверу, якого бот не обслуговує.',
    'fix.notServed': 'Додай цей сервер до DISCORD_SERVERS.',
    'fault.hidden': 'Бот не бачить каналу {id}.',
    'fix.hidden':
      'Запроси бота на цей сервер і дозволь йому переглядати канал та надсилати в ньому повідомлення.',
    'fault.muted': 'Бот не може публікувати новини в каналі {id}.',
    'fix.muted': 'Дозволь йому надсилати там повідомлення.',
  },
});

export type DiscordText = (typeof discordText)[Locale];

/** Why the bot cannot play in a channel. */
export type ChannelFault = 'unknown' | 'notText' | 'notServed' | 'hidden' | 'muted';

export function describeFault(locale: Locale, fault: ChannelFault, id: string): string {
  return `${discordText[locale](`fault.${fault}`, { id })} ${discordText[locale](`fix.${fault}`)}`;
}
