/** What pings others can be taken back and done again, so it is rationed by the times at which it was last done. */
import { DAY_MS, MAX_PINGS_A_DAY } from './limits.ts';

export function withPing(pingsMs: number[] | undefined, wallMs: number): number[] {
  return [...(pingsMs ?? []), wallMs].slice(-MAX_PINGS_A_DAY);
}

/** From when one more is allowed. */
export function nextPingMs(pingsMs: number[] | undefined): number {
  return (pingsMs?.at(-MAX_PINGS_A_DAY) ?? -Infinity) + DAY_MS;
}
