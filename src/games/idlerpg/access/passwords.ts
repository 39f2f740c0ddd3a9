import { randomBytes, scrypt, timingSafeEqual, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import { crypt } from './crypt.ts';

/** 32 MiB and about 0.1 s a hash. Each hash names its own cost, so this can be raised. */
const COST = { ln: 15, r: 8, p: 1 };
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const MAX_PENDING_HASHES = 64;

const SCRYPT_HASH = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([\w+/]+)\$([\w+/]+)$/;

export class HashingBusyError extends Error {
  override name = 'HashingBusyError';
}

const scryptAsync = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

let pendingHashes = 0;

/** In the PHC string format. The work is done on Node's thread pool. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, COST);
  return `$scrypt$ln=${COST.ln},r=${COST.r},p=${COST.p}$${unpadded(salt)}$${unpadded(key)}`;
}

/** Nothing matches a hash of an unknown kind, such as `*`. `oldEncoding` is what clients used before UTF-8. */
export async function verifyPassword(password: string, hash: string, oldEncoding?: string): Promise<boolean> {
  const [, ln, r, p, salt, key] = SCRYPT_HASH.exec(hash) ?? [];
  if (!salt || !key) {
    const candidates = await unlessBusy(() => crypt(password, hash, oldEncoding));
    return candidates.some((candidate) => areEqual(candidate, hash));
  }
  const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
  return areEqual(unpadded(await derive(password, Buffer.from(salt, 'base64'), cost)), key);
}

function derive(password: string, salt: Buffer, { ln, r, p }: typeof COST): Promise<Buffer> {
  const options = { N: 2 ** ln, r, p, maxmem: MAX_MEMORY_BYTES };
  return unlessBusy(() => scryptAsync(password, salt, KEY_BYTES, options));
}

async function unlessBusy<T>(hash: () => Promise<T>): Promise<T> {
  if (pendingHashes >= MAX_PENDING_HASHES) throw new HashingBusyError('Too many passwords are waiting');
  pendingHashes++;
  try {
    return await hash();
  } finally {
    pendingHashes--;
  }
}

function unpadded(bytes: Buffer): string {
  return bytes.toString('base64').replaceAll('=', '');
}

function areEqual(one: string, other: string): boolean {
  return one.length === other.length && timingSafeEqual(Buffer.from(one), Buffer.from(other));
}
