import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const TICKS_PER_SECOND = 100;

export function report(what: string, figure: number, unit: string, target = '') {
  const shown = figure.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(`  ${what.padEnd(58)} ${shown.padStart(9)} ${unit.padEnd(4)} ${target}`.trimEnd());
}

export function reportAtMost(what: string, figure: number, unit: string, limit?: number) {
  report(
    what,
    figure,
    unit,
    limit === undefined ? '' : `${figure <= limit ? 'meets ' : 'MISSES'} ≤ ${limit}`,
  );
}

export function reportAtLeast(what: string, figure: number, unit: string, limit?: number) {
  report(
    what,
    figure,
    unit,
    limit === undefined ? '' : `${figure >= limit ? 'meets ' : 'MISSES'} ≥ ${limit}`,
  );
}

export function percentile(samples: number[], share: number) {
  if (samples.length === 0) throw new Error('Nothing was measured');
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!;
}

export async function timeMs(work: () => unknown) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function until(isMet: () => unknown, limitMs = 120_000) {
  for (const endMs = Date.now() + limitMs; !(await isMet()); await sleep(25)) {
    if (Date.now() > endMs) throw new Error(`Gave up waiting for ${String(isMet)}`);
  }
}

/** Starts work on a fixed schedule, without waiting for it, so that a stall counts against all that it delays. */
export async function onSchedule<T>(
  gapMs: number,
  goesOn: (index: number) => boolean,
  work: (index: number) => Promise<T>,
) {
  const startMs = performance.now();
  const results: Promise<T>[] = [];
  while (goesOn(results.length)) {
    results.push(work(results.length));
    const earlyMs = startMs + results.length * gapMs - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
  }
  return Promise.all(results);
}

/** From /proc, so on Linux only. */
export function usageOf(pid: number) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').map(Number);
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const mibOf = (field: string) => Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) / 1024;
  return {
    cpuSeconds: (fields[11]! + fields[12]!) / TICKS_PER_SECOND,
    memoryMiB: mibOf('VmRSS'),
    peakMiB: mibOf('VmHWM'),
  };
}
