import { DEFAULT_FRAME_DURATION, type SourceFrame } from '../../assets/asset';
import { InputError } from '../../errors';
import type { AsepriteFile, FrameTag, Slice, SliceKey } from '../../image/aseprite/model';
import { checkImageSize } from '../../image/image';
import { bottomCentre, wholeFrame, type Cutout } from './cutout';
import { checkFrameCount } from './pieces';

/** What an Aseprite file, or the JSON exported from one, says of its frames. */
export interface Timeline {
  readonly frames: readonly SourceFrame[];
  readonly tags: readonly FrameTag[];
  readonly slices: readonly Slice[];
}

function keyAt({ keys }: Slice, frame: number): SliceKey | undefined {
  const key = keys.findLast((candidate) => candidate.frame <= frame);
  return key && key.bounds.width > 0 && key.bounds.height > 0 ? key : undefined;
}

/** A frame takes the pivot of the first slice that has one there. */
function withSlicePivots({ frames, slices }: Timeline): SourceFrame[] {
  const pivoted = slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  return frames.map((frame, index) => {
    const key = pivoted.map((slice) => keyAt(slice, index)).find((found) => found?.pivot);
    if (!key?.pivot) return frame;
    return { ...frame, pivot: { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y } };
  });
}

function playOrder<T>(run: readonly T[], direction: FrameTag['direction']): T[] {
  const outward = direction.endsWith('reverse') ? run.toReversed() : [...run];
  if (!direction.startsWith('pingpong')) return outward;
  return outward.concat(outward.slice(1, -1).reverse());
}

/** A cutout for each tag. Frames outside every tag make one more, under the bare name. */
export function timelineCutouts(name: string, timeline: Timeline): Cutout[] {
  const frames = withSlicePivots(timeline);
  const untagged = new Set(frames);
  let total = 0;
  const cutouts = timeline.tags.map(({ name: animation, from, to, direction }): Cutout => {
    const run = frames.slice(from, to + 1);
    if (run.length === 0) throw new InputError(`the tag "${animation}" covers no frame`);
    checkFrameCount((total += run.length));
    for (const frame of run) untagged.delete(frame);
    return { name: `${name}_${animation}`, animation, frames: playOrder(run, direction) };
  });
  return untagged.size > 0 ? [{ name, frames: [...untagged] }, ...cutouts] : cutouts;
}

/** A cutout for each slice, with a frame wherever the slice shows. */
export function sliceCutouts(name: string, { frames, slices }: Timeline): Cutout[] {
  checkFrameCount(frames.length * slices.length);
  return slices.flatMap((slice) => {
    const cut = frames.flatMap((frame, index): SourceFrame[] => {
      const key = keyAt(slice, index);
      if (!key) return [];
      const { bounds: rect, pivot = bottomCentre(rect) } = key;
      checkImageSize(rect.width, rect.height);
      return [{ ...frame, rect, width: rect.width, height: rect.height, pivot }];
    });
    return cut.length > 0 ? [{ name: `${name}_${slice.name}`, frames: cut }] : [];
  });
}

export function asepriteTimeline(file: string, sprite: AsepriteFile): Timeline {
  const frames = sprite.frames.map(({ duration }, page) => ({
    ...wholeFrame(file, sprite),
    ...(page > 0 && { page }),
    duration: duration || DEFAULT_FRAME_DURATION,
  }));
  return { frames, tags: sprite.tags, slices: sprite.slices };
}
