// Usage: node scripts/with-electron.mjs <command...>
// Runs a command with UNDERCROFT_ELECTRON and UNDERCROFT_ELECTRON_FLAGS set, under Xvfb where there
// is no display.
import {
  electronEnvironment,
  hasDisplay,
  hasProgram,
  prepareElectron,
  runAttached,
  runScript,
  withVirtualDisplay,
} from './lib/launch.mjs';

await runScript(async () => {
  const [program, ...args] = process.argv.slice(2);
  if (!program) throw new Error('Usage: node scripts/with-electron.mjs <command...>');

  const { executable, flags } = await prepareElectron(
    hasDisplay() || hasProgram('Xvfb') ? [] : ['xvfb'],
  );
  const env = electronEnvironment({
    UNDERCROFT_ELECTRON: executable,
    UNDERCROFT_ELECTRON_FLAGS: flags.join(' '),
  });
  if (hasDisplay()) return runAttached(program, args, env);
  return withVirtualDisplay((DISPLAY) =>
    withVirtualDisplay((UNDERCROFT_SECOND_DISPLAY) =>
      runAttached(program, args, { ...env, DISPLAY, UNDERCROFT_SECOND_DISPLAY }),
    ),
  );
});
