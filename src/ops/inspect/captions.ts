/** A game's words for one world, with the bare id or type wherever it has none. */
import type { Address } from '../../../machines/kit/protocol.ts';
import { gameOf, type Game } from '../../platform/game.ts';
import type { HistoryEntry } from '../../runtime/history.ts';
import type { World } from '../../runtime/world.ts';

export interface WorldCaptions {
  worldName(): Promise<string>;
  delivery(key: string): Promise<{ label: string; address?: Address }>;
  announcement: (fact: { type: string }) => string;
  isPhantom(step: HistoryEntry, context: unknown): boolean;
}

/** A damaged record costs a page only its caption, since that is when an operator needs the page. */
export async function captionsOf(games: Game[], world: World): Promise<WorldCaptions> {
  const captions = await gameOf(games, world)?.captions?.();
  return {
    worldName: async () => (await captions?.world?.(world).catch(() => undefined)) ?? world.id,
    delivery: async (key) =>
      (await captions?.delivery?.(world, key).catch(() => undefined)) ?? { label: key },
    announcement: (fact) => captions?.announcement?.(fact) ?? fact.type,
    isPhantom: (step, context) => captions?.isPhantom?.(step, context) ?? false,
  };
}

export async function nameOf(games: Game[], world: World): Promise<string> {
  return (await captionsOf(games, world)).worldName();
}
