import { defineCatalogue } from '../../wording/catalogue.ts';

export const privacyText = defineCatalogue({
  en: {
    lead: 'What the games here keep about you, for how long, and how to have it erased.',
    copies: 'Backups',
    backups:
      'What has been erased can remain in this site’s backups for up to {days, plural, one {# day} other {# days}}.',
    backupsByHand:
      'This site makes no backups on a schedule. One that its operator has made holds erased data until they delete it.',
    leftovers:
      'It can also remain in the program’s log, in a damaged record that was set aside for repair, and in copies that the operator keeps elsewhere. Only the operator can delete those.',
    site: 'This site',
    visits:
      'Cookies remember your language and your login, and nothing else. Your IP address is held in memory to limit the rate of requests. There are no adverts, trackers or third-party scripts.',
  },
  uk: {
    lead: 'Що тутешні ігри зберігають про вас, як довго і як це стерти.',
    copies: 'Резервні копії',
    backups:
      'Стерті дані можуть лишатися в резервних копіях цього сайту до {days, plural, one {# дня} other {# днів}}.',
    backupsByHand:
      'Цей сайт не робить резервних копій за розкладом. У копії, яку зробив оператор, стерті дані лишаються, доки він її не видалить.',
    leftovers:
      'Вони також можуть лишитися в журналі програми, у пошкодженому записі, відкладеному для ремонту, і в копіях, які оператор тримає деінде. Видалити їх може лише оператор.',
    site: 'Цей сайт',
    visits:
      'Файли cookie пам’ятають лише мову та вхід. IP-адреса тримається в пам’яті, щоб обмежувати частоту запитів. Реклами, трекерів і сторонніх скриптів тут немає.',
  },
});
