import { test as base, type Page } from '@playwright/test';
import type { ViteDevServer } from 'vite';
import { CHROMIUM, launchChromium, serve } from '../../testing/browser';
import { test as withEditor } from './editor';
import { slowIdleFrames } from './frames';

export { copyExample } from '../../testing/browser';
export const { expect } = base;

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
      await page.addInitScript(slowIdleFrames);
      await page.goto(servers.get(root)!.resolvedUrls!.local[0] + path);
      return page;
    });
    await browser.close();
    for (const server of servers.values()) await server.close();
    expect(errors).toEqual([]);
  },
});
