/** A durable buffer as it is stored: base64, after "VERSION:" once that is past 1. */
import type { WorldDefinition } from '../../machines/kit/definition.ts';
import { migrationsFrom, versionAfter } from './versions.ts';

export const BUFFER_KEY_PREFIX = '$buffer:';

/** Nothing, for the key of any other record. */
export function bufferNameOf(key: string): string | undefined {
  return key.startsWith(BUFFER_KEY_PREFIX) ? key.slice(BUFFER_KEY_PREFIX.length) : undefined;
}

export function encodeBuffer({ migrations }: WorldDefinition, name: string, bytes: Uint8Array): string {
  const version = versionAfter(migrations?.buffers?.[name]);
  const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
  return version > 1 ? `${version}:${base64}` : base64;
}

export function decodeBuffer({ migrations }: WorldDefinition, name: string, text: string): Uint8Array {
  const colon = text.indexOf(':');
  const version = colon < 0 ? 1 : Number(text.slice(0, colon));
  // A copy of its own, so that wider typed arrays can be laid over it from offset 0.
  const stored: Uint8Array = new Uint8Array(Buffer.from(text.slice(colon + 1), 'base64'));
  const steps = migrationsFrom(`The stored buffer ${name}`, version, migrations?.buffers?.[name]);
  return steps.reduce((bytes, migrate) => migrate(bytes), stored);
}
