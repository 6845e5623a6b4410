import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';

/** A static host for a web build, on which files can be made to fail or to stall. */
export class Host {
  readonly faults = new Map<string, 'fails' | 'stalls'>();
  /** Pages that are not in the folder, by name. */
  readonly pages = new Map<string, string>();
  private readonly server = createServer(({ url }, response) => {
    void this.answer(basename(url!.split('?')[0]) || 'index.html', response);
  });

  private constructor(private readonly folder: string) {}

  static async serving(folder: string): Promise<Host> {
    const host = new Host(folder);
    await new Promise<void>((done) => host.server.listen(0, '127.0.0.1', done));
    return host;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async answer(name: string, response: ServerResponse): Promise<void> {
    const fault = this.faults.get(name);
    if (fault === 'stalls') return;
    if (fault === 'fails') return void response.writeHead(503).end();
    const body = this.pages.get(name) ?? (await readFile(join(this.folder, name)).catch(() => ''));
    const type = name.endsWith('.html') ? 'text/html' : 'text/javascript';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  }
}
