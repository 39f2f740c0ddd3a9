import type { Translation } from '../../../../platform/wording/index.ts';
import type * as en from '../en/replies.ts';

export const replies: Translation<typeof en.replies> = {
  'began.register':
    'Готово! {name} у грі, до першого рівня {left}. Далі просто нічого не роби: балачки в каналі, вихід і зміна ніка додають часу. Решту розповість HELP.',
  'began.password': 'Ти в грі як {name}. До наступного рівня {left}.',
  'began.recognised': 'З поверненням, {name}. До наступного рівня {left}.',
  'began.link': 'Тепер ти граєш як {name} і тут. До наступного рівня {left}.',
  seatLeft: '{name} виходить з гри тут, без штрафу.',
  clockStandsStill:
    'Ти не в грі, тож таймер персонажа {name} стоїть. Щоб запустити його: LOGIN {name} <пароль>',
  'ended.logout': '{name} виходить з гри, таймер зупинено. Повернутися можна командою LOGIN.',
  'ended.moved':
    '{name} тепер грає з іншого ніка. Якщо це не ти, зроби LOGIN і зміни пароль командою NEWPASS.',
  'ended.unlinked':
    'У персонажа {name} новий пароль, тож тут він вийшов з гри. Повернутися можна командою LOGIN.',
  'ended.deleted': 'Персонажа {name} видалив адмін.',
  'ended.erased': 'Персонажа {name} видалено назавжди, разом з паролем, хостами й історією.',
  penalised: 'Штраф ({cause}): {change}. До наступного рівня {left}.',
  'found.first': 'Ти знаходиш {item}. Якраз у порожній слот.',
  'found.better': 'Ти знаходиш {item}. У цьому слоті був лише {held}-й рівень, тож старе летить на землю.',
  'found.worse': 'Ти знаходиш {item}. У цьому слоті вже є {held}-й рівень, тож знахідка лишається на землі.',
  theftFailed: 'Ти виходиш на крадіжку, але нічого вартого не трапляється.',
  passwordChanged: 'Пароль змінено.',
  localeChanged: 'Говоритиму з тобою українською.',
  youAligned: 'Тепер твій світогляд — {alignment}.',
  classChanged: 'Відтепер твій клас: {class}',
  oldPassword:
    'Твій пароль збережено ще старим ботом, і важать лише перші 8 символів. Задай його наново: NEWPASS <пароль>',

  'refused.badName': 'Ім’я — це від 1 до 16 латинських літер, цифр чи розділових знаків.',
  'refused.badClass': 'Клас — це від 1 до 30 символів будь-якою мовою, без кольорів і керівних кодів.',
  'refused.nameTaken': 'Це ім’я вже зайняте. Спробуй інше.',
  'refused.realmFull': 'У цьому світі вже немає місця для нових персонажів.',
  'refused.nickIsPlaying': 'Ти вже в грі, а один нік грає одним персонажем. Спершу LOGOUT.',
  'refused.wrongPassword': 'Неправильний пароль.',
  'refused.notAdmin': 'Ця команда лише для адмінів.',
  'refused.passwordNeeded': 'Для цього спершу підтверди пароль: LOGIN <ім’я> <пароль>',
  'refused.badCode':
    'Цей код неправильний, використаний або прострочений. Напиши боту в IRC LINK, щоб отримати новий.',
  'refused.hasCharacter':
    'У тебе вже є персонаж, і він без пароля. Спершу задай йому пароль або видали його, інакше він загубиться.',
  'refused.noSuchCharacter': 'Такого персонажа немає. Великі й малі літери в іменах розрізняються.',
  'refused.nothingToUndelete': 'Серед видалених персонажів такого немає.',
  'refused.notForNpcs': 'З NPC так не можна.',
  'refused.badAmount': 'Це число поза дозволеними межами.',
  'refused.badAnnouncement': 'Оголошення — це до 300 символів, без кольорів і керівних кодів.',
  'refused.channelIsSilent': 'У каналі я зараз мовчу, тож ніхто не почує. Спершу SILENT 0.',
  'refused.questIsRunning': 'Квест уже триває. Скасувати його може STOPQUEST.',
  'refused.tooFewForQuest': 'Для квесту потрібно четверо, а в грі менше.',
  'refused.noQuest': 'Квесту зараз немає.',
  'refused.nobodyOnline': 'У грі зараз нікого немає.',
  notLoggedIn: 'Ти не в грі. Напиши LOGIN <ім’я> <пароль>, а якщо ти тут уперше — REGISTER.',
  notInChannel: 'Спершу зайди в {channel}: гра йде там.',
  loginWaits: 'Зайди в {channel} протягом хвилини, і LOGIN для {name} спрацює.',
  noPassword:
    'У цього персонажа немає пароля. Гравець може задати його в Discord, а адмін — командою CHPASS.',
  'link.code': 'Встав це в Discord протягом {minutes} хвилин і нікому не показуй: {command}',
  'link.nowhere': 'У цього світу немає каналу в Discord. В інших його мережах IRC діє той самий LOGIN.',
  'link.tooMany': 'Забагато неправильних кодів. Спробуй через {wait}.',
  botIsOutside: 'Мене зараз немає в {channel}. Поки не повернуся, гра тут стоїть, і часу ніхто не втрачає.',
  tooManyGuesses: 'Забагато неправильних паролів з твого хоста. Спробуй через {wait}.',
  tooManyRegistrations: 'Забагато нових персонажів з твого хоста. Спробуй через {wait}.',
  busy: 'Зараз не встигаю. Нічого не змінилося, тож спробуй трохи згодом.',
  failed: 'У мене щось пішло не так. Спробуй трохи згодом.',
  unknownCommand: 'Не знаю такої команди. Ті, що знаю, покаже HELP.',
  usage: 'Пиши так: {usage}',

  whoami: 'Ти — {name}, {class} {level}-го рівня. До наступного рівня {left}.',
  status:
    '{name}, {class} {level}-го рівня, зараз {presence, select, online {у грі} split {у нетспліті} other {не в грі}}. До рівня: {left}. Простояно: {idled}. Сума предметів: {itemSum}. Світогляд: {alignment}.',
  items: '{name} має: {items}. Сума предметів: {itemSum}.',
  'items.none': '{name} поки нічого не має. Кожен новий рівень дарує знахідку.',
  paused: 'Гру поставлено на паузу.',
  'quest.none':
    'Квесту зараз немає. Він почнеться, коли {count} персонажі {level}-го рівня й вище пробудуть у грі понад {online}.',
  'quest.resting': 'Квесту зараз немає, а наступний буде не раніше ніж за {wait}.',
  'quest.vigil': '{party} мають {goal} Лишається {left}.',
  'quest.journey':
    '{party} мають {goal} Прямують до {waypoint}, це точка {leg} з 2. Зараз вони тут: {positions}.',
  info: 'Troupe {version}. У грі {online, number} з {size, plural, one {# персонажа} other {# персонажів}}. {count, plural, =0 {Адмінів у мережі немає} =1 {Адмін у мережі: {admins}} other {Адміни в мережі: {admins}}}. {url}',
  'top.none': 'Ще ніхто не зареєструвався.',
  'top.row': '№{rank} {name}, {class} {level}-го рівня (до наступного {left}).',
  'why.none': 'Твого таймера ще ніщо не зрушило.',
  'why.row': '{isRecent, select, true {Щойно} other {{ago} тому}}: {change}, {cause}.',

  'admin.done': 'Виконано: {order}',
  'admin.deletedOld':
    '{count, plural, =0 {Так довго ніхто не зникав.} one {Видалено # персонажа. Повернути можна так: UNDEL <ім’я>} other {Видалено # персонажів. Повернути можна так: UNDEL <ім’я>}}',
  'admin.unpaused': 'Гра знову йде.',
  'admin.cleared':
    'Відкинуто {count, plural, one {# ненадісланий рядок} few {# ненадіслані рядки} other {# ненадісланих рядків}}.',
  'admin.backedUp': 'Резервна копія тут: {file}',
  'admin.rehashed': 'Налаштування перечитано, вони вже діють.',
  'admin.reconnecting': 'Налаштування перечитано. Щоб вони подіяли, я перепід’єднаюся.',
  'admin.unknownServer': 'Можу перейти лише на сервер з налаштувань: {servers}',
  'admin.noServers': 'Цього світу немає в IRC, тож переходити нікуди.',
  'admin.failed': 'Не вийшло: {reason}',
};
