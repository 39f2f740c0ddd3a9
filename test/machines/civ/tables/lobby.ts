/** The Steam lobby: typed in by a player, or found by the site in the first 48 hours. */
import { HOUR_MS, moderator, orion, stranger, vega } from '../cast.ts';
import { drawn, named, notice, presses, refused, type LeagueRow } from './expectations.ts';
import { gameTable } from './game.ts';
import { game } from './moves.ts';

const LINK = 'steam://joinlobby/8930/11/22';
const LOBBY = { lobbyId: '11', steamId: '22' };
const setLobby = (by, text = `Come to ${LINK} now`) => game({ type: 'setLobby', by, text });
const publish = (by, lobby = LOBBY) => game({ type: 'publishLobby', by, lobby });

const typedIn = (from: string): LeagueRow[] => [
  { from, on: setLobby(vega), expect: { ...drawn, lobby: LINK } },
  { name: 'by an outsider', from, on: setLobby(stranger), expect: refused('noAccess') },
  {
    name: 'of another game',
    from,
    on: setLobby(vega, 'steam://joinlobby/570/11/22'),
    expect: refused('badLobbyLink'),
  },
];

export const lobby = gameTable([
  ...presses(typedIn('trio')),
  ...typedIn('ongoing'),
  {
    name: 'within 48 hours',
    from: 'ongoing',
    on: publish(vega),
    afterMs: 48 * HOUR_MS - 1,
    expect: { ...drawn, lobby: LINK, sends: notice('lobbyPublished', { by: named(vega), lobby: LOBBY }) },
  },
  {
    name: 'the thread hears of a lobby once',
    from: ['ongoing', publish(vega)],
    on: publish(orion, { ...LOBBY, steamId: '33' }),
    expect: { ...drawn, lobby: 'steam://joinlobby/8930/11/33' },
  },
  {
    name: 'after 48 hours',
    from: 'ongoing',
    on: publish(vega),
    afterMs: 48 * HOUR_MS,
    expect: refused('lobbyWindowClosed'),
  },
  {
    name: 'by a moderator without a seat',
    from: 'ongoing',
    on: publish(moderator),
    expect: refused('noAccess'),
  },
]);
