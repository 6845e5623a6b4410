import { InputError, messageOf } from '../errors';
import { LIMITS } from '../limits';
import { concatBytes, type ByteSource } from './byteSource';
import { cutShort } from './header';
import { liveLink } from './liveLink';

/** A server that sends nothing for this many milliseconds has failed. */
const TIMEOUT_MS = 30_000;

async function readBody(response: Response, most: number, onData: () => void): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const parts: Uint8Array[] = [];
  for (let size = 0, part; (part = (await reader?.read())?.value); onData()) {
    size += part.length;
    if (size > most) throw new InputError(`the server sent more than ${most} bytes`);
    parts.push(part);
  }
  return concatBytes(parts);
}

/** Reads by HTTP ranges. Where the server ignores them, it keeps the whole file that it was sent. */
export class HttpSource implements ByteSource {
  size?: number;
  private whole?: Uint8Array;
  private readonly requests = new Set<AbortController>();

  constructor(readonly name: string) {}

  async read(offset: number, length: number): Promise<Uint8Array> {
    if (this.whole) return this.whole.subarray(offset, offset + length);
    const request = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const waitAgain = (): void => {
      clearTimeout(timer);
      timer = setTimeout(
        () => request.abort(new Error('the server stopped answering')),
        TIMEOUT_MS,
      );
    };
    this.requests.add(request);
    waitAgain();
    try {
      // Under the live link the file may change between two reads, so it is taken whole.
      const headers = liveLink() ? undefined : { Range: `bytes=${offset}-${offset + length - 1}` };
      // The header tells which export this is, so it must not come from a cache unchecked.
      const cache = offset === 0 ? 'no-cache' : 'default';
      const response = await fetch(this.name, { headers, cache, signal: request.signal });
      return await this.take(response, offset, length, waitAgain);
    } catch (error) {
      request.abort();
      if (error instanceof InputError) throw error;
      throw new InputError(`the pack could not be downloaded (${messageOf(error)})`);
    } finally {
      clearTimeout(timer);
      this.requests.delete(request);
    }
  }

  close(): Promise<void> {
    for (const request of this.requests) request.abort();
    this.whole = undefined;
    return Promise.resolve();
  }

  private async take(
    response: Response,
    offset: number,
    length: number,
    onData: () => void,
  ): Promise<Uint8Array> {
    if (response.status === 416) throw cutShort();
    if (!response.ok) throw new InputError(`the server answered with status ${response.status}`);
    if (response.status !== 206) {
      this.whole = await readBody(response, LIMITS.fileBytes, onData);
      this.size = this.whole.length;
      return this.whole.subarray(offset, offset + length);
    }
    // A page on another origin may not be allowed to see this header.
    const total = /\/(\d+)$/.exec(response.headers.get('Content-Range') ?? '')?.[1];
    if (total) this.size = Number(total);
    return readBody(response, length, onData);
  }
}
