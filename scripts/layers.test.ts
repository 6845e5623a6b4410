import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../testing/files';

const linter = new ESLint({ cwd: ROOT });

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
