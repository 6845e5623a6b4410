import { inFile } from '@shared/errors';
import type { ImageReply } from '@shared/ipc/images';
import { withWorkers } from '../jobs/pool';
import { decodeBytes, imageSize } from './decode';

/** A larger image is decoded on a thread, since the window's input passes through this one. */
const INLINE_PIXELS = 2 ** 22;

/** Decodes images for the window. A bad file spoils only its own reply. */
export function serveImages(
  files: readonly string[],
  bytesOf: (file: string) => Uint8Array | Promise<Uint8Array>,
): Promise<ImageReply[]> {
  return withWorkers(undefined, (workers) =>
    workers.map(files, async (file) => {
      try {
        const bytes = await bytesOf(file);
        const { width, height } = imageSize(bytes, file);
        return {
          pages: await workers.run(
            'decodeBytes',
            decodeBytes,
            bytes,
            width * height > INLINE_PIXELS,
          ),
        };
      } catch (error) {
        return { problem: inFile(file, error).reason };
      }
    }),
  );
}
