import type { ImageReader } from '@shared/assets/fileSprites';
import { InputError } from '@shared/errors';
import type { Image } from '@shared/image/image';
import { invoke } from './ipc';

/** Small enough that no one reply holds up the window. */
const BATCH = 64;

interface Waiting {
  readonly file: string;
  resolve(pages: readonly Image[]): void;
  reject(error: unknown): void;
}

const queue: Waiting[] = [];

async function send(batch: readonly Waiting[]): Promise<void> {
  try {
    const files = batch.map(({ file }) => file);
    const replies = await invoke('images.read', files);
    replies.forEach((reply, index) => {
      const waiting = batch[index]!;
      if ('pages' in reply) waiting.resolve(reply.pages);
      else waiting.reject(new InputError(reply.problem, waiting.file));
    });
  } catch (error) {
    for (const waiting of batch) waiting.reject(error);
  }
}

function flush(): void {
  while (queue.length > 0) void send(queue.splice(0, BATCH));
}

/** Files that are asked for in one turn travel together. */
export const readImage: ImageReader = (file) =>
  new Promise((resolve, reject) => {
    if (queue.push({ file, resolve, reject }) === 1) queueMicrotask(flush);
  });
