import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FALLBACK } from './fallback';
import { findRuntime } from './runtime';

const { platform, arch } = process;
const ZIP = zipSync({ version: Buffer.from('9.9.9'), 'locales/en.pak': Buffer.from('text') });
const release = (sha256 = createHash('sha256').update(ZIP).digest('hex')) => ({
  version: '9.9.9',
  checksums: { [`electron-v9.9.9-${platform}-${arch}.zip`]: sha256 },
});

let folder: string;
let mirror: Server;
let requests: number;
let status: number;
let said: string;
const cached = (): string[] => fs.readdirSync(join(folder, 'cache'));

beforeEach(async () => {
  folder = fs.mkdtempSync(join(tmpdir(), 'undercroft-'));
  [requests, status, said] = [0, 200, ''];
  mirror = createServer((_, response) => {
    requests++;
    response.writeHead(status).end(ZIP);
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`);
  vi.stubEnv('UNDERCROFT_CACHE', join(folder, 'cache'));
  // Hides any real micromamba.
  if (platform === 'linux') vi.stubEnv('PATH', folder);
  vi.spyOn(console, 'error').mockImplementation((text) => void (said += `${text}\n`));
});

afterEach(() => {
  mirror.close();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test('the official build is downloaded once, and keeps the GPU', async () => {
  const runtime = await findRuntime(release());
  expect(fs.readFileSync(join(runtime.folder, 'locales/en.pak'), 'utf8')).toBe('text');
  expect(runtime.flags).toEqual(process.getuid?.() === 0 ? ['--no-sandbox'] : []);
  expect(await findRuntime(release())).toEqual(runtime);
  expect(requests).toBe(1);
});

test('two first launches at once both get the one runtime', async () => {
  const [first, second] = await Promise.all([findRuntime(release()), findRuntime(release())]);
  expect(first).toEqual(second);
  expect(first.isFallback).toBe(false);
  expect(cached()).toHaveLength(1);
});

test('a download with the wrong checksum is not kept', async () => {
  await expect(findRuntime(release('0'.repeat(64)))).rejects.toThrow(/ELECTRON_MIRROR/);
  expect(cached()).toEqual([]);
});

describe.runIf(platform === 'linux' && arch === 'x64')('with the official build missing', () => {
  beforeEach(() => void (status = 404));

  test('the user is told to install micromamba', async () => {
    await expect(findRuntime(release())).rejects.toThrow(/micromamba is not on the PATH/);
    expect(said).toMatch(/official download failed.*404.*\nFalling back/);
  });

  test('a fallback with the wrong checksum is not kept', async () => {
    const found = { result: { pkgs: [{ build: FALLBACK.build, url: 'file:///other.conda' }] } };
    const script = `#!/bin/sh
      if [ "$1" = search ]; then echo '${JSON.stringify(found)}'; exit; fi
      mkdir "$CONDA_PKGS_DIRS" && echo other > "$CONDA_PKGS_DIRS/other.conda"`;
    fs.writeFileSync(join(folder, 'micromamba'), script, { mode: 0o755 });
    vi.stubEnv('PATH', [folder, '/bin'].join(delimiter));
    await expect(findRuntime(release())).rejects.toThrow(/other.conda has checksum/);
    expect(cached()).toEqual([]);
  });

  test('a cached fallback is used at once, and says so', async () => {
    const name = `fallback-v${FALLBACK.electronVersion}-linux-x64`;
    fs.mkdirSync(join(folder, 'cache', name), { recursive: true });
    expect((await findRuntime(release())).flags).toContain('--disable-gpu');
    expect(requests).toBe(0);
    expect(said).toMatch(/Using the fallback/);
  });
});
