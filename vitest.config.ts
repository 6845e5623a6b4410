import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace modules, so they cannot share them with other tests, as the rest do to start sooner. */
const MOCKING = ['electron/session/reusedId.test.ts', 'electron/importing/huge.test.ts'];

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('shared', import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{shared,electron,renderer,scripts}/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
    setupFiles: ['testing/setup.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
