/** @jsxRuntime automatic @jsxImportSource hono/jsx */
/** A whole game in one folder. No file outside it knows that it exists. */
import { Hono } from 'hono';
import { DiscordApi } from '../../src/platform/discord/api.ts';
import { textCard } from '../../src/platform/discord/card.ts';
import { plain } from '../../src/platform/discord/text.ts';
import { defineGame } from '../../src/platform/game.ts';
import { openIrc } from '../../src/platform/irc/open.ts';
import { Page, render } from '../../src/platform/web/page.tsx';
import { brew, cups } from './kitchen.ts';
import { definition } from './machine.ts';
import { settings } from './settings.ts';

export const tea = defineGame({
  definition,
  settings,

  roles: {
    irc: {
      needs: 'TEA_IRC_URL',
      isConfigured: (config) => settings.of(config).irc !== undefined,
      load: async () => (app) =>
        openIrc(app, 'tea', settings.of(app.config).irc!, {
          asked: async (sender, text) => text === 'BREW' && sender.reply(await brew(app, sender.who.nick)),
        }),
    },
  },

  discord: async () => ({
    title: 'the kitchen',
    commands: [{ name: 'brew', description: 'Put the kettle on' }],
    route: ({ id, user }, { app }) => ({
      replyStyle: 'private',
      run: async (reply) => reply.tell(await brew(app, user.username, id)),
    }),
  }),

  async courier({ config }) {
    if (!config.discord) return undefined;
    const api = new DiscordApi(config.discord);
    return async (_, { name, cups: count }) => {
      const card = textCard(`Cup ${count} is ready, ${plain(name)}.`);
      await api.send(settings.of(config).channelId, card, `${count}:${name}`.slice(0, 25));
    };
  },

  site: async (app) => ({
    routes: new Hono().get('/tea', async (c) => {
      const lines = await cups(app);
      return render(
        c,
        <Page title="Tea">
          {lines.map((line) => (
            <p>{line}</p>
          ))}
        </Page>,
      );
    }),
  }),

  commands: [
    ({ program, withApp }) =>
      program.command('cups').action(async () => console.log((await withApp(cups)).join('\n'))),
  ],

  search: (world, name) =>
    world.read(({ view }) =>
      view.has(name) ? [{ address: `player/${name}`, label: name, note: 'tea drinker', isExact: true }] : [],
    ),
});
