import { Hono } from 'hono';
import { lobbyLink } from '../../../../machines/civ/rules/lobby.ts';
import { lobbyOf } from './lobby.ts';

/**
 * Discord's buttons refuse `steam://`, so they link here. The target is built from digits alone,
 * and can be nothing but a Civilization V lobby.
 */
export function steamRedirect(): Hono {
  return new Hono().get('/steam/:lobbyId/:steamId?', (c) => {
    const lobby = lobbyOf(c.req.param('lobbyId'), c.req.param('steamId'));
    return lobby ? c.redirect(lobbyLink(lobby)) : c.notFound();
  });
}
