import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';
import { LAYERS, ONLY } from './layers.js';
import { layerRule } from './scripts/lib/layerRule.mjs';

const NODE = ['node:*', ...builtinModules.map((name) => `/${name}`)];
const ELECTRON = ['/electron', '/electron/*'];
const REACT = ['react', 'react-dom', 'zustand'];
const folder = (name) => [`../**/${name}/**`];

const TESTS = ['**/*.test.ts', 'e2e/**', 'testing/**'];

function forbid(files, group, message, ignores = []) {
  return {
    files,
    ignores: [...TESTS, ...ignores],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
  };
}

export default tseslint.config(
  { ignores: ['dist', 'out', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.js', '**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['examples/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['{shared,electron,renderer,scripts,bench}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      eqeqeq: 'error',
    },
  },
  { files: ['renderer/**'], ...reactHooks.configs['recommended-latest'] },
  // A forgotten import of ours would silently call the window's.
  {
    rules: {
      'no-restricted-globals': ['error', 'close', 'confirm', 'name', 'reportError', 'status'],
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },

  {
    ignores: [...TESTS, 'shared/world/terrain.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(BinaryExpression, SwitchCase) > MemberExpression[object.name="Terrain"]',
          message: 'Projects have terrain of their own: ask terrainTable for a trait.',
        },
      ],
    },
  },

  // Within a tree.
  {
    ignores: TESTS,
    plugins: { undercroft: { rules: { layers: layerRule(LAYERS, ONLY) } } },
    rules: { 'undercroft/layers': 'error' },
  },

  // Between the trees.
  forbid(
    ['shared/**'],
    [...NODE, ...ELECTRON, ...REACT, ...folder('electron'), ...folder('renderer')],
    'shared/ is pure: no Node, Electron or React, and nothing from the other layers.',
  ),
  forbid(
    ['renderer/**'],
    [...NODE, ...ELECTRON, ...folder('electron')],
    'renderer/ reaches the main process through IPC alone.',
  ),
  forbid(
    ['electron/**'],
    [...ELECTRON, ...REACT, ...folder('renderer')],
    'Only window, IPC and preload code may import electron, and none of it renderer/.',
    ['electron/{main,preload}.ts', 'electron/{window,ipc}/**'],
  ),
  forbid(
    ['electron/{main,preload}.ts', 'electron/{window,ipc}/**'],
    [...REACT, ...folder('renderer')],
    'electron/ never imports renderer/.',
  ),
);
