/** The replies that name a command or a nick, as they read on Discord. The rest are IRC's. */
import { defineCatalogue, type Translation } from '../../../../platform/wording/index.ts';
import { replies as english } from '../en/replies.ts';
import { replies as ukrainian } from '../uk/replies.ts';

const en = {
  'began.register':
    'Success! {name} is in the game, and reaches level 1 in {left}. All you have to do is nothing, and you need not even be online. Talking in the game’s channel or leaving adds time. /idle help tells the rest.',
  'ended.logout': '{name} is logged out and the clock has stopped. /idle join brings you back.',
  'ended.erased': '{name} is gone for good, along with your Discord id, the password and the history.',
  passwordChanged:
    'Your password is set. With it and your character’s name, LOGIN works on IRC. Every other place has been logged out.',
  'refused.nameTaken': 'That name is taken. Try another or, if that character is yours, use /idle login.',
  'refused.nickIsPlaying':
    'You are already playing a character, and an account plays one. /idle leave first.',
  'refused.notAdmin':
    'That command is for the realm’s admins. Whoever runs the bot names one with “troupe admin add”.',
  'refused.passwordNeeded': 'For that I need your password first. Use /idle login.',
  'refused.hasCharacter':
    'You already have a character, and it has no password. /idle join brings it back. Before you play another, give it one with /idle newpass or erase it with /idle removeme, or it would be lost.',
  'refused.channelIsSilent':
    'I am muted in the channel, so nobody would hear it. Use /idle-admin silent first.',
  'refused.questIsRunning': 'A quest is already running. /idle-admin stopquest calls it off.',
  notLoggedIn:
    'You are not in the game here. /idle join brings you back, or makes a character if you give it a name and a class. For one from IRC, use /idle link.',
  noPassword: 'That character has no password. Its player can set one with /idle newpass.',
  'link.code':
    'Paste this in the realm’s other channel within {minutes} minutes, and show it to nobody: {command}',
  tooManyGuesses: 'Too many wrong passwords. Try again in {wait}.',
  tooManyRegistrations: 'Too many new characters. Try again in {wait}.',
  'admin.deletedOld':
    '{count, plural, =0 {Nobody has been away for that long.} one {Deleted # character. /idle-admin undel takes that back.} other {Deleted # characters. /idle-admin undel brings one back.}}',
} satisfies Partial<Translation<typeof english>>;

const uk: Translation<typeof en> = {
  'began.register':
    'Готово! {name} у грі, до першого рівня {left}. Далі просто нічого не роби, навіть бути в мережі не треба. Балачки в каналі гри й вихід додають часу. Решту розповість /idle help.',
  'ended.logout': '{name} виходить з гри, таймер зупинено. Повернутися можна командою /idle join.',
  'ended.erased': 'Персонажа {name} видалено назавжди, разом з твоїм Discord ID, паролем та історією.',
  passwordChanged:
    'Пароль задано. З ним та ім’ям персонажа в IRC працює LOGIN. В усіх інших місцях персонаж вийшов з гри.',
  'refused.nameTaken': 'Це ім’я вже зайняте. Спробуй інше, а якщо це твій персонаж — /idle login.',
  'refused.nickIsPlaying': 'Ти вже в грі, а один акаунт грає одним персонажем. Спершу /idle leave.',
  'refused.notAdmin':
    'Ця команда лише для адмінів світу. Власник бота призначає їх командою «troupe admin add».',
  'refused.passwordNeeded': 'Для цього спершу підтверди пароль командою /idle login.',
  'refused.hasCharacter':
    'У тебе вже є персонаж, і він без пароля. Повернутися до нього можна командою /idle join. Щоб грати іншим, спершу задай йому пароль (/idle newpass) або видали його (/idle removeme), інакше він загубиться.',
  'refused.channelIsSilent': 'У каналі я зараз мовчу, тож ніхто не почує. Спершу /idle-admin silent.',
  'refused.questIsRunning': 'Квест уже триває. Скасувати його може /idle-admin stopquest.',
  notLoggedIn:
    'Тут ти не в грі. /idle join поверне тебе в гру, а з ім’ям і класом створить персонажа. Для персонажа з IRC є /idle link.',
  noPassword: 'У цього персонажа немає пароля. Гравець може задати його командою /idle newpass.',
  'link.code':
    'Встав це в іншому каналі цього світу протягом {minutes} хвилин і нікому не показуй: {command}',
  tooManyGuesses: 'Забагато неправильних паролів. Спробуй через {wait}.',
  tooManyRegistrations: 'Забагато нових персонажів. Спробуй через {wait}.',
  'admin.deletedOld':
    '{count, plural, =0 {Так довго ніхто не зникав.} one {Видалено # персонажа. Повернути його може /idle-admin undel.} other {Видалено # персонажів. Повернути когось може /idle-admin undel.}}',
};

export const discordReplies = defineCatalogue({
  en: { ...english, ...en } as typeof english,
  uk: { ...ukrainian, ...uk },
});
