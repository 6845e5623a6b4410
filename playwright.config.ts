import { defineConfig } from '@playwright/test';

// Windows on one display would take the keyboard focus from each other, so each worker needs its own.
const { UNDERCROFT_SECOND_DISPLAY, TEST_PARALLEL_INDEX } = process.env;
if (TEST_PARALLEL_INDEX === '1') process.env.DISPLAY = UNDERCROFT_SECOND_DISPLAY;

/** These need other programs: Chromium, Godot, LÖVE and a C compiler. */
const ENGINES = ['c', 'engines', 'godot', 'phaserTiled', 'player'].map(
  (name) => `e2e/${name}.spec.ts`,
);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  projects: [
    { name: 'editor', testIgnore: ['packaging/**', ...ENGINES] },
    { name: 'engines', testMatch: ENGINES },
  ],
  workers: UNDERCROFT_SECOND_DISPLAY ? 2 : 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
