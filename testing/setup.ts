import fc from 'fast-check';
import { afterAll } from 'vitest';
import { removeTempDirs } from './files';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });
afterAll(removeTempDirs);
