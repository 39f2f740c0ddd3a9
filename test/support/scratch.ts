import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A new folder holding `files`, removed when the run ends. */
export function scratchDir(files: Record<string, string | Uint8Array> = {}) {
  const dir = mkdtempSync(join(process.env.TROUPE_SCRATCH!, 't-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dir, name), content);
  return dir;
}
