/** What the game's actions have in common. */
import { actionsOf, type Effects } from '../../kit/effects.ts';
import type { GuardArgs, Received } from '../events.ts';
import type { CivProtocol } from '../protocol.ts';
import type { Person } from '../rules/authority.ts';
import type { GameContext, GameEvent, Notice } from './types.ts';

export type GameArgs = GuardArgs<GameContext, GameEvent>;

export const act = actionsOf<CivProtocol, GameContext, Received<GameEvent>>();

/** One key for all of a game, so that a burst of presses costs one drawing and notices keep their order. */
export function draw(effects: Effects<CivProtocol>, gameId: string): void {
  effects.deliver(`game/${gameId}`, { type: 'game', gameId });
}

export function enrol(effects: Effects<CivProtocol>, player: Person, season: number): void {
  effects.send(`member/${player.id}`, { type: 'enrolled', name: player.name, season });
}

/** Someone who presses a button is on the server, under the name that they press it with. */
export function signUp(effects: Effects<CivProtocol>, player: Person, season: number): void {
  effects.send(`member/${player.id}`, { type: 'seen', name: player.name });
  enrol(effects, player, season);
}

/** An imported game has no thread in which to say anything. */
export function isOnDiscord(game: GameContext): boolean {
  return game.creatorId !== null;
}

export function postNotice(effects: Effects<CivProtocol>, game: GameContext, notice: Notice): void {
  if (isOnDiscord(game)) effects.send(`posts/${game.id}`, { type: 'queueNotice', notice });
}
