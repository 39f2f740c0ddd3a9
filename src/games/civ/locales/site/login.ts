import { defineCatalogue } from '../../../../platform/wording/index.ts';

export const loginText = defineCatalogue({
  en: {
    logIn: 'Log in',
    logInWithDiscord: 'Log in with Discord',
    logOut: 'Log out',
    loginNeeded: 'Log in with Discord to go on.',
    notSetUp: 'Nobody can log in here yet: whoever runs this site has to set DISCORD_CLIENT_SECRET.',
    expired: 'That login has expired, or it began in another browser. Please start again.',
    declined: 'Discord did not confirm who you are, so you are not logged in.',
    discordSilent: 'Discord is not answering just now. Try again in a moment.',
    staleForm: 'That form is out of date, or it came from another site. Reload the page and try again.',
  },
  uk: {
    logIn: 'Увійти',
    logInWithDiscord: 'Увійти через Discord',
    logOut: 'Вийти',
    loginNeeded: 'Щоб продовжити, увійдіть через Discord.',
    notSetUp: 'Вхід ще не налаштовано: той, хто запускає сайт, має задати DISCORD_CLIENT_SECRET.',
    expired: 'Ця спроба входу застаріла або почалася в іншому браузері. Почніть знову.',
    declined: 'Discord не підтвердив, хто ви, тож вхід не відбувся.',
    discordSilent: 'Discord зараз не відповідає. Спробуйте за мить.',
    staleForm: 'Ця форма застаріла або надійшла з іншого сайту. Оновіть сторінку й спробуйте ще раз.',
  },
});
