/** A ban menu, a list of players or a statistics card. It lives for three minutes after its latest press. */
import { setup } from 'xstate';
import { actionsOf } from '../../kit/effects.ts';
import { narrow, requestOf, type GuardArgs, type Received } from '../events.ts';
import type { CivProtocol } from '../protocol.ts';
import { refuse, refuseIf, tellRefusal } from '../refusals.ts';
import { MENU_LIFE_MS } from '../rules/limits.ts';
import { NATION_IDS, nearestPage } from '../rules/nations.ts';
import type { ReplacePlayer } from '../rules/succession.ts';
import { namesPlayer, ON_REPLACE_PLAYER, replacePlayer } from '../succession.ts';
import { statsScreen } from './open.ts';
import type { Menu, MenuContext, MenuEvent, MenuScreen } from './types.ts';

type MenuArgs = GuardArgs<MenuContext, MenuEvent | ReplacePlayer>;

const act = actionsOf<CivProtocol, MenuContext, Received<MenuEvent | ReplacePlayer>>();

export function menuOf({ id, ownerId, isPrivate, language, screen }: Menu): Menu {
  return { id, ownerId, isPrivate, language, screen };
}

function screenAfter(screen: MenuScreen, event: MenuEvent): MenuScreen {
  if (event.type === 'choosePlayer') return statsScreen(event.player);
  if (event.type === 'turnPage' && screen.type === 'bans')
    return { ...screen, page: nearestPage(NATION_IDS, event.page) };
  if (event.type === 'showTab' && screen.type === 'stats') return { ...screen, tab: event.tab };
  if (event.type === 'showPeriod' && screen.type === 'stats') return { ...screen, period: event.period };
  return screen;
}

const guards = {
  namesPlayer,
  isAnothersPrivateMenu: ({ context, event }) =>
    context.isPrivate && requestOf(event).by.id !== context.ownerId,
  isGameGone: ({ context: { screen }, event }) => screen.type === 'bans' && !event.view.game(screen.gameId),
  isBanMenu: ({ context }) => context.screen.type === 'bans',
  isPlayerList: ({ context }) => context.screen.type === 'playerList',
  isStatsCard: ({ context }) => context.screen.type === 'stats',
} satisfies Record<string, (args: MenuArgs) => boolean>;

const actions = {
  refuse: act(tellRefusal),

  takePress: act(({ context, event }) => ({
    screen: screenAfter(context.screen, requestOf(event)),
    secret: requestOf(event).secret,
  })),

  show: act(({ context, effects }) => effects.tell({ type: 'menuShown', menu: menuOf(context) })),

  touchGame: act(({ context: { screen }, event, effects }) => {
    if (screen.type === 'bans')
      effects.send(`game/${screen.gameId}`, { type: 'touch', by: requestOf(event).by });
  }),

  passBanOn: act(({ context: { screen }, event, effects }) => {
    const { by, nation } = narrow(event, 'toggleBan');
    if (screen.type === 'bans') effects.send(`game/${screen.gameId}`, { type: 'toggleBan', by, nation });
  }),

  replacePlayer: act(replacePlayer),

  close: act(({ context, effects }) => {
    effects.deliver(`menu/${context.id}`, {
      type: 'closeMenu',
      menu: menuOf(context),
      secret: context.secret,
    });
  }),
};

const ownerIfPrivate = refuseIf('isAnothersPrivateMenu', 'noAccess');
const whileGameExists = refuseIf('isGameGone', 'gameGone');
/** For a control that this screen does not have. */
const otherwise = refuse('noAccess');
const openAnew = { target: 'open', reenter: true } as const;

export const menuMachine = setup({
  types: {} as { context: MenuContext; events: Received<MenuEvent | ReplacePlayer>; input: MenuContext },
  guards,
  actions,
  delays: { unused: MENU_LIFE_MS },
}).createMachine({
  id: 'menu',
  context: ({ input }) => input && { ...menuOf(input), secret: input.secret },
  initial: 'open',
  states: {
    open: {
      description: 'It answers presses, and each one gives it three more minutes.',
      entry: 'show',
      after: { unused: 'closed' },
      on: {
        turnPage: [
          ownerIfPrivate,
          whileGameExists,
          { guard: 'isBanMenu', ...openAnew, actions: ['takePress', 'touchGame'] },
          otherwise,
        ],
        toggleBan: [
          ownerIfPrivate,
          whileGameExists,
          { guard: 'isBanMenu', ...openAnew, actions: ['takePress', 'passBanOn'] },
          otherwise,
        ],
        choosePlayer: [
          ownerIfPrivate,
          { guard: 'isPlayerList', ...openAnew, actions: 'takePress' },
          otherwise,
        ],
        replacePlayer: ON_REPLACE_PLAYER,
        showTab: [ownerIfPrivate, { guard: 'isStatsCard', ...openAnew, actions: 'takePress' }, otherwise],
        showPeriod: [ownerIfPrivate, { guard: 'isStatsCard', ...openAnew, actions: 'takePress' }, otherwise],
      },
    },
    closed: {
      description:
        'Nobody used it for three minutes. A statistics card is greyed out, and any other deleted.',
      type: 'final',
      entry: 'close',
    },
  },
});
