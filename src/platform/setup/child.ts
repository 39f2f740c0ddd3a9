import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../runtime/problem.ts';
import type { Service } from '../../runtime/service.ts';
import { isListening, LOOPBACK } from './ports.ts';

export interface Child extends Service {
  pid: number;
  exited: Promise<void>;
  /** The end of what it has printed. */
  output(): string;
  /** Resolves once it has gone. */
  kill(signal: NodeJS.Signals): Promise<void>;
}

const START_TIMEOUT_MS = 30_000;
const STOP_TIMEOUT_MS = 5000;
const POLL_MS = 20;
const MAX_OUTPUT_LENGTH = 8000;

/**
 * Becomes the program, leaving behind a subshell that waits on standard input. That pipe closes however
 * we die, `kill -9` included, and the subshell then ends the program's process group.
 */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -KILL -$$) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';

/** Runs a server that cannot outlive this process, and waits until it listens on the loopback `port`. */
export async function startChild(program: string, args: string[], port: number): Promise<Child> {
  // In a process group of its own, Ctrl-C does not take it away before its clients have said goodbye.
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', program, ...args], { detached: true });
  const exited = new Promise<void>((resolve) => child.once('close', () => resolve()));
  let output = '';
  const keep = (chunk: unknown): void => {
    output = (output + String(chunk)).slice(-MAX_OUTPUT_LENGTH);
  };
  child.on('error', keep);
  child.stdout.on('data', keep);
  child.stderr.on('data', keep);

  const kill = (signal: NodeJS.Signals): Promise<void> => {
    child.kill(signal);
    return exited;
  };
  const stop = async (): Promise<void> => {
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await kill('SIGTERM');
    clearTimeout(timer);
  };

  const deadlineMs = performance.now() + START_TIMEOUT_MS;
  while (
    child.pid !== undefined &&
    child.exitCode === null &&
    !child.signalCode &&
    performance.now() < deadlineMs
  ) {
    if (await isListening({ host: LOOPBACK, port })) {
      return { pid: child.pid, exited, output: () => output, kill, stop };
    }
    await sleep(POLL_MS);
  }
  await kill('SIGKILL');
  throw new Problem(`${basename(program)} did not start on port ${port}:\n${output.trim()}`);
}
