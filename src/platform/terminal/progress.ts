export interface Progress {
  /** Cheap enough to call for every item. */
  update(done: number): void;
  finish(): void;
}

interface Screen {
  isTTY?: boolean;
  write(text: string): unknown;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
/** A file or a pipe cannot be redrawn, so it gets a line now and then. */
const LINE_MS = 5000;

export function startProgress(label: string, total: number, screen: Screen = process.stderr): Progress {
  const intervalMs = screen.isTTY ? REDRAW_MS : LINE_MS;
  let drawnMs = screen.isTTY ? 0 : Date.now();
  let latest = 0;

  function draw(): void {
    const share = total > 0 ? Math.min(1, latest / total) : 1;
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${label} ${bar} ${Math.floor(share * 100)}% (${count(latest)} of ${count(total)})`;
    screen.write(screen.isTTY ? `\r${line}` : `${line}\n`);
    drawnMs = Date.now();
  }

  return {
    update(done) {
      latest = done;
      if (Date.now() - drawnMs >= intervalMs) draw();
    },
    finish() {
      draw();
      if (screen.isTTY) screen.write('\n');
    },
  };
}

const count = (value: number): string => Math.floor(value).toLocaleString('en');
