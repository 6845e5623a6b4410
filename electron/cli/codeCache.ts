// Node 20 has no compile cache of its own, and would parse the whole program at each start.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { cacheFolder } from '../launch/cache';

const CHECKSUM_BYTES = 4;

function fileOf(name: string): string {
  return join(cacheFolder(), 'code', name);
}

/** Code that another user could have written is never run. Windows has no such ids. */
function isOwn({ uid, mode }: fs.Stats): boolean {
  return !process.geteuid || (uid === process.geteuid() && (mode & 0o022) === 0);
}

/** V8 refuses code from another version of itself, but takes damaged or outdated code on trust. */
function readCode(name: string, sourceSum: number): Buffer | undefined {
  try {
    const fd = fs.openSync(fileOf(name), 'r');
    const entry = isOwn(fs.fstatSync(fd)) ? fs.readFileSync(fd) : undefined;
    fs.closeSync(fd);
    if (!entry) return undefined;
    const code = entry.subarray(CHECKSUM_BYTES);
    return entry.readUInt32LE() === crc32(code, sourceSum) ? code : undefined;
  } catch {
    return undefined;
  }
}

function writeCode(name: string, sourceSum: number, script: Script): void {
  try {
    const file = fileOf(name);
    fs.mkdirSync(dirname(file), { recursive: true });
    const code = script.createCachedData();
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(code, sourceSum));
    fs.rmSync(file, { force: true });
    fs.writeFileSync(file, Buffer.concat([checksum, code]), { flag: 'wx', mode: 0o600 });
  } catch {
    // The cache only saves time, and a file that is half written fails its checksum.
  }
}

export interface CachedScript {
  readonly script: Script;
  /** Keeps all that has been compiled by now, unless the cache served this run. */
  remember(): void;
}

export function compileCached(path: string, name: string): CachedScript {
  const source = fs.readFileSync(path);
  const sourceSum = crc32(source);
  const cachedData = readCode(name, sourceSum);
  const script = new Script(source.toString(), { filename: path, cachedData });
  return {
    script,
    remember: () => {
      if (!cachedData || script.cachedDataRejected) writeCode(name, sourceSum, script);
    },
  };
}
