import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { vi } from 'vitest';

export const PATIENCE = { timeout: 30_000, interval: 10 };

/** One end of an IRC connection, which remembers every line that it hears. */
export class Wire {
  readonly lines: string[] = [];
  readonly socket: Socket;

  constructor(socket: Socket, onLine: (line: string) => void) {
    this.socket = socket.setNoDelay(true);
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('error', () => {})
      .on('line', (line) => {
        this.lines.push(line);
        onLine(line);
      });
  }

  send(...lines: (string | Buffer)[]) {
    this.socket.write(Buffer.concat(lines.flatMap((line) => [Buffer.from(line), Buffer.from('\r\n')])));
  }

  /** The first line to match, among those from `since` on. */
  hears(pattern: RegExp, since = 0) {
    return vi.waitFor(() => {
      const line = this.lines.slice(since).find((heard) => pattern.test(heard));
      if (line) return line;
      throw new Error(`Nothing like ${pattern} among:\n${this.lines.slice(since).slice(-20).join('\n')}`);
    }, PATIENCE);
  }

  /** Sends, and waits for a new line that matches. */
  exchange(lines: string | Buffer | (string | Buffer)[], pattern: RegExp) {
    const since = this.lines.length;
    this.send(...[lines].flat());
    return this.hears(pattern, since);
  }
}

export const textOf = (line: string) => line.slice(line.indexOf(' :') + 2);
