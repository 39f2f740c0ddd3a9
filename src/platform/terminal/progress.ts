import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** Cheap enough to call for every item. */
  update(done: number): void;
  /** Until this is called, the bar keeps the process alive. */
  finish(): void;
}

export function startProgress(
  label: string,
  total: number,
  stream: NodeJS.WritableStream = process.stderr,
): Progress {
  const bar = new SingleBar(
    {
      stream,
      format: `${label} {bar} {percentage}% ({value} of {total})`,
      formatValue: (value) => Math.floor(value).toLocaleString('en'),
      barsize: 24,
      // A file or a pipe cannot be redrawn, so it gets a line now and then.
      noTTYOutput: true,
      notTTYSchedule: 5000,
      // Cuts a long line, rather than leaving an interrupted terminal with its wrapping off.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { update: (done) => bar.update(done), finish: () => bar.stop() };
}
