/** Repeats a task until the timer is cleared. A round that is still waiting for Redis is not joined by another. */
export function every(
  periodMs: number,
  task: () => Promise<void>,
  onError: (error: unknown) => void,
): NodeJS.Timeout {
  let round: Promise<unknown> | undefined;
  return setInterval(() => {
    round ??= task()
      .catch(onError)
      .finally(() => (round = undefined));
  }, periodMs);
}
