import fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeTempDirs, TEST_CACHE } from './files';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
process.env.UNDERCROFT_CACHE = TEST_CACHE;
afterAll(removeTempDirs);
