import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { streamSSE } from 'hono/streaming';
import * as z from 'zod';
import { signIn } from '../ops/console/access.ts';
import { paths } from '../ops/console/paths.ts';
import type { App } from '../platform/app.ts';
import { sizeLimit } from '../platform/web/limits.ts';
import { localeOf } from '../platform/web/visit.ts';
import type { Locale } from '../platform/wording/index.ts';
import { chatAction, leagueAction } from './actions.ts';
import { broadcast } from './broadcast.ts';
import { leagueScreen } from './league/league.ts';
import { Puppeteer } from './league/puppeteer.ts';
import { viewpointIn } from './league/viewpoint.ts';
import { clientWords } from './locales/client.ts';
import { renderTrial } from './page.tsx';
import { trialPaths } from './paths.ts';
import type { Guest } from './realm/guest.ts';
import { chatScreen, realmOf, realmScreen } from './realm/realm.ts';
import { enterLine } from './realm/typing.ts';
import type { ActionResult, Screen } from './screen.ts';
import type { Guild } from './standin/driver/guild.ts';
import { ClientError, Refusal } from './standin/errors.ts';
import { MAX_UPLOAD_BYTES } from './standin/model/attachments.ts';
import { uploadsIn } from './standin/rest/call.ts';
import type { Standin } from './standin/standin.ts';

const MAX_OPEN_PAGES = 32;
const MAX_ACTION_BYTES = MAX_UPLOAD_BYTES + 64 * 1024;

interface TrialParts {
  app: App;
  standin: Standin;
  guild: Guild;
  guest: Guest;
}

/** An action comes as JSON in a form's `action` field, beside any files. */
async function readAction<Action>(c: Context, schema: z.ZodType<Action>): Promise<Action> {
  try {
    return schema.parse(JSON.parse(z.string().parse((await c.req.parseBody()).action)));
  } catch {
    throw new HTTPException(400, { message: 'That is not an action of the trial.' });
  }
}

function answer(c: Context, result: ActionResult): Response {
  return c.json(result, result.error ? 422 : 200);
}

function explain(error: unknown, locale: Locale): ActionResult {
  if (!(error instanceof ClientError || error instanceof Refusal)) throw error;
  const say = clientWords[locale];
  if (error instanceof ClientError && typeof error.reason !== 'string') return { error: error.reason(say) };
  return { error: locale === 'en' ? error.message : say('refused') };
}

export function trialRoutes({ app, standin, guild, guest }: TrialParts): Hono {
  const puppeteer = new Puppeteer(app);
  let openPages = 0;

  async function draw(c: Context): Promise<Screen> {
    const locale = localeOf(c);
    const league = await leagueScreen(app, viewpointIn(guild, c.req.query(), locale), locale);
    return { league, realm: await realmScreen(app, guest, locale), chat: chatScreen(app, guest) };
  }

  return new Hono()
    .get(paths.trial, (c) => renderTrial(c, guest.url))
    .get(trialPaths.events, (c) => {
      if (openPages >= MAX_OPEN_PAGES) throw new HTTPException(429);
      openPages++;
      return streamSSE(c, (stream) =>
        broadcast(stream, [standin.state, guest], () => draw(c))
          .catch((error: unknown) => app.log.debug({ err: error }, "The trial's page lost its feed"))
          .finally(() => openPages--),
      );
    })
    .post(trialPaths.chat, async (c) => {
      const { line, isPrivate } = await readAction(c, chatAction);
      const target = isPrivate ? realmOf(app).bot : guest.channel;
      return answer(c, { error: enterLine(guest, target, line, localeOf(c)) });
    })
    .post(trialPaths.league, sizeLimit(MAX_ACTION_BYTES), async (c) => {
      const action = await readAction(c, leagueAction);
      const viewpoint = viewpointIn(guild, c.req.query(), localeOf(c));
      const performing = puppeteer.perform(action, await uploadsIn(c), viewpoint);
      return answer(c, await performing.catch((error: unknown) => explain(error, viewpoint.locale)));
    })
    .get(trialPaths.graph, async (c) => {
      const { world = '', address = '' } = c.req.query();
      await signIn(c, app, app.config.opsToken ?? '');
      return c.redirect(paths.actor(world, address));
    });
}
