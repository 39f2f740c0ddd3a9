import { html } from 'hono/html';
import type { UserRecord } from '../model/records.ts';

const MAX_USERS_OFFERED = 100;

export function consentPage(bot: UserRecord, users: UserRecord[]): ReturnType<typeof html> {
  const people = users.filter((user) => !user.bot).slice(-MAX_USERS_OFFERED);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Log in to ${bot.name}</title>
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
          <h1>Log in to ${bot.name}</h1>
          <p>This is a local stand-in for Discord, so there is no password. Who would you like to be?</p>
          <form method="post">
            ${people.map(({ id, name }) => html`<button name="user" value="${id}">${name}</button>`)}
            <button>Cancel</button>
          </form>
        </main>
      </body>
    </html>`;
}
