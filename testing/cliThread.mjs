// Runs the built command line again and again on one thread, which spares each run the start of Node
// and the compiling of its bundle. A run sets up its modules anew, and ends when a process would.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';

const { entry, answers, answered } = workerData;
const require = createRequire(entry);
const compiled = new Map();

require.extensions['.cjs'] = (module, filename) => {
  if (!compiled.has(filename)) {
    const names = ['exports', 'require', 'module', '__filename', '__dirname'];
    compiled.set(filename, compileFunction(readFileSync(filename, 'utf8'), names, { filename }));
  }
  const { exports } = module;
  compiled.get(filename)(exports, createRequire(filename), module, filename, dirname(filename));
};

let runs = 0;
let printed;

for (const name of ['stdout', 'stderr']) {
  process[name].write = (text) => {
    printed[name] += text;
    return true;
  };
}

process.exit = (code = process.exitCode) => void (process.exitCode = code);

process.on('uncaughtException', (error) => {
  printed.stderr += `${error.stack}\n`;
  process.exitCode = 1;
});

process.on('beforeExit', () => {
  parentPort.ref();
  answers.postMessage({ status: process.exitCode, ...printed });
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
});

parentPort.on('message', ({ args, env }) => {
  parentPort.unref();
  printed = { stdout: '', stderr: '' };
  Object.assign(process, { argv: [process.execPath, entry, ...args], env, exitCode: 0 });
  process.stdout.removeAllListeners('error');
  for (const file of Object.keys(require.cache)) delete require.cache[file];
  void import(`${pathToFileURL(entry)}?run=${++runs}`);
});
