import type { Game } from '../../../../machines/civ/game/types.ts';
import type { GameFiles } from '../../../platform/game-files.ts';
import { digestOf, Shelf } from './shelf.ts';

export const saveFiles: GameFiles = {
  // The limit is on uploads: a restore brings back all that there was.
  folderOf: (dataDir, worldId) => new Shelf(dataDir, worldId, Infinity),
  idOf: digestOf,
  referredToBy: (kind, { context }) => (kind === 'game' ? (context as Game).saves.map(({ id }) => id) : []),
};
