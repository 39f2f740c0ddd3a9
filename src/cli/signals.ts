import { constants } from 'node:os';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** One Ctrl-C arrives twice under npm, which passes on what the terminal has already sent. */
const ECHO_MS = 1000;
/** Under the 30 s that the compose file and the systemd unit allow. */
const STOP_TIMEOUT_MS = 25_000;

/**
 * Resolves when this process is asked to stop, with the exit code that a shell would report. If it is asked again,
 * or takes too long, it exits at once: whatever was acknowledged is already on disk.
 */
export function stopRequested(): Promise<number> {
  let askedMs: number | undefined;
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        if (askedMs === undefined) setTimeout(giveUp, STOP_TIMEOUT_MS).unref();
        askedMs ??= Date.now();
        if (Date.now() - askedMs > ECHO_MS) giveUp();
        resolve(128 + constants.signals[signal]);
      });
    }
  });
}

function giveUp(): never {
  process.stderr.write('Stopped without waiting for the work in hand.\n');
  process.exit(1);
}
