import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

/** Each other file here takes the pictures of one page of the docs. */
export default defineConfig({
  ...base,
  projects: undefined,
  testDir: '.',
  testMatch: '*.ts',
  testIgnore: 'playwright.config.ts',
});
