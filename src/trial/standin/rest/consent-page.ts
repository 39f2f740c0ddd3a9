import { html } from 'hono/html';
import type { Locale } from '../../../platform/wording/index.ts';
import { clientWords } from '../../locales/client.ts';
import type { UserRecord } from '../model/records.ts';

const MAX_USERS_OFFERED = 100;

export function consentPage(bot: UserRecord, users: UserRecord[], locale: Locale): ReturnType<typeof html> {
  const say = clientWords[locale];
  const title = say('logIn', { bot: bot.name });
  const people = users.filter((user) => !user.bot).slice(-MAX_USERS_OFFERED);
  return html`<!doctype html>
    <html lang="${locale}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        <style>
          body {
            margin: 0;
            min-height: 100dvh;
            display: grid;
            place-items: center;
            background: #1e1f24;
            color: #eceef2;
            font:
              1rem/1.5 system-ui,
              sans-serif;
          }
          main {
            width: min(24rem, 100vw - 5rem);
            padding: 1.5rem;
            border-radius: 1rem;
            background: #2b2d34;
          }
          h1 {
            margin: 0;
            font-size: 1.4rem;
          }
          form {
            display: grid;
            gap: 0.5rem;
          }
          button {
            padding: 0.7rem;
            border: 0;
            border-radius: 0.5rem;
            background: #4752c4;
            color: white;
            font: inherit;
            cursor: pointer;
          }
          button:not([name]) {
            background: #41434c;
          }
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p>${say('whoToBe')}</p>
          <form method="post">
            ${people.map(({ id, name }) => html`<button name="user" value="${id}">${name}</button>`)}
            <button>${say('cancel')}</button>
          </form>
        </main>
      </body>
    </html>`;
}
