import { defineCatalogue } from '../../platform/wording/catalogue.ts';

/** What the trial suggests doing next, in Discord's markdown. */
export const guideWords = defineCatalogue({
  en: {
    site: 'Site',
    graph: 'Live graph',

    outside: 'The game is played in the channel. Step inside.',
    register: 'Make a character with a private word to the bot.',
    heroClass: 'Apprentice Idler',
    login: '**{name}** is logged out. Log in again with your password, or register another character.',
    idle: 'Now do nothing. That is the whole game: your first level is seconds away.',
    talk: 'Talking in the channel costs time. Try it, and watch your clock.',
    smallTalk: 'Hello! Is it true that every letter of this sets me back?',
    why: 'That cost you. Ask the bot what has moved your clock.',
    explore:
      'Send the bot `LINK` to play in the Discord pane too, and watch your statechart.',
    seeGraph: 'Open the live graph',
    commands: 'This chat knows /msg NICK TEXT, /me TEXT, /nick NICK, /part, /join and /quit.',
    notInChannel: 'You are not in {channel}, so that was not sent. /join takes you to {home}.',
    offline: 'You are not connected. Type /join to come back.',
    badLine: 'An IRC message is one line of plain text, of at most {max} characters.',

    create: 'Open a game: press **FFA** on the panel, then choose its type.',
    join: '{count, plural, one {One more player is} other {# more players are}} needed. As **{name}**, press **{button}**.',
    ready: 'As **{name}**, press **{button}**. If you like, try **{bans}** first.',
    start: 'Everyone is ready. Press **{button}**.',
    pick: 'The game has its own thread. As **{name}**, pick a nation there.',
    finish: 'Say that hours have passed and somebody has won. Record the result.',
    vote: 'A proposal awaits an answer. As **{name}**, press **{yes}** or **{no}**.',
    rated: 'The ratings have changed. Try `/stats show`, or `/game amend` as the admin.',
    unrated: 'A Duel changes no rating. Try `/stats show`, or start an FFA game.',
    seeResult: 'See it on the site',
  },
  uk: {
    site: 'Сайт',
    graph: 'Живий граф',

    outside: 'Гра йде в каналі. Заходьте.',
    register: 'Створіть персонажа приватним повідомленням ботові.',
    heroClass: 'Учень ледаря',
    login: '**{name}** поза грою. Увійдіть знову зі своїм паролем або зареєструйте іншого персонажа.',
    idle: 'Тепер нічого не робіть. У цьому вся гра: до першого рівня лічені секунди.',
    talk: 'Розмови в каналі коштують часу. Спробуйте й погляньте на свій годинник.',
    smallTalk: 'Привіт! Невже кожна літера тут віддаляє мій рівень?',
    why: 'Це вам коштувало часу. Спитайте бота, що змінювало ваш годинник.',
    explore:
      'Надішліть ботові `LINK`, щоб грати ще й у Discord, і стежте за графом станів.',
    seeGraph: 'Відкрити живий граф',
    commands: 'Цей чат знає /msg НІК ТЕКСТ, /me ТЕКСТ, /nick НІК, /part, /join і /quit.',
    notInChannel: 'Ви не в каналі {channel}, тож рядок не надіслано. /join приведе вас у {home}.',
    offline: 'З’єднання немає. Введіть /join, щоб повернутися.',
    badLine: 'Повідомлення в IRC — це один рядок простого тексту, щонайбільше {max} символів.',

    create: 'Створіть гру: натисніть **FFA** на панелі й оберіть тип.',
    join: 'Бракує ще {count, plural, one {# гравця} other {# гравців}}. Як **{name}** натисніть **{button}**.',
    ready: 'Як **{name}** натисніть **{button}**. Перед тим можна спробувати **{bans}**.',
    start: 'Усі готові. Натисніть **{button}**.',
    pick: 'Гра має власний тред. Як **{name}** оберіть там націю.',
    finish: 'Уявіть, що минуло кілька годин і хтось переміг. Запишіть результат.',
    vote: 'Пропозиція чекає на відповідь. Як **{name}** натисніть **{yes}** або **{no}**.',
    rated: 'Рейтинг змінився. Спробуйте `/stats show` або, як адмін, `/гра виправити`.',
    unrated: 'Duel не змінює рейтингу. Спробуйте `/stats show` або почніть гру FFA.',
    seeResult: 'Переглянути на сайті',
  },
});
