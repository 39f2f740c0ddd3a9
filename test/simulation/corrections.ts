/** Random saves and corrections, on the league's latest games. */
import type { Game, GameEvent } from '../../machines/civ/game/types.ts';
import { GUILD } from '../../machines/civ/guild/types.ts';
import type { CivProtocol } from '../../machines/civ/protocol.ts';
import { NATIONS } from '../../machines/civ/rules/nations.ts';
import type { LeagueView } from '../../machines/civ/view/types.ts';
import type { Dice } from '../../machines/kit/dice.ts';
import type { Letter } from '../../machines/kit/protocol.ts';
import { admin, trio } from '../machines/civ/cast.ts';

export function correctingMove(view: LeagueView, dice: Dice, newId: string): Letter<CivProtocol> {
  const { games } = view.games({}, { offset: 0, limit: 2 });
  if (games.length > 0 && !dice.oneIn(10)) {
    const game = view.game(dice.pick(games).id)!;
    return { to: `game/${game.id}`, event: correction(game, dice, newId) };
  }
  const seats = trio.map(({ id, name }) => ({ id, name, nation: null }));
  const result = { winnerId: dice.pick(seats).id, victory: 'culture', turns: 90, endedMs: null } as const;
  const report = { gameId: newId, gameType: 'KEK', seats, reason: '', ...result } as const;
  return { to: GUILD, event: { type: 'recordGame', by: admin, ...report } };
}

function correction({ seats, saves, proposals }: Game, dice: Dice, newId: string): GameEvent {
  const { id, name } = dice.pick(seats);
  const by = dice.oneIn(4) ? admin : { id, name, isAdmin: false, roleIds: [] };
  if (proposals.length > 0 && dice.oneIn(2)) {
    const type = dice.pick(['acceptProposal', 'declineProposal'] as const);
    return { type, by: admin, proposalId: dice.pick(proposals).id };
  }
  if (saves.length > 0 && dice.oneIn(3)) return { type: 'removeSave', by, saveId: dice.pick(saves).id };
  if (saves.length > 0 && dice.oneIn(3)) return { type: 'confirmSaveSeat', by, seat: 1, playerId: id };
  if (dice.oneIn(4))
    return { type: dice.pick(['reopen', 'void', 'restore'] as const), by: admin, reason: 'Why not' };

  const nations = dice.shuffle(NATIONS.slice(0, 6));
  const read = [name, 'Unknown'].map((nickname, seat) => ({
    seat,
    civ: nations[seat]!.key,
    nickname,
    steamId: null,
  }));
  const save = { id: newId, fileName: 'a.Civ5Save', sizeBytes: 1, turn: dice.between(1, 9), seats: read };
  return { type: 'attachSave', by, save };
}
