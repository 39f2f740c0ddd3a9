/** Random players of both games. Each move is chosen from a view of the world when its turn runs. */
import { offeredNations } from '../../machines/civ/game/queries.ts';
import type { Game, GameEvent } from '../../machines/civ/game/types.ts';
import { GUILD } from '../../machines/civ/guild/types.ts';
import type { CivProtocol } from '../../machines/civ/protocol.ts';
import { NATION_IDS } from '../../machines/civ/rules/nations.ts';
import type { LeagueView } from '../../machines/civ/view/types.ts';
import { OPERATOR, type PlayerEvent } from '../../machines/idlerpg/events.ts';
import { FATE, playerAt, REALM, type IdleRpg } from '../../machines/idlerpg/protocol.ts';
import { deadlineMs } from '../../machines/idlerpg/rules/clock.ts';
import type { RealmView } from '../../machines/idlerpg/view/view.ts';
import type { Dice } from '../../machines/kit/dice.ts';
import type { Letter } from '../../machines/kit/protocol.ts';
import { admin, person, SETTINGS } from '../machines/civ/cast.ts';
import { identityOf } from '../machines/idlerpg/realm.ts';
import { correctingMove } from './corrections.ts';
import { moderationMove } from './moderation.ts';

const NICKS = ['ann', 'bob', 'cal', 'dee', 'eve', 'fay', 'gus', 'hal'];
const MEMBERS = [1, 2, 3, 4, 5].map((number) => person(number));

export function realmMove(view: RealmView, dice: Dice): Letter<IdleRpg> {
  const name = dice.pick(NICKS);
  const identity = identityOf(name);
  const entry = view.byName(name);
  if (!entry)
    return { to: REALM, event: { type: 'register', name, class: 'Idler', identity, secret: 'hash' } };
  if (dice.oneIn(5))
    return { to: FATE, event: { type: dice.pick(['war', 'teamBattle', 'temptation'] as const) } };
  if (dice.oneIn(4) && view.online().length > 0) return pushOfNextToLevel(view);
  if (dice.oneIn(12)) {
    const order = dice.pick([
      { type: 'startquest' },
      { type: 'stopquest' },
      { type: 'announce', text: 'Hush' },
    ] as const);
    return { to: REALM, event: { type: 'command', by: OPERATOR, order } };
  }
  const spoke = { type: 'spoke', length: dice.between(1, 20) } as const;
  const events: PlayerEvent[] = view.byNick(name)
    ? [
        spoke,
        spoke,
        spoke,
        spoke,
        { type: 'parted' },
        { type: 'split' },
        { type: 'align', alignment: 'evil' },
        { type: 'newClass', class: 'Bard' },
        { type: 'hourlyBattle' },
      ]
    : [
        { type: 'joined', identity },
        { type: 'login', identity, secret: 'hash' },
      ];
  return { to: playerAt(entry.id), event: dice.pick(events) };
}

/** The realm passes it on as a letter, to the player whose timer is likeliest to be overdue. */
function pushOfNextToLevel(view: RealmView): Letter<IdleRpg> {
  const online = view.online().map((id) => view.character(id)!);
  const [next] = online.sort((one, other) => deadlineMs(one.clock) - deadlineMs(other.clock));
  const order = { type: 'push', name: next!.name, seconds: 1 } as const;
  return { to: REALM, event: { type: 'command', by: OPERATOR, order } };
}

export function leagueMove(view: LeagueView, dice: Dice, gameId: string): Letter<CivProtocol> {
  if (!view.settings) return { to: GUILD, event: { type: 'setup', by: admin, settings: SETTINGS } };
  if (dice.oneIn(5)) return correctingMove(view, dice, gameId);
  if (!view.options.substitutes || dice.oneIn(20)) {
    const changes = {
      votes: !dice.oneIn(5),
      substitutes: true,
      redrafts: true,
      readyMinutes: dice.oneIn(5) ? null : 1,
    };
    return { to: GUILD, event: { type: 'setOptions', by: admin, changes } };
  }
  if (dice.oneIn(15)) return moderationMove(view, dice, MEMBERS);
  const by = dice.pick(MEMBERS);
  const started = view
    .games({ status: 'ongoing' }, { offset: 0, limit: 3 })
    .games.map(({ id }) => view.game(id)!);
  // Nobody answers the vote of an odd game, so that it runs out.
  const open = [
    ...view.gatherings(),
    ...started.filter(({ vote, start }) => !vote || start!.number % 2 === 0),
  ];
  if (open.length < 3) {
    const mode = dice.pick(['FFA', 'Duel'] as const);
    return { to: GUILD, event: { type: 'createGame', by, gameId, mode, gameType: 'Patch' } };
  }
  const game = dice.pick(open);
  const event = game.status === 'gathering' ? gatheringMove(game, dice) : playingMove(game, dice);
  return { to: `game/${game.id}`, event };
}

function callerOf({ id }: { id: string }) {
  // An erased member's place is an anonymous player's, who presses nothing.
  return MEMBERS.find((member) => member.id === id) ?? admin;
}

function gatheringMove({ seats, mode }: Game, dice: Dice): GameEvent {
  const by = callerOf(dice.pick(seats));
  const unready = seats.find(({ ready }) => !ready);
  if (seats.length < (mode === 'FFA' ? 3 : 2) || dice.oneIn(10))
    return { type: 'toggleSeat', by: dice.pick(MEMBERS) };
  if (dice.oneIn(5)) return { type: 'toggleBan', by, nation: dice.pick(NATION_IDS.slice(0, 4)) };
  return unready
    ? { type: 'toggleReady', by: callerOf(unready) }
    : { type: 'start', by, withDraft: dice.oneIn(2) };
}

function playingMove(game: Game, dice: Dice): GameEvent {
  const by = callerOf(dice.pick(game.seats));
  const seat = game.seats.find(({ nation }) => nation === null);
  const { vote } = game;
  if (vote) {
    const voter = vote.motion.type === 'invitation' ? callerOf(vote.motion.substitute) : by;
    return { type: dice.oneIn(5) ? 'object' : 'agree', by: voter, vote: vote.number };
  }
  if (dice.oneIn(15)) return { type: 'requestRedraft', by };
  if (dice.oneIn(10))
    return { type: 'replace', by, playerId: dice.pick(game.seats).id, substitute: dice.pick(MEMBERS) };
  if (dice.oneIn(15)) return { type: 'cancel', by, confirmed: true };
  if (seat) return { type: 'pick', by, playerId: seat.id, nation: dice.pick(offeredNations(game, seat)) };
  return { type: 'finish', by, winnerId: by.id, victory: 'science', turns: 150 };
}
