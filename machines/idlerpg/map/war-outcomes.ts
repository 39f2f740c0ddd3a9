/** How the latest war went for each id, a byte apiece. People walk on while the news spreads, so it is kept. */
import type { PlayerId } from '../character.ts';
import type { WarOutcome } from '../facts.ts';

export const WAR_OUTCOMES = 'fronts';

const OUTCOMES = ['held', 'won', 'lost'] as const;

export function markOutcome(outcomes: Uint8Array, id: PlayerId, outcome: WarOutcome): void {
  outcomes[id] = OUTCOMES.indexOf(outcome);
}

export function outcomeOf(outcomes: Uint8Array | undefined, id: PlayerId): WarOutcome {
  return OUTCOMES[outcomes?.[id] ?? 0] ?? 'held';
}
