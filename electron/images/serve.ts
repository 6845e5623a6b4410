import type { SourceFrame } from '@shared/assets/asset';
import type { Sprite } from '@shared/assets/sprite';
import { inFile } from '@shared/errors';
import type { ImageReply } from '@shared/ipc/images';
import type { Size } from '@shared/math/geometry';
import { pauseIfBusy } from '../files/pause';
import { withWorkers } from '../jobs/pool';
import { decodeBytes, imageSize } from './decode';
import { cutThumbnails } from './thumbnail';

/** A larger image is decoded on a thread, since the window's input passes through this one. */
const INLINE_PIXELS = 2 ** 20;
/** A reply ends with the file that takes it to this size. */
const REPLY_BYTES = 2 ** 23;

type BytesOf = (file: string) => Uint8Array | Promise<Uint8Array>;

/** The thread ends with the task, and takes with it all the memory that decoding used. */
function decoding<Input, Output>(
  { width, height }: Size,
  name: string,
  task: (input: Input) => Output,
  input: Input,
): Promise<Output> {
  const isHeavy = width * height > INLINE_PIXELS;
  return withWorkers(undefined, (workers) => workers.run(name, task, input, isHeavy), 1);
}

/** Decodes the first few images for the window. A bad file spoils only its own reply. */
export async function serveImages(
  files: readonly string[],
  bytesOf: BytesOf,
): Promise<ImageReply[]> {
  const replies: ImageReply[] = [];
  let size = 0;
  for (const file of files) {
    if (size >= REPLY_BYTES) break;
    try {
      const bytes = await bytesOf(file);
      const pages = await decoding(imageSize(bytes, file), 'decodeBytes', decodeBytes, bytes);
      size += pages.length * pages[0]!.data.length;
      replies.push({ pages });
    } catch (error) {
      replies.push({ problem: inFile(file, error).reason });
    }
    await pauseIfBusy();
  }
  return replies;
}

export async function serveThumbnails(
  frames: readonly SourceFrame[],
  bytesOf: BytesOf,
): Promise<(Sprite | undefined)[]> {
  const { file } = frames[0]!;
  const bytes = await bytesOf(file);
  return decoding(imageSize(bytes, file), 'cutThumbnails', cutThumbnails, { bytes, frames });
}
