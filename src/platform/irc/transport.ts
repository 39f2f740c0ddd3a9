import { isUtf8 } from 'node:buffer';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import net from 'node:net';
import tls from 'node:tls';
import { decodeText } from '../text.ts';
import type { ServerAddress } from './address.ts';
import { fallbackEncodingOf, type IrcSettings } from './settings.ts';

const NEWLINE = 0x0a;
/** Tags and text together come to under 9 KiB on any server. */
const MAX_LINE_BYTES = 16_384;
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
const CLOSE_TIMEOUT_MS = 2000;

/**
 * The socket under irc-framework. Unlike the library's own it can stop reading, trust a private
 * certificate authority, and read the odd line that is not UTF-8.
 */
export class Transport extends EventEmitter {
  /** Asked after each line. While the promise that it may return is pending, no more are read. */
  backpressure: () => Promise<void> | undefined = () => undefined;
  onBadLine: (error: unknown) => void = () => {};
  /** How many chunks have come in, by which a watchdog can tell silence. */
  heard = 0;

  readonly #server: ServerAddress;
  readonly #settings: IrcSettings;
  readonly #fallbackEncoding: string;
  #socket: net.Socket | undefined;

  constructor(server: ServerAddress, settings: IrcSettings) {
    super();
    this.#server = server;
    this.#settings = settings;
    this.#fallbackEncoding = fallbackEncodingOf(settings);
  }

  connect(): void {
    this.#readLines().then(
      () => this.emit('close', false),
      (error: unknown) => this.emit('close', error),
    );
  }

  /** Lines written in one tick share a packet. */
  writeLine(line: string, done?: () => void): void {
    const socket = this.#socket;
    if (!socket?.writable) return done?.();
    if (socket.writableLength > MAX_UNSENT_BYTES) return this.fail('the server has stopped reading');
    if (!socket.writableCorked) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    socket.write(`${line}\r\n`, done);
  }

  close(): void {
    const socket = this.#socket;
    if (socket?.connecting) socket.destroy();
    socket?.end();
    setTimeout(() => socket?.destroy(), CLOSE_TIMEOUT_MS).unref();
  }

  fail(reason: string): void {
    this.#socket?.destroy(new Error(reason));
  }

  /** The library insists on asking. What is written is always UTF-8. */
  setEncoding(): boolean {
    return true;
  }

  async #readLines(): Promise<void> {
    const socket = (this.#socket = this.#dial().setNoDelay(true));
    socket.once(this.#server.tls ? 'secureConnect' : 'connect', () => this.emit('open'));
    let unread: Buffer = Buffer.alloc(0);
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      this.heard++;
      unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
      let start = 0;
      for (let end; (end = unread.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
        this.#deliver(this.#decode(unread, start, end));
        const backpressure = this.backpressure();
        if (backpressure && !socket.destroyed) await unlessClosed(socket, backpressure);
      }
      unread = unread.subarray(start);
      if (unread.length > MAX_LINE_BYTES) throw new Error('the server does not speak IRC');
    }
  }

  /** One line that the library chokes on is no reason to lose the rest. */
  #deliver(line: string): void {
    try {
      this.emit('line', line);
    } catch (error) {
      this.onBadLine(error);
    }
  }

  #dial(): net.Socket {
    const { host, port } = this.#server;
    const {
      bindAddress: localAddress,
      tls: { verify, caFile, certFile, keyFile = certFile },
    } = this.#settings;
    // The server's address has to be of the same family as the one that is bound.
    const route = { host, port, localAddress, family: net.isIP(localAddress ?? '') };
    if (!this.#server.tls) return net.connect(route);
    return tls.connect({
      ...route,
      servername: net.isIP(host) ? undefined : host,
      rejectUnauthorized: verify,
      ca: caFile && readFileSync(caFile),
      cert: certFile && readFileSync(certFile),
      key: keyFile && readFileSync(keyFile),
    });
  }

  #decode(bytes: Buffer, start: number, end: number): string {
    const text = bytes.toString('utf8', start, end);
    if (!text.includes('\uFFFD')) return text;
    const line = bytes.subarray(start, end);
    return isUtf8(line) || isCutShort(text) ? text : decodeText(line, this.#fallbackEncoding);
  }
}

function unlessClosed(socket: net.Socket, wait: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    socket.once('close', resolve);
    void wait.then(resolve).then(() => socket.off('close', resolve));
  });
}

/** A server that shortens a long line may cut through its last character, and through no other. */
function isCutShort(text: string): boolean {
  const whole = text.trimEnd().slice(0, -1);
  return !whole.includes('\uFFFD') && /\P{ASCII}/u.test(whole);
}
