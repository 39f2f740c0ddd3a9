import { defineCatalogue } from '../../platform/wording/catalogue.ts';

/** What the stand-in says where Discord's own client or login page would. */
export const clientWords = defineCatalogue({
  en: {
    true: 'True',
    false: 'False',
    user: 'user',
    gone: 'That is no longer there.',
    refused: 'Discord would not allow that.',
    tooLong: 'A message is at most {max} characters.',
    noResponse: 'The application did not respond within 3 seconds.',
    noReply: 'The application deferred its reply and never filled it in.',
    required: '{name} is required.',
    badLength: '{name} must be {min} to {max} characters long.',
    logIn: 'Log in to {bot}',
    whoToBe: 'This is a local stand-in for Discord, so there is no password. Who would you like to be?',
    cancel: 'Cancel',
  },
  uk: {
    true: 'Так',
    false: 'Ні',
    user: 'учасник',
    gone: 'Цього вже немає.',
    refused: 'Discord не дозволив би цього.',
    tooLong: 'Повідомлення вміщує щонайбільше {max} символів.',
    noResponse: 'Застосунок не відповів за 3 секунди.',
    noReply: 'Застосунок відклав відповідь і так і не надіслав її.',
    required: 'Заповніть поле «{name}».',
    badLength: 'У полі «{name}» має бути від {min} до {max} символів.',
    logIn: 'Вхід у {bot}',
    whoToBe: 'Це локальний замінник Discord, тож пароля немає. Ким ви хочете бути?',
    cancel: 'Скасувати',
  },
});
