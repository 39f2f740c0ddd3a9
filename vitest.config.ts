import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    // Loading the source anew for each file would take a fifth of the run.
    isolate: false,
    setupFiles: 'test/support/after-each-file.ts',
  },
});
