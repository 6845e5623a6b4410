import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

/**
 * Takes the pictures in docs/images. After `npm run build`, with ImageMagick installed, run:
 *   npm run e2e -- -c e2e/pictures [editor | studio | tutorial | film]
 */
export default defineConfig({
  ...base,
  projects: undefined,
  timeout: 900_000,
  metadata: { takesPictures: true },
  testDir: '..',
  testMatch: ['pictures/*.ts', 'tutorial.spec.ts'],
  testIgnore: 'playwright.config.ts',
});
