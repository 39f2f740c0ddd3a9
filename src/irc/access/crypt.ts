/** crypt(3), for the hashes that characters bring from the classic bot and its descendants. */

const DES_HASH = /^[./0-9A-Za-z]{13}$/;
const MD5_HASH = /^\$1\$[./\w]{0,8}\$[./\w]{22}$/;
/** These are computed on the main thread, so the number of rounds is held to five digits. */
const SHA_HASH = /^(\$[56]\$(?:rounds=\d{1,5}\$)?[./0-9A-Za-z]{1,16})\$[./\w]+$/;

/** The classic bot's own kind, which reads only eight characters of a password. */
export function isDesHash(hash: string): boolean {
  return DES_HASH.test(hash);
}

export function isCryptHash(hash: string): boolean {
  return [DES_HASH, MD5_HASH, SHA_HASH].some((kind) => kind.test(hash));
}

/** Hashes a password with the kind and the salt of `hash`, if that kind is known. */
export async function crypt(password: string, hash: string): Promise<string | undefined> {
  const bytes = Buffer.from(password);
  if (isDesHash(hash)) return (await import('unix-crypt-td-js')).default([...bytes], hash.slice(0, 2));
  if (MD5_HASH.test(hash)) return (await import('apache-md5')).default(bytes.toString('latin1'), hash);
  const salt = SHA_HASH.exec(hash)?.[1];
  return salt && (await import('unixcrypt')).encrypt(password, salt);
}
