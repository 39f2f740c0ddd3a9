import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one folder for all its scratch files, and returns what removes it. */
export default function setup() {
  const root = mkdtempSync(join(tmpdir(), 'troupe-test-'));
  process.env.TROUPE_SCRATCH = root;
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
