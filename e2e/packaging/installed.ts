import { chromium, expect, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starts the editor with these Chromium flags added, however the program takes them. */
export type Start = (flags: string[]) => {
  program: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
};

/**
 * Runs `journey` in an editor that Playwright did not launch. Its own launcher needs Node's
 * inspector, which the fuses turn off, so this attaches to Chromium's instead. Only the page is in
 * reach: a native dialog has to be answered from outside.
 */
export async function withInstalledEditor(
  start: Start,
  journey: (page: Page) => Promise<void>,
): Promise<void> {
  const profile = await mkdtemp(join(tmpdir(), 'undercroft-profile-'));
  const { program, args, env } = start(['--remote-debugging-port=0', `--user-data-dir=${profile}`]);
  const child = spawn(program, args, {
    cwd: tmpdir(),
    env: { ...process.env, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    const address = await new Promise<string>((resolve, reject) => {
      let log = '';
      child.stderr.on('data', (chunk) => {
        const found = /DevTools listening on (ws:\S+)\s/.exec((log += chunk));
        if (found) resolve(found[1]!);
      });
      exited.then(() => reject(new Error(`The editor did not start:\n${log}`)), reject);
    });
    const browser = await chromium.connectOverCDP(address);
    const pages = (): Page[] => browser.contexts().flatMap((context) => context.pages());
    await expect.poll(() => pages().length).toBeGreaterThan(0);
    await journey(pages()[0]!);
    // On Windows a signal would stop a launcher and leave its editor running.
    const session = await browser.newBrowserCDPSession();
    session.send('Browser.close').catch(() => {});
    await exited;
  } finally {
    child.kill();
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
