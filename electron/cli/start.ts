// The `undercroft` executable. It runs the bundle of main.ts, with compiled code from the last run.
import { fileURLToPath } from 'node:url';
import { compileCached } from './codeCache';

type Program = (load: NodeJS.Require, url: string) => void;

/** Each command compiles its own part of the program, so each has its own file. */
function cacheName(): string {
  const [, , first = ''] = process.argv;
  return /^[a-z]{1,16}$/.test(first) ? first : 'other';
}

const url = new URL('commands.js', import.meta.url);
const { script, remember } = compileCached(fileURLToPath(url), cacheName());
process.once('exit', (code) => code === 0 && remember());
// With nothing left to do, leaving at once spares Node the taking apart of its heap.
process.once('beforeExit', () => process.exit());
(script.runInThisContext() as Program)(require, url.href);
