import type { SourceFrame } from '@shared/assets/asset';
import { cutFrame } from '@shared/assets/cutFrame';
import type { Sprite } from '@shared/assets/sprite';
import { thumbnailOf } from '@shared/assets/thumbnail';
import { decodeBytes } from './decode';

/** For a worker, so that the file's own pixels never leave it. */
export function cutThumbnails(input: {
  readonly bytes: Uint8Array;
  readonly frames: readonly SourceFrame[];
}): (Sprite | undefined)[] {
  const pages = decodeBytes(input.bytes);
  return input.frames.map((frame) => pages[frame.page ?? 0] && thumbnailOf(cutFrame(pages, frame)));
}
