// Examples for the web run in the system's Chromium, since Electron may have no WebGL.
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright';
import { createServer, type ViteDevServer } from 'vite';
import { gameFolder, ROOT } from './files';

export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export function launchChromium(): Promise<Browser> {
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
