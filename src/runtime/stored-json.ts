import { Problem } from './problem.ts';

/** `JSON.parse` for what was stored. Its own error quotes the text, which may hold a secret. */
export function parseStored(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(`${what} cannot be read: it is not JSON. Run "troupe doctor".`);
  }
}
