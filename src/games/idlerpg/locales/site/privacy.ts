import { BOOK } from '../../../../../machines/idlerpg/rules/book.ts';
import { defineCatalogue } from '../../../../platform/wording/index.ts';

export const realmPrivacyText = defineCatalogue({
  en: {
    kept: 'A realm keeps your character: its name, class, language, progress and history, when it was last seen, and a hash of its password. From IRC it keeps your last nick, ident, host and services account, and from Discord your user id. Of a message it keeps the length, never the text. It does not look at whether you are online on Discord.',
    shown:
      'A character’s name, class, progress and news are public, and so are the places where it is playing. Your hosts, accounts and Discord id are shown only to this site’s operator.',
    howLong: `All this stays until the character is erased. One that an admin deletes is erased ${BOOK.undeleteDays} days later.`,
    erase:
      'To erase yours at once, in every place, use /idle removeme on Discord or send REMOVEME to the bot on IRC. If you can no longer do either, ask one of the realm’s admins or this site’s operator to delete it.',
    remains:
      'Its name and class then stay in the realm’s news, in other characters’ histories and in the record of admins’ orders until newer entries push them out. News that the bot has posted stays on Discord, where the server’s moderators can delete it.',
  },
  uk: {
    kept: 'Світ зберігає вашого персонажа: ім’я, клас, мову, поступ та історію, час останньої появи й хеш пароля. З IRC він зберігає ваші останні нік, ident, хост і акаунт у сервісах, а з Discord — ваш ID. Від повідомлення лишається тільки довжина, а не текст. Чи ви в мережі в Discord, гра не дивиться.',
    shown:
      'Ім’я, клас, поступ і новини персонажа бачать усі, як і місця, де він зараз грає. Ваші хости, акаунти й Discord ID бачить лише оператор цього сайту.',
    howLong: `Усе це зберігається, доки персонажа не стерто. Якщо його видалив адмін, дані стираються через ${BOOK.undeleteDays} днів.`,
    erase:
      'Щоб стерти свого персонажа одразу й усюди, виконайте /idle removeme в Discord або надішліть боту REMOVEME в IRC. Якщо це вже неможливо, попросіть адміна світу чи оператора сайту видалити його.',
    remains:
      'Після цього його ім’я та клас лишаються в новинах світу, в історіях інших персонажів і в журналі наказів адмінів, доки їх не витіснять новіші записи. Опубліковані ботом новини лишаються в Discord, де їх можуть видалити модератори сервера.',
  },
});
