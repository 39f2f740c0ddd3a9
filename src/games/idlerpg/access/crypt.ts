/** crypt(3), for the hashes that characters bring from the classic bot and its descendants. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { decodeText } from '../../../platform/text.ts';

const DES_HASH = /^[./0-9A-Za-z]{13}$/;
/** In each, the group is the setting: the kind, the rounds (of five digits at most) and the salt. */
const MD5_HASH = /^(\$1\$[./\w]{0,8})\$[./\w]{22}$/;
const SHA_HASH = /^(\$[56]\$(?:rounds=\d{1,5}\$)?[./0-9A-Za-z]{1,16})\$[./\w]+$/;

let lastThread: Promise<unknown> = Promise.resolve();

/** The classic bot's own kind, which reads only eight bytes of a password. */
export function isDesHash(hash: string): boolean {
  return DES_HASH.test(hash);
}

export function isCryptHash(hash: string): boolean {
  return [DES_HASH, MD5_HASH, SHA_HASH].some((kind) => kind.test(hash));
}

/**
 * What a password hashes to with the kind and the salt of `hash`; nothing, if that kind is unknown. The classic
 * bot hashed whatever bytes a client sent, so DES is also tried on the password as `oldEncoding` spells it.
 */
export async function crypt(password: string, hash: string, oldEncoding?: string): Promise<string[]> {
  if (isDesHash(hash)) {
    const { default: des } = await import('unix-crypt-td-js');
    const spellings = [[...Buffer.from(password)], oldEncoding && encode(password, oldEncoding)];
    return spellings.flatMap((bytes) => (bytes ? des(bytes, hash.slice(0, 2)) : []));
  }
  const setting = (MD5_HASH.exec(hash) ?? SHA_HASH.exec(hash))?.[1];
  return setting ? [await onThread(password, setting)] : [];
}

/** In an encoding of one byte a letter, if it has all the letters. */
function encode(text: string, encoding: string): number[] | undefined {
  const alphabet = Array.from({ length: 256 }, (_, byte) => decodeText(Uint8Array.of(byte), encoding));
  const bytes = Array.from(text, (letter) => alphabet.indexOf(letter));
  return bytes.includes(-1) ? undefined : bytes;
}

/** These kinds take thousands of rounds. They are rare, so each has a thread of its own, one at a time. */
function onThread(password: string, setting: string): Promise<string> {
  const hashed = lastThread.then(async () => {
    const script = new URL('crypt-thread.js', import.meta.url);
    const [hash] = await once(
      new Worker(script, { workerData: { password, setting }, execArgv: [] }),
      'message',
    );
    return String(hash);
  });
  lastThread = hashed.catch(() => {});
  return hashed;
}
