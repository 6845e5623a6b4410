// Usage: npm run dev [-- PROJECT]
// The renderer reloads in place; a change to the main process or the preload restarts the editor.
import { context } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build, createServer } from 'vite';
import { mainProcess, nodeBundles, playerBundle, preloadBundle } from './lib/bundles.mjs';
import { electronEnvironment, prepareElectron, runScript } from './lib/launch.mjs';
import { fromRoot, ROOT } from './lib/root.mjs';

/** Resolves after the first build, and calls `onRebuild` after each later one that succeeds. */
async function watch(bundle, onRebuild) {
  let built;
  const firstBuild = new Promise((resolve) => (built = resolve));
  const notify = {
    name: 'notify',
    setup(build) {
      build.onEnd(({ errors }) => {
        if (errors.length > 0) return;
        built();
        built = onRebuild;
      });
    },
  };
  const watcher = await context({ ...bundle, plugins: [...(bundle.plugins ?? []), notify] });
  await watcher.watch();
  await firstBuild;
  return watcher;
}

/** The same, for the main process. */
async function watchMain(onRebuild) {
  const options = mainProcess();
  const watcher = await build({ ...options, build: { ...options.build, watch: {} } });
  await new Promise((resolve) => {
    let built = resolve;
    watcher.on('event', ({ code }) => {
      if (code !== 'BUNDLE_END') return;
      built();
      built = onRebuild;
    });
  });
  return { dispose: () => watcher.close() };
}

await runScript(async () => {
  const { executable, flags } = await prepareElectron();
  const server = await createServer({ configFile: fromRoot('vite.config.ts') });
  await server.listen();
  const env = electronEnvironment({ UNDERCROFT_DEV_URL: server.resolvedUrls.local[0] });

  let editor;
  let restarting = false;
  function restart() {
    restarting = true;
    // A gentler signal would wait on the prompt about unsaved work, which recovery keeps anyway.
    editor?.kill('SIGKILL');
  }
  const watchers = await Promise.all([
    watchMain(restart),
    ...nodeBundles().map((bundle) => watch(bundle, restart)),
    watch(preloadBundle(), restart),
    watch(playerBundle(), () => {}),
  ]);
  process.once('SIGTERM', () => editor.kill('SIGKILL'));

  do {
    restarting = false;
    editor = spawn(executable, [...flags, ROOT, ...process.argv.slice(2)], {
      stdio: 'inherit',
      env,
    });
    await once(editor, 'exit');
  } while (restarting);

  await Promise.all([server.close(), ...watchers.map((watcher) => watcher.dispose())]);
  return editor.exitCode ?? 1;
});
