import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

/** The slow tests of what is shipped, which `npm test` leaves out. */
export default defineConfig({ ...base, testDir: '.', projects: undefined, fullyParallel: true });
