import type { SourceFrame } from '@shared/assets/asset';
import type { ImageReader } from '@shared/assets/fileSprites';
import type { Sprite } from '@shared/assets/sprite';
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

let isSending = false;

/** Returns the files that the reply had no room for. */
async function send(batch: readonly Waiting[]): Promise<Waiting[]> {
  try {
    const files = batch.map(({ file }) => file);
    const replies = await invoke('images.read', files);
    replies.forEach((reply, index) => {
      const waiting = batch[index]!;
      if ('pages' in reply) waiting.resolve(reply.pages);
      else waiting.reject(new InputError(reply.problem, waiting.file));
    });
    return batch.slice(replies.length);
  } catch (error) {
    for (const waiting of batch) waiting.reject(error);
    return [];
  }
}

/** One reply at a time, since each is copied several times on its way here. */
async function flush(): Promise<void> {
  if (isSending) return;
  isSending = true;
  while (queue.length > 0) queue.unshift(...(await send(queue.splice(0, BATCH))));
  isSending = false;
}

/** Files that are asked for in one turn travel together. */
export const readImage: ImageReader = (file) =>
  new Promise((resolve, reject) => {
    if (queue.push({ file, resolve, reject }) === 1) queueMicrotask(() => void flush());
  });

export function readThumbnails(frames: readonly SourceFrame[]): Promise<(Sprite | undefined)[]> {
  return invoke('images.thumbnails', [...frames]);
}
