import { defineCatalogue, type Locale } from '../wording/index.ts';

/** What the bot says for any game. */
export const botWords = defineCatalogue({
  en: {
    slow: 'This is taking longer than usual. Wait for the result before you try again.',
    busy: 'The game is too busy to take that just now. Nothing was changed; try again in a minute.',
    failed:
      'Something went wrong on the bot’s side. Try again, and tell whoever runs the bot if it happens again.',
    unknown: 'The bot no longer has this command or button.',
    notServed:
      'This bot does not serve this server. Whoever runs it can add the server to `DISCORD_SERVERS`.',
  },
  uk: {
    slow: 'Це триває довше, ніж зазвичай. Дочекайтеся результату, перш ніж повторювати.',
    busy: 'Гра зараз перевантажена. Нічого не змінилося; спробуйте за хвилину.',
    failed: 'У бота щось пішло не так. Спробуйте ще раз, а якщо це повториться, повідомте власника бота.',
    unknown: 'Цієї команди чи кнопки в бота вже немає.',
    notServed: 'Цей бот не обслуговує цей сервер. Власник бота може додати сервер до `DISCORD_SERVERS`.',
  },
});

export function localeOf(discordLocale: string | null): Locale {
  return discordLocale === 'uk' ? 'uk' : 'en';
}
