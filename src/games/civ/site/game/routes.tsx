import type { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { App } from '../../../../platform/app.ts';
import { rateLimit } from '../../../../platform/web/limits.ts';
import { render } from '../../../../platform/web/page.tsx';
import { withQuery } from '../../../../platform/web/paths.ts';
import { localeOf } from '../../../../platform/web/visit.ts';
import { gameText } from '../../locales/site/game.ts';
import { Shelf } from '../../saves/shelf.ts';
import { UnreadableSave } from '../../saves/unreadable.ts';
import type { LeagueContext, LeagueEnv } from '../league.ts';
import { requireCsrfToken } from '../login/gate.ts';
import { serveRecording } from '../record/routes.tsx';
import { wantsJson, withApi } from '../resource.tsx';
import { ACTIONS, isActionName, saveFailure, type ActionName, type Outcome } from './actions.ts';
import { loadGame } from './detail.ts';
import { redirectAsDone, takeDone } from './done.ts';
import { EMPTY_FORM, readForm, type Form } from './form.ts';
import { forInsiders, pathOfGame, type Insider } from './insiders.ts';
import { GamePage } from './page.tsx';

export const ACTIONS_PER_MINUTE = 30;
/** An upload is held in memory while it is read. */
const MAX_UPLOADS_AT_ONCE = 4;

const GAME = '/league/:guild/games/:number{[0-9]+}';

export function serveGames(routes: Hono<LeagueEnv>, app: App): void {
  const limit = rateLimit(app.config, ACTIONS_PER_MINUTE, () => app.now());
  let uploads = 0;

  async function upload(c: LeagueContext, insider: Insider): Promise<Response> {
    if (uploads >= MAX_UPLOADS_AT_ONCE)
      throw new HTTPException(503, { message: gameText[localeOf(c)]('busy') });
    uploads++;
    try {
      return await act(c, insider, 'saves');
    } catch (error) {
      if (!(error instanceof UnreadableSave)) throw error;
      return await answer(c, 'saves', saveFailure(localeOf(c), error.fault), EMPTY_FORM);
    } finally {
      uploads--;
    }
  }

  routes.on('GET', withApi(GAME), async (c) => {
    const data = await loadGame(c);
    if (wantsJson(c)) return c.json(data);
    return render(c, <GamePage league={c.var.league} data={data} done={takeDone(c, pathOfGame(c))} />);
  });
  serveRecording(routes, limit);
  routes.on('GET', withApi(`${GAME}/saves/:save`), limit, forInsiders(download));

  for (const action of Object.keys(ACTIONS).filter(isActionName)) {
    const handle = forInsiders(action === 'saves' ? upload : (c, insider) => act(c, insider, action), {
      isBallot: action === 'agree' || action === 'object',
    });
    routes.on('POST', withApi(`${GAME}/${action}`), limit, handle);
    // A refused form leaves the browser at this address, and links on the page lead on from there.
    routes.get(`${GAME}/${action}`, (c) => c.redirect(withQuery(pathOfGame(c), c.req.query())));
  }
}

async function act(
  c: LeagueContext,
  { session, caller, game }: Insider,
  action: ActionName,
): Promise<Response> {
  const form = await readForm(c);
  requireCsrfToken(c, session, form.field('csrf'));
  const outcome = await ACTIONS[action]({
    league: c.var.league,
    game,
    by: caller,
    locale: localeOf(c),
    ...form,
  });
  return answer(c, action, outcome, form);
}

/** A refused form comes back as it was filled in. */
async function answer(c: LeagueContext, action: ActionName, outcome: Outcome, form: Form): Promise<Response> {
  if (typeof outcome === 'string') {
    if (wantsJson(c)) return c.json(await loadGame(c));
    return redirectAsDone(c, pathOfGame(c), outcome === 'done' ? action : outcome);
  }
  const { status, reason, message } = outcome;
  if (wantsJson(c)) return c.json({ error: message, reason }, status);
  const refused = { action, message, form };
  return render(c, <GamePage league={c.var.league} data={await loadGame(c)} refused={refused} />, status);
}

async function download(c: LeagueContext, { game }: Insider): Promise<Response> {
  const { app, id } = c.var.league;
  const save = game.saves.find((each) => each.id === c.req.param('save'));
  const file = save && (await new Shelf(app.config.dataDir, id).fetch(save.id));
  if (!save || !file)
    throw new HTTPException(404, { message: gameText[localeOf(c)](save ? 'saveLost' : 'unknownSave') });

  const name = encodeURIComponent(save.fileName).replace(/[()]/g, (bracket) =>
    bracket === '(' ? '%28' : '%29',
  );
  return c.body(file, 200, {
    'Content-Type': 'application/octet-stream',
    'Content-Disposition': `attachment; filename="turn-${save.turn}.Civ5Save"; filename*=UTF-8''${name}`,
    'Cache-Control': 'no-store',
  });
}
