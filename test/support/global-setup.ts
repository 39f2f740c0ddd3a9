import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    scratchRoot: string;
  }
}

export default function setup(project: TestProject) {
  const scratchRoot = mkdtempSync(join(tmpdir(), 'troupe-test-'));
  project.provide('scratchRoot', scratchRoot);
  return () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 });
}
