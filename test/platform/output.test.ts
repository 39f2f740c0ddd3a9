import { afterEach, expect, test, vi } from 'vitest';
import { openLog } from '../../src/platform/log.ts';
import { startProgress } from '../../src/platform/terminal/progress.ts';

function screen(isTTY = false) {
  const writes: string[] = [];
  return { isTTY, writes, write: (text: string) => writes.push(text) };
}

afterEach(() => void vi.useRealTimers());

test.each(['json', 'pretty'] as const)('a %s log hides secrets, by field and by value', async (format) => {
  const destination = screen();
  const log = await openLog({ level: 'info', format, secrets: ['to"ken-12345'], destination });
  log.error(
    { err: new Error('refused to"ken-12345'), event: { secret: 'hash', name: 'Vega' } },
    'Login failed',
  );

  const [line] = destination.writes;
  expect(line).toContain('refused [hidden]');
  expect(line).toContain('Vega');
  expect(line).not.toMatch(/ken-12345|hash/);
});

test('a JSON log has one object a line, with its level in words', async () => {
  const destination = screen();
  (await openLog({ level: 'info', format: 'json', destination })).warn({ realm: 'main' }, 'Two\nlines');
  expect(destination.writes.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'warn', realm: 'main', msg: 'Two\nlines' },
  ]);
});

test.each([
  [true, 11],
  [false, 2],
])('progress is drawn sparingly (on a terminal: %s)', (isTTY, drawings) => {
  vi.useFakeTimers();
  const output = screen(isTTY);
  const progress = startProgress('Importing', 10_000, output);
  for (let done = 1; done <= 10_000; done++) {
    progress.update(done);
    if (done % 1000 === 0) vi.advanceTimersByTime(100);
  }
  progress.finish();

  const bars = output.writes.filter((text) => text.includes('%'));
  expect(bars).toHaveLength(drawings);
  expect(bars.at(-1)).toBe('Importing ████████████████████████ 100% (10,000 of 10,000)');
});
