import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { execFileSync, execSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { withInstalledEditor } from './installed';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

let scratch: string;
let consumer: string;

/** Through a shell, which is how Windows finds npm and the programs that it installs. */
function shell(command: string, cwd = consumer): string {
  return execSync(command, { cwd, stdio: 'pipe' }).toString();
}

function install(source: string): void {
  shell(`npm install --prefer-offline --no-audit --no-fund "${source}"`);
}

/** A repository of the working tree, so that uncommitted changes are tested too. */
function snapshotRepository(): string {
  const repository = join(scratch, 'repository');
  const files = shell('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0');
  for (const file of files.filter((file) => file && fs.existsSync(join(ROOT, file)))) {
    fs.cpSync(join(ROOT, file), join(repository, file));
  }
  const settings = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  shell(`git init -q && git add -A && git ${settings} commit -q --no-verify -m test`, repository);
  return repository;
}

function packFreshClone(): string {
  const clone = snapshotRepository();
  return join(clone, shell('npm pack --silent', clone).trim());
}

function expectCliAndRuntime(): void {
  shell('npx --no undercroft new project --sample');
  shell('npx --no undercroft export project -o game.pack');
  const { floors } = JSON.parse(shell('npx --no undercroft inspect game.pack --json'));
  expect(floors.length).toBeGreaterThan(0);
  expect(floors).toEqual(JSON.parse(shell('npx --no undercroft inspect project --json')).floors);

  fs.writeFileSync(
    join(consumer, 'game.mjs'),
    `import { openPack } from 'undercroft/runtime';
     console.log(typeof (await openPack('game.pack')));`,
  );
  expect(shell('node game.mjs').trim()).toBe('object');
}

/** Each entry point, and each export that needs files of the package. */
function expectEngines(): void {
  const installed = join(consumer, 'node_modules/undercroft');
  for (const format of ['json', 'godot'])
    shell(`npx --no undercroft export project --format ${format} -o ${format}`);
  for (const file of ['json/game.json', 'godot/project.godot', `${installed}/include/undercroft.h`])
    expect(fs.existsSync(resolve(consumer, file)), file).toBe(true);
  expect(shell(`node "${installed}/examples/script/add-vault.mjs" project game.pack`)).toBe(
    'safe\n',
  );
  const contents = ['phaser', 'pixi', 'vite'].map(
    (name) => `export * as ${name} from 'undercroft/${name}';`,
  );
  const stdin = { contents: contents.join('\n'), resolveDir: consumer };
  const { outputFiles } = buildSync({ stdin, bundle: true, write: false, external: ['pixi.js'] });
  expect(outputFiles[0]!.text.match(/DungeonView\d* = class/g)).toHaveLength(2);
}

function expectTypes(module: string, moduleResolution: string): void {
  fs.writeFileSync(
    join(consumer, 'game.mts'),
    `import { openPack } from 'undercroft/runtime';
     import { openProject } from 'undercroft/project';
     (await openProject('project')).edit((edit) => edit.addMap('Cave'));
     const pack = await openPack('game.pack');
     // @ts-expect-error -- an import that fell back to "any" would allow this.
     pack.noSuchMember;`,
  );
  const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, types: [] };
  const config = { compilerOptions: { ...compilerOptions, target: 'es2022' }, files: ['game.mts'] };
  fs.writeFileSync(join(consumer, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc], { cwd: consumer, stdio: 'inherit' });
}

async function expectEditor(env: NodeJS.ProcessEnv = {}): Promise<void> {
  const cli = join(consumer, 'node_modules/undercroft/dist/node/cli.js');
  await withInstalledEditor(
    (flags) => ({
      program: process.execPath,
      args: [cli, join(consumer, 'project')],
      env: { ...env, UNDERCROFT_EXTRA_FLAGS: flags.join(' ') },
    }),
    (page) => expect(page.locator('canvas').first()).toBeVisible(),
  );
}

test.beforeEach(() => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'undercroft-install-'));
  consumer = join(scratch, 'my game');
  fs.mkdirSync(consumer);
  fs.writeFileSync(join(consumer, 'package.json'), '{}');
});

test.afterEach(() => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

test('npm pack in a fresh clone gives a working command, runtime and editor', async () => {
  // `.ci/run` begins with `npm pack`, and passes on what it made if the clone was fresh.
  const packed = process.env.UNDERCROFT_TARBALL;
  test.skip(!packed && !fs.existsSync(join(ROOT, '.git')), 'This copy is not a git checkout.');
  test.slow();
  install(packed ?? packFreshClone());

  expectCliAndRuntime();
  expectEngines();
  expectTypes('nodenext', 'nodenext');
  expectTypes('esnext', 'bundler');
  // Only CI pays for a true first use, which downloads Electron again.
  await expectEditor(process.env.CI ? { UNDERCROFT_CACHE: join(scratch, 'cache') } : {});
});

test('a git URL builds and installs the same', async () => {
  test.skip(!fs.existsSync(join(ROOT, '.git')), 'This copy is not a git checkout.');
  test.slow();
  install(`git+${pathToFileURL(snapshotRepository()).href}`);

  expectCliAndRuntime();
  await expectEditor();
});
