export interface Pace {
  /** 0 sends everything at once. */
  linesPerSecond: number;
  burstLines: number;
}

/** What InspIRCd takes for ever with its stock limits, which are tighter than ngircd's. */
export const DEFAULT_PACE: Pace = { linesPerSecond: 1, burstLines: 5 };
/** Half of what RFC 1459 promises that every server takes. */
const MIN_LINES_PER_SECOND = 0.25;

/** Whether a server's reason for hanging up is that the bot talked too fast. */
export function isFlood(reason: string): boolean {
  return /excess flood|recvq exceeded|receive buffer/i.test(reason);
}

/** Half as fast, and no faster than the default. */
export function slower({ linesPerSecond, burstLines }: Pace): Pace {
  const half = Math.max(linesPerSecond / 2, Math.min(linesPerSecond, MIN_LINES_PER_SECOND));
  return {
    linesPerSecond: Math.min(half || Infinity, DEFAULT_PACE.linesPerSecond),
    burstLines: Math.min(Math.ceil(burstLines / 2), DEFAULT_PACE.burstLines),
  };
}
