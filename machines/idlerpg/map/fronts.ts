/** How the latest war went for each id, a byte apiece. People walk on while the news spreads, so it is kept. */
import type { PlayerId } from '../character.ts';
import type { WarOutcome } from '../facts.ts';

export const FRONTS = 'fronts';

const OUTCOMES = ['held', 'won', 'lost'] as const;

export function markOutcome(fronts: Uint8Array, id: PlayerId, outcome: WarOutcome): void {
  fronts[id] = OUTCOMES.indexOf(outcome);
}

export function outcomeOf(fronts: Uint8Array | undefined, id: PlayerId): WarOutcome {
  return OUTCOMES[fronts?.[id] ?? 0] ?? 'held';
}
