import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Runs `job` with the name of an Xvfb display of its own. */
export async function withVirtualDisplay<T>(job: (display: string) => Promise<T>): Promise<T> {
  // With -displayfd the server picks a free number itself, so two runs never race for one.
  const args = ['-displayfd', '3', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const number = await new Promise<string>((resolve, reject) => {
      server.once('error', reject);
      server.once('exit', (code) => reject(new Error(`Xvfb stopped with exit code ${code}.`)));
      let written = '';
      (server.stdio[3] as Readable).on('data', (chunk: Buffer) => {
        written += chunk.toString();
        if (written.endsWith('\n')) resolve(written.trim());
      });
    });
    return await job(`:${number}`);
  } finally {
    server.kill();
  }
}
