// Examples for the web run in the system's Chromium, since Electron may have no WebGL.
import { test as base, chromium, type Page } from '@playwright/test';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createServer, type ViteDevServer } from 'vite';
import { gameFolder, ROOT } from '../../testing/files';
import { test as withEditor } from './editor';

export const { expect } = base;

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export function launchChromium() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--enable-unsafe-swiftshader'] });
}

/** A copy of an example, with this build of Undercroft and the engines installed in it. */
export function copyExample(name: string): string {
  const dir = gameFolder();
  cpSync(join(ROOT, 'examples', name), dir, { recursive: true });
  return dir;
}

/** As `vite` would in that folder. */
export async function serve(root: string): Promise<ViteDevServer> {
  const server = { port: 0, host: '127.0.0.1', fs: { allow: [root, ROOT] } };
  return (await createServer({ root, server, logLevel: 'error' })).listen();
}

/** `play` serves a folder with Vite and opens a page of it. An error in the page fails the test. */
export const test = withEditor.extend<{ play: (root: string, page?: string) => Promise<Page> }>({
  // Asking for `launch` has this end first, before the scratch folders are removed.
  play: async ({ launch }, provide) => {
    base.skip(!CHROMIUM || !launch, 'Chromium is not on the PATH.');
    const browser = await launchChromium();
    const servers = new Map<string, ViteDevServer>();
    const errors: string[] = [];
    await provide(async (root, path = '') => {
      if (!servers.has(root)) servers.set(root, await serve(root));
      const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await page.goto(servers.get(root)!.resolvedUrls!.local[0] + path);
      return page;
    });
    await browser.close();
    for (const server of servers.values()) await server.close();
    expect(errors).toEqual([]);
  },
});
