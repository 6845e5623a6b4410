import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { installPackages, packagesMissingFor } from './packages';

describe.runIf(process.platform === 'linux')('system packages', () => {
  let folder: string;
  const program = (name: string, body: string): void =>
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'undercroft-'));
    vi.stubEnv('PATH', folder);
    vi.spyOn(console, 'error').mockReturnValue();
    program('apt-get', `echo "$@" >> '${folder}/calls'`);
    program('apt-cache', '[ "$2" = libasound2t64 ] && echo "Package: $2"');
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });

  test('are missing only where a library or every font is', () => {
    program('ldd', 'echo "libnss3.so => /lib/libnss3.so"');
    program('fc-list', 'echo ...');
    expect(packagesMissingFor('electron')).toEqual([]);
    program('ldd', 'echo "libnss3.so => not found"');
    program('fc-list', '');
    expect(packagesMissingFor('electron')).toEqual(
      expect.arrayContaining(['libnss3', 'fonts-dejavu-core']),
    );
  });

  test('are named in one command to a user, as this release spells them', () => {
    vi.spyOn(process, 'getuid').mockReturnValue(1000);
    expect(() => installPackages(['libasound2', 'xvfb'])).toThrow(
      'sudo apt-get install -y libasound2t64 xvfb',
    );
  });

  test('are installed for root', () => {
    vi.spyOn(process, 'getuid').mockReturnValue(0);
    installPackages(['libnss3', 'xvfb']);
    expect(readFileSync(join(folder, 'calls'), 'utf8')).toMatch(/^install .* libnss3 xvfb$/m);
  });
});
