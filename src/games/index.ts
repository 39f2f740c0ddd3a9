import type { Game } from '../platform/game.ts';
import { civ } from './civ/index.ts';
import { idlerpg } from './idlerpg/index.ts';

export const games: Game[] = [idlerpg, civ];
