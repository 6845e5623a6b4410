import fs from 'node:fs';

const READS = ['lstatSync', 'readdirSync', 'readSync', 'accessSync'] as const;
const WRITES = [
  'mkdirSync',
  'writeSync',
  'fsync',
  'fsyncSync',
  'renameSync',
  'unlinkSync',
  'rmdirSync',
] as const;

export interface Operation {
  readonly name: string;
  readonly path: string;
  readonly writes: boolean;
  /** Counts from 0. */
  readonly index: number;
}

/** Runs `work` while each file operation for which `fault` gives an error code fails with it. */
export async function withFaults<T>(
  fault: (operation: Operation) => string | false | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const names = [...READS, ...WRITES, 'openSync'] as const;
  const real = Object.fromEntries(names.map((name) => [name, fs[name]]));
  let [index, nested] = [0, false];
  const failing =
    (name: string) =>
    (...args: unknown[]) => {
      const writes = WRITES.includes(name as never) || (name === 'openSync' && args[1] === 'wx');
      const ask = !nested;
      nested = true;
      try {
        const code = ask && fault({ name, path: String(args[0]), writes, index: index++ });
        if (code) throw Object.assign(new Error(`${code} in ${name}`), { code });
        // Waiting for the disk changes nothing that a test can see.
        if (name.startsWith('fsync')) return (args[1] as (() => void) | undefined)?.();
        return Reflect.apply(real[name], fs, args);
      } finally {
        nested = !ask;
      }
    };
  Object.assign(fs, Object.fromEntries(names.map((name) => [name, failing(name)])));
  try {
    return await work();
  } finally {
    Object.assign(fs, real);
  }
}
