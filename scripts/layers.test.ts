import { existsSync } from 'node:fs';
import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { LAYERS } from '../layers.js';
import { ROOT } from '../testing/files';

const linter = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function isRefused(folder: string, imported: string): Promise<boolean> {
  const [{ messages }] = await linter.lintText(`import '${imported}';`, {
    filePath: `${ROOT}/${folder}/probe.js`,
  });
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports');
}

test.each([
  ['shared/world', 'node:fs', true],
  ['shared/world', 'path', true],
  ['shared/world', 'react', true],
  ['shared/world', '../../renderer/app/ipc', true],
  ['shared/world', '../math/path', false],
  ['renderer/app', 'electron', true],
  ['renderer/app', '../../electron/source', true],
  ['renderer/app', '@shared/errors', false],
  ['electron/storage', 'electron', true],
  ['electron/ipc', 'electron', false],
  ['electron/ipc', '../../renderer/app/ipc', true],
])('the linter on %s importing %s: refused is %s', async (folder, imported, refused) => {
  expect(await isRefused(folder, imported)).toBe(refused);
});

async function layerFaults(file: string, code: string): Promise<string[]> {
  const [{ messages }] = await linter.lintText(code, { filePath: `${ROOT}/${file}` });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => ruleId === 'undercroft/layers').map((m) => m.message);
}

test.each([
  ['shared/world', './chunk', false],
  ['shared/world', '../math/geometry', false],
  ['shared/world', '../errors', false],
  ['shared/math', '../world/chunk', true],
  ['shared/math', '@shared/world/chunk', true],
  ['shared', './math/geometry', true],
  ['shared/ipc', '../runtime', false],
  ['shared/world', '../runtime', true],
  ['shared/sim', '../edit/brush', true],
  ['shared/image/bmp', '../image', false],
  ['shared/image', './bmp/decode', true],
  ['shared/ipc', '../unlisted/file', true],
  ['electron/files', '@shared/ipc/contract', false],
  ['electron/images', '../importing/place', true],
  ['electron/importing', '../exporting/core/job', true],
  ['electron/exporting', '../importing/place', true],
  ['electron/cli', './commands/new', false],
  ['electron/cli/commands', '../main', true],
  ['electron/cli', '../../package.json', false],
  ['electron/ipc', '../main', true],
])('the layers on %s importing %s: refused is %s', async (folder, imported, refused) => {
  const faults = await layerFaults(`${folder}/probe.ts`, `import '${imported}';`);
  expect(faults).toHaveLength(refused ? 1 : 0);
});

test.each([
  `import type { Floor } from '../world/floor';`,
  `export type { Floor } from '../world/floor';`,
  `export * from '../world/floor';`,
  `await import('../world/floor');`,
  `type Floor = import('../world/floor').Floor;`,
])('an upward %s is refused', async (code) => {
  expect(await layerFaults('shared/math/probe.ts', code)).toEqual([
    'shared/math may not import shared/world: see layers.js.',
  ]);
});

test('a folder that is not in the table is refused, even under one that is', async () => {
  expect(await layerFaults('shared/math/new/probe.ts', '')).toEqual([
    'Add shared/math/new to the table in layers.js.',
  ]);
});

test('the table names only folders that exist, each once', () => {
  const folders = Object.entries(LAYERS).flatMap(([tree, rows]) =>
    rows.flatMap((row) => row.split(' ')).map((name) => `${tree}/${name}`),
  );
  expect(folders.filter((folder) => !existsSync(`${ROOT}/${folder}`))).toEqual([]);
  expect(new Set(folders).size).toBe(folders.length);
});
