import { ERASURE_WAIT_DAYS } from '../../../../../machines/civ/rules/limits.ts';
import { defineCatalogue } from '../../../../platform/wording/index.ts';

export const leaguePrivacyText = defineCatalogue({
  en: {
    title: 'The Civilization V league',
    kept: 'Each Discord server’s league keeps your Discord id and display names, the games that you joined with their picks and results, what you pressed in them along with your roles at the time, and your suspensions. It keeps the saves and lobby links that players attach, which hold Steam ids and nicknames, and your Steam id if Discord shares it when you log in here. It stores no other messages.',
    shown:
      'Where a server has turned the site on, its games and leaderboards are public, and profiles need a login. Saves are open to their game’s players and to moderators, who can also export the games. Steam ids are sent to Steam to find a lobby. Nothing is sold, or used for anything but the league.',
    howLong: 'All this stays for as long as the league does. A login lasts 30 days.',
    erase: `To have it erased, use /player erase on that server, or, if its league is on this site, the button on your profile, which works even after you have left the server. It waits for your games in play to end, ${ERASURE_WAIT_DAYS} days at most. A server’s administrator can ask this site’s operator to erase a member, or the whole league.`,
    remains:
      'Your slots then stay under an anonymous player, so that nobody else’s rating moves. If you are suspended, your id alone is kept until that ends. The cards of your latest games are drawn again; other messages that the bot has posted stay on Discord, where the server’s moderators can delete them.',
  },
  uk: {
    title: 'Ліга Civilization V',
    kept: 'Ліга кожного сервера Discord зберігає ваш Discord ID та імена, ігри, до яких ви долучалися, з піками й результатами, ваші дії в них разом із тодішніми ролями, а також ваші відсторонення. Вона зберігає сейви й посилання на лобі, які додають гравці (у них є Steam ID і нікнейми), і ваш Steam ID, якщо Discord передає його під час входу на сайт. Інших повідомлень вона не зберігає.',
    shown:
      'Якщо сервер увімкнув сайт, його ігри й таблиці лідерів бачать усі, а профілі — лише після входу. Сейви доступні гравцям тієї гри та модераторам, які також можуть експортувати ігри. Steam ID надсилаються до Steam, щоб знайти лобі. Дані не продаються й не використовуються ні для чого, крім ліги.',
    howLong: 'Усе це зберігається, доки існує ліга. Вхід на сайт діє 30 днів.',
    erase: `Щоб стерти свої дані, виконайте /гравець стерти на тому сервері або, якщо його ліга є на цьому сайті, натисніть кнопку у своєму профілі — вона працює, навіть якщо ви вже покинули сервер. Стирання дочекається кінця ваших поточних ігор, але не довше ніж ${ERASURE_WAIT_DAYS} днів. Адміністратор сервера може попросити оператора сайту стерти учасника або всю лігу.`,
    remains:
      'Після цього ваші слоти лишаються за анонімним гравцем, щоб не змінився нічий рейтинг. Якщо вас відсторонено, до кінця строку зберігається лише ваш ID. Картки ваших останніх ігор буде оновлено; інші повідомлення бота лишаються в Discord, де їх можуть видалити модератори сервера.',
  },
});
